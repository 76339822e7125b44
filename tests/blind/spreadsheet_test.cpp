#include "core/formats/tables/records.h"
#include "core/report/blind/blind_spreadsheet.h"
#include "tests/blind/readings.h"
#include "tests/support/corpora.h"
#include "tests/support/editing.h"
#include "tests/support/matchers.h"
#include "tests/support/office_files.h"
#include "tests/support/program.h"

namespace ductus {
namespace {

Records rowsOfSpreadsheet(const QByteArray& bytes)
{
    return parseRecords({}, QString::fromUtf8(bytes).remove('\r').remove(QChar::ByteOrderMark),
                        hasAnyHeading({"number"}));
}

/// Its classes are "-1", "Große" and an address, and every text would run as a formula.
class BlindSpreadsheets : public testing::Test {
protected:
    BlindSpreadsheets()
    {
        QByteArray table = "id,label,text\n";
        const QByteArrayList labels{"-1", "Große", "ada@example.org"};
        for (int row = 0; row < 15; ++row)
            table += "secret" + QByteArray::number(row) + ',' + labels[row % 3] + ",\"=SUM(" +
                     QByteArray::number(row) + "), \"\"x\"\"\nto bob@example.org\"\n";
        study.corpus = corpusAt(folder.write("corpus.csv", table));
        sample = drawBlindSample(*study.corpus, {"cv", 3});
        study.annotations.apply(editToStore(sample));
    }

    QString number(int place) const { return QString::number(sample.numbers.at(place)); }

    FilledSpreadsheet read(const QByteArray& bytes, const QString& name = "filled.csv", bool replaces = false)
    {
        return readBlindSpreadsheet(*study.corpus, study.annotations,
                                    {folder.write(name, bytes), "Ada", replaces}, Job());
    }

    QByteArray filledWith(const QStringList& answers) const
    {
        QString text = "number,answer\n";
        for (int place = 0; const QString& answer : answers)
            text += number(place++) + ',' + answer + '\n';
        return text.toUtf8();
    }

    QStringList answersOf(const FilledSpreadsheet& filled) const
    {
        QStringList names;
        for (const int answer : filled.reading.answers)
            names.append(answer == noAnswer ? "?" : sample.classes.value(answer));
        return names;
    }

