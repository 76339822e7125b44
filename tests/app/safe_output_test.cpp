#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace ductus {
namespace {

/// Three classes with a word of their own each.
QByteArray rowsOfSenders(int from, int count)
{
    QByteArray rows;
    for (int row = from; row < from + count; ++row) {
        const QByteArray name = QByteArrayList{"ann", "bob", "cy"}[row % 3];
        rows += QByteArray::number(7135550100LL + row) + '\t' + name + "@example.com\t" + name + "word said " +
                QByteArray::number(row * row * 7919, 36) + '\n';
    }
    return rows;
}

class SafeOutput : public testing::Test {
protected:
    SafeOutput()
    {
        folder.write("c/train.tsv", "id\tlabel\ttext\n" + rowsOfSenders(0, 18));
        folder.write("c/test.tsv", "id\tlabel\ttext\n" + rowsOfSenders(18, 6));
    }

    Finished ductus(const QString& line) const { return runDuctus(folder, line.split(' ')); }

    TempFolder folder;
};

TEST_F(SafeOutput, NoCommandReplacesTheCorpusOrAStudy)
{
    const QByteArray test = folder.read("c/test.tsv");
    EXPECT_EQ(ductus("run c --predictions c").status, 1);
    EXPECT_EQ(ductus("export c --out c/test.tsv --format csv").status, 1);
    EXPECT_EQ(folder.read("c/test.tsv"), test);

    ASSERT_EQ(ductus("inspect c --study s.ductus").status, 0);
    EXPECT_THAT(ductus("export c --out s.ductus --format csv").err, mentions("holds the corpus or a study"));

    // An earlier export that is now a folder's only source.
    folder.write("only/.keep", "");
    ASSERT_EQ(ductus("export c --out only/all.csv").status, 0);
    EXPECT_THAT(ductus("export only --where set:test --out only/all.csv").err, mentions("holds the corpus"));
    EXPECT_EQ(ductus("export c --where set:test --out only/all.csv").status, 0);
}

TEST_F(SafeOutput, AReportSparesTheUsersOwnTables)
{
    folder.write("paper/tables/scores.tex", "mine");
    EXPECT_THAT(ductus("report c --out paper").err, mentions("scores.tex: Ductus did not write this file"));
    EXPECT_THAT(folder.files("paper"), testing::ElementsAre("tables/scores.tex"));
}

TEST_F(SafeOutput, AddressesThatNameClassesBecomePseudonymsThatMapBack)
{
    ASSERT_EQ(ductus("run c --study s.ductus --predictions p").status, 0);
    EXPECT_THAT(folder.read("p/test.tsv").toStdString(), testing::HasSubstr("\n7135550119\tmasked-2\t"));
    EXPECT_EQ(ductus("score c p/test.tsv --json").json()["results"][0]["accuracy"].toDouble(), 1);
    EXPECT_EQ(ductus("export s.ductus --where label:masked-2 --out b.csv --json").json()["documents"].toInt(),
              8);
    EXPECT_TRUE(folder.read("b.csv").contains("bobword"));

    ASSERT_EQ(ductus("report s.ductus --out paper").status, 0);
    ASSERT_EQ(ductus("diagnose s.ductus --task test --out why").status, 0);
    EXPECT_TRUE(folder.read("paper/index.html").contains("masked-3"));
    for (const QString& file : folder.files()) {
        if (!file.startsWith("c/") && file != "s.ductus") {
            EXPECT_FALSE(folder.read(file).contains("example.com")) << qPrintable(file);
            EXPECT_FALSE(folder.read(file).contains("EMAIL/")) << qPrintable(file);
        }
    }

    ASSERT_EQ(ductus("run c --predictions p --no-mask").status, 0);
    EXPECT_TRUE(folder.read("p/test.tsv").contains("\tbob@example.com\t"));
}

TEST_F(SafeOutput, SeedsAndEarlierVersionsStayUntilTheyAreDeleted)
{
    const auto states = [&](const QString& flags) {
        return eachOf(ductus("runs s.ductus --json" + flags).json()["runs"], "state");
    };
    for (const char* learner : {"svm", "naive-bayes"}) {
        folder.write("mine.toml",
                     QByteArray("name = 'mine'\n[[features]]\nfamily = 'word-ngrams'\n[learner]\nkind = '") +
                         learner + "'\n");
        ASSERT_EQ(ductus("run c --recipe mine.toml --study s.ductus").status, 0);
    }
    ASSERT_EQ(ductus("run c --recipe mine.toml --seed 2 --study s.ductus").status, 0);
    EXPECT_THAT(states(""), testing::ElementsAre("current", "other-seed", "earlier-version"));
    EXPECT_THAT(eachOf(ductus("inspect s.ductus --json").json()["results"], "seed"),
                testing::UnorderedElementsAre("1", "2"));

    const QStringList keys = eachOf(ductus("runs s.ductus --json").json()["runs"], "key");
    EXPECT_THAT(states(" --restore " + keys[2]),
                testing::ElementsAre("current", "earlier-version", "earlier-version"));
    EXPECT_THAT(states(" --delete " + keys[2]), testing::ElementsAre("current", "other-seed"));
    EXPECT_THAT(eachOf(ductus("runs s.ductus --json").json()["runs"], "key"),
                testing::ElementsAre(keys[0], keys[1]));
}

TEST_F(SafeOutput, AControlCharacterInALabelLeavesSvgValid)
{
    folder.write("d.tsv",
                 QByteArray("id\tlabel\ttext\n" + rowsOfSenders(0, 30)).replace("@example.com", "\x0B\x01x"));
    ASSERT_EQ(ductus("report d.tsv --out paper").status, 0);
    const QStringList figures = folder.files("paper/figures").filter(".svg");
    ASSERT_FALSE(figures.isEmpty());
    for (const QString& figure : figures) {
        QXmlStreamReader xml(folder.read("paper/figures/" + figure));
        while (!xml.atEnd())
            xml.readNext();
        EXPECT_FALSE(xml.hasError()) << qPrintable(figure);
    }
}

} // namespace
} // namespace ductus