    TempFolder folder;
    Study study;
    BlindSample sample;
};

TEST_F(BlindSpreadsheets, HoldNoIdContactOrFormula)
{
    const QByteArray bytes =
        blindSpreadsheet(blindMaterial(*study.corpus, sample, Job()), ContactMask(*study.corpus));
    EXPECT_FALSE(bytes.contains("secret") || bytes.contains("example.org"));
    const Records records = rowsOfSpreadsheet(bytes);
    ASSERT_EQ(records.rows.size(), 3 + 9);
    for (int place = 0; place < 3; ++place) {
        EXPECT_THAT(
            records.rows[place].cells.toList(),
            testing::ElementsAre(number(place), "", "'-1 | candidate-2 | Große | ?",
                                 QString("'=SUM(%1), \"x\"\nto <EMAIL/>").arg(sample.documents[place])));
    }
    EXPECT_TRUE(failsWith("is empty", [&] { read(bytes); }));
}

TEST_F(BlindSpreadsheets, AreReadAsPeopleSaveThem)
{
    const QStringList wanted{"-1", "Große", "ada@example.org"};
    EXPECT_EQ(answersOf(read(filledWith({"'-1", " große. ", "Candidate-2"}))), wanted);
    const QString sorted = "My answers\r\n\r\nNotes;Risposta;Numero\r\nhm;candidate-2;" + number(2) +
                           ",00\r\n;-1,0;" + number(0).insert(3, '.') + "\r\n;;\r\n;Große;example\r\n;Große;" +
                           number(1) + "\r\n";
    EXPECT_EQ(answersOf(read(sorted.toUtf8())), wanted);
    const FilledSpreadsheet filled =
        read(xlsxOf({"Number|Answer", number(0) + "|?", number(1) + "|Cannot tell", number(2) + "|-1"}),
             "filled.xlsx");
    EXPECT_THAT(answersOf(filled), testing::ElementsAre("?", "?", "-1"));
    EXPECT_EQ(filled.reading.state, BlindReading::Finished);
}

TEST_F(BlindSpreadsheets, AreRefusedAtTheLineOfAMistake)
{
    const QByteArray good = filledWith({"-1", "-1", "-1"});
    EXPECT_TRUE(failsAt({"filled.csv", 3}, "none of the choices", [&] {
        read(filledWith({"-1", "Grose", "-1"}));
    }));
    EXPECT_TRUE(failsAt({"filled.csv", 5}, "not in the sample", [&] { read(good + "12,-1\n"); }));
    EXPECT_TRUE(failsAt({"filled.csv", 5}, "two different", [&] { read(good + number(0).toUtf8() + ",?\n"); }));
    EXPECT_TRUE(failsWith("any sample", [&] { read("number,answer\n1,-1\n"); }));
    EXPECT_TRUE(failsWith("no columns headed", [&] { read("id,label\n1,-1\n"); }));
}

TEST_F(BlindSpreadsheets, WithGapsCountOnlyOnceTheyAreFilled)
{
    const FilledSpreadsheet first = read(filledWith({"-1", "", ""}));
    EXPECT_EQ(first.reading.state, BlindReading::Unfinished);
    EXPECT_THAT(first.warnings.at(0).message, mentions("2 texts have no answer"));
    study.annotations.apply(editToStore(sample, first.reading));
    const FilledSpreadsheet second = read(filledWith({"", "?", "Große"}));
    EXPECT_THAT(answersOf(second), testing::ElementsAre("-1", "?", "Große"));
    study.annotations.apply(editToStore(sample, second.reading));
    EXPECT_TRUE(failsWith("already read", [&] { read(filledWith({"?", "?", "?"})); }));
    EXPECT_TRUE(failsWith("cannot replace", [&] { read(filledWith({"?", "", "?"}), "filled.csv", true); }));
}

TEST_F(BlindSpreadsheets, OutlastARenamingUnlessANameWasPassedOn)
{
    study = afterEdit(study, editToRename(*study.corpus, "Große", "Big"));
    EXPECT_THAT(answersOf(read(filledWith({"Große", "big", "-1"}))),
                testing::ElementsAre("Große", "Große", "-1"));
    study = afterEdit(study, editToRename(*study.corpus, "-1", "Große"));
    EXPECT_TRUE(failsWith("several classes", [&] { read(filledWith({"Große", "?", "?"})); }));
}

TEST(BlindCommand, GoesFromASpreadsheetToAReportAndLeavesOtherScoresAlone)
{
    const TempFolder corpus;
    const TempFolder work;
    writeGxgCorpus(corpus);
    ASSERT_EQ(runDuctus(work, {"run", corpus.path(), "--recipe", "majority", "--task", "in-blog", "--study",
                               "s.ductus"})
                  .status,
              0);
    const QString ranked = runDuctus(work, {"rank", "s.ductus"}).out;
    EXPECT_THAT(runDuctus(work, {"blind", "s.ductus", "--write", "s.csv"}).err, mentions("--task"));
    const QJsonValue written =
        runDuctus(work, {"blind", "s.ductus", "--task", "in-blog", "--size", "8", "--write", "s.csv", "--json"})
            .json();
    EXPECT_EQ(written["samples"][0]["drawn"].toInt(), 8);
    EXPECT_TRUE(written["samples"][0]["documents"].toArray().isEmpty());

    work.write("filled.csv", work.read("s.csv").replace(",,F | M", ",m,F | M"));
    const QJsonValue read =
        runDuctus(work, {"blind", "s.ductus", "--read", "filled.csv", "--reader", "Ada", "--json"}).json();
    EXPECT_THAT(eachOf(read["samples"][0]["systems"], "kind"), testing::ElementsAre("reader", "model"));
    EXPECT_EQ(read["samples"][0]["systems"][0]["accuracy"].toDouble(), 0.5);
    EXPECT_EQ(read["samples"][0]["systems"][0]["answers"][7].toString(), "M");
    EXPECT_EQ(runDuctus(work, {"rank", "s.ductus"}).out, ranked);

    ASSERT_EQ(runDuctus(work, {"report", "s.ductus", "--out", "out"}).status, 0);
    EXPECT_THAT(work.files("out"),
                testing::IsSupersetOf(QStringList{"figures/blind-accuracy.pdf", "tables/blind-pairs.tex"}));
    EXPECT_THAT(runDuctus(work, {"blind", "s.ductus", "--discard", "Ada"}).out,
                mentions("Nobody has finished"));
}

} // namespace
} // namespace ductus
