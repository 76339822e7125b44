#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QDir>
#include <QImage>

namespace ductus {
namespace {

using testing::ElementsAre;
using testing::IsSupersetOf;

const QStringList genreTaskNames{"in-blog", "in-diary", "in-news", "cross-blog", "cross-diary", "cross-news"};

class Commands : public testing::Test {
protected:
    Commands() { writeGxgCorpus(source); }

    /// Runs a command line that must succeed, in which SOURCE stands for the corpus.
    Finished succeed(const QString& line) const
    {
        Finished finished = runDuctus(work, line.split(' ').replaceInStrings("SOURCE", source.path()));
        EXPECT_EQ(finished.status, 0) << finished.err.toStdString();
        return finished;
    }
    QJsonObject json(const QString& line) const { return succeed(line + " --json").json(); }
    void removeFromSource(const QString& folder = {}) const
    {
        ASSERT_TRUE(QDir(source.path(folder)).removeRecursively());
    }
    void writeWordsRecipe() const
    {
        work.write("words.toml", "[[features]]\nfamily = 'word-ngrams'\n[learner]\nkind = 'svm'");
    }

    TempFolder source;
    TempFolder work;
};

/// Precision, recall and F1 of every average and class, and the accuracy.
std::vector<QJsonValue> scoresIn(const QJsonValue& result)
{
    std::vector<QJsonValue> scores{result["accuracy"]};
    for (const QJsonValue& group :
         {result["micro"], result["macro"], result["classes"]["F"], result["classes"]["M"]})
        scores.insert(scores.end(), {group["precision"], group["recall"], group["f1"]});
    return scores;
}

TEST_F(Commands, InspectCountsDocumentsAndTasks)
{
    const QJsonObject found = json("inspect SOURCE");
    EXPECT_EQ(found["documents"].toInt(), 90);
    EXPECT_EQ(eachOf(found["tasks"], "name"), genreTaskNames);
    EXPECT_THAT(eachOf(found["tasks"], "train"), ElementsAre("20", "20", "20", "40", "40", "40"));
    EXPECT_EQ(eachOf(found["tasks"], "test"), QStringList(6, "10"));
    EXPECT_EQ(found["warnings"], QJsonArray());
    EXPECT_THAT(succeed("inspect SOURCE").out,
                testing::AllOf(mentions("90 documents"), mentions("cross-news")));
}

TEST_F(Commands, WarningsGoIntoTheJsonOrElseToStandardError)
{
    const QString notes = source.write("notes.txt", "Not a corpus");
    for (const QString command : {"inspect SOURCE", "run SOURCE", "report SOURCE --out out --task in-blog"}) {
        const QJsonValue warnings = json(command).value("warnings");
        EXPECT_THAT(eachOf(warnings, "file"), ElementsAre(notes));
        EXPECT_THAT(eachOf(warnings, "line"), ElementsAre("1"));
        EXPECT_THAT(eachOf(warnings, "message"), ElementsAre(mentions("Not read")));
    }
    EXPECT_THAT(succeed("inspect SOURCE").err, mentions("notes.txt:1: Not read"));
}

TEST_F(Commands, RunGivesEveryPromisedKey)
{
    const QJsonValue results = json("run SOURCE --recipe ngram-svm").value("results");
    EXPECT_EQ(eachOf(results, "task"), genreTaskNames);
    EXPECT_EQ(eachOf(results, "system"), QStringList(6, "ngram-svm"));
    EXPECT_EQ(eachOf(results, "documents"), QStringList(6, "10"));
    EXPECT_EQ(eachOf(results, "answered"), QStringList(6, "10"));
    const QJsonValue classes = results[0]["classes"];
    EXPECT_EQ(classes["F"]["support"].toInt(), 5);
    EXPECT_EQ(classes["F"]["predicted"].toInt() + classes["M"]["predicted"].toInt(), 10);
    for (const QJsonValue& score : scoresIn(results[0]))
        EXPECT_THAT(score.toDouble(-1), testing::AllOf(testing::Gt(0), testing::Le(1)));
}

TEST_F(Commands, RunPrintsTablesAndNoProgressIntoAPipe)
{
    const Finished finished = succeed("run SOURCE --task cross-* --task in-news");
    EXPECT_THAT(finished.out,
                testing::AllOf(mentions("cross-blog"), mentions("in-news"), testing::Not(mentions("in-blog"))));
    EXPECT_EQ(finished.err, "");
}

TEST_F(Commands, WithoutGoldScoresAreNullAndPredictionsTheSame)
{
    succeed("run SOURCE --predictions with");
    removeFromSource("Gold");
    const QJsonObject found = json("run SOURCE --predictions without");
    EXPECT_EQ(found["warnings"].toArray().size(), 3);
    EXPECT_EQ(found["results"][0]["answered"].toInt(), 10);
    for (const QJsonValue& score : scoresIn(found["results"][0]))
        EXPECT_TRUE(score.isNull());
    for (const QString& task : genreTaskNames)
        EXPECT_EQ(work.read("without/" + task + ".tsv"), work.read("with/" + task + ".tsv"));
    EXPECT_THAT(succeed("report SOURCE --out out").out, mentions("Wrote"));
}

TEST_F(Commands, PredictionsAgreeWithTheAccuracy)
{
    const QJsonObject found = json("run SOURCE --task cross-news --predictions a/b");
    EXPECT_THAT(work.files(), ElementsAre("a/b/cross-news.tsv"));
    QStringList lines = QString(work.read("a/b/cross-news.tsv")).split('\n', Qt::SkipEmptyParts);
    ASSERT_EQ(lines.size(), 11);
    EXPECT_EQ(lines.takeFirst(), "id\tpredicted\tscore");
    const QStringList gold = QString(source.read("Gold/news.gold")).split('\n');
    int correct = 0;
    for (const QString& line : lines) {
        EXPECT_THAT(line.toStdString(), testing::MatchesRegex("12[0-9]\t[FM]\t[0-9]+\\.[0-9]+"));
        correct += gold.contains(line.section('\t', 0, 1)) ? 1 : 0;
    }
    EXPECT_DOUBLE_EQ(found["results"][0]["accuracy"].toDouble(), correct / 10.0);
}

TEST_F(Commands, SeveralRecipesGetAFolderOfPredictionsEach)
{
    writeWordsRecipe();
    succeed("run --recipe words.toml --recipe default SOURCE --task in-blog --predictions out");
    EXPECT_THAT(work.files("out"), ElementsAre("default/in-blog.tsv", "words/in-blog.tsv"));
    EXPECT_NE(work.read("out/default/in-blog.tsv"), work.read("out/words/in-blog.tsv"));
}

TEST_F(Commands, TheSeedMattersAndTheThreadsDoNot)
{
    succeed("run SOURCE --seed 9 --threads 1 --predictions one");
    succeed("run SOURCE --seed 9 --threads 4 --predictions four");
    succeed("run SOURCE --seed 10 --predictions other");
    EXPECT_EQ(work.read("four/cross-news.tsv"), work.read("one/cross-news.tsv"));
    EXPECT_NE(work.read("other/cross-news.tsv"), work.read("one/cross-news.tsv"));
}

TEST_F(Commands, AStudyIsCreatedAddedToAndStandsInForItsFiles)
{
    writeWordsRecipe();
    const QJsonObject first = json("run SOURCE --task in-blog --study però.ductus");
    removeFromSource();
    succeed("run però.ductus --recipe words.toml --task in-news --study però.ductus");
    const QJsonObject stored = json("inspect però.ductus");
    EXPECT_EQ(stored["documents"].toInt(), 90);
    EXPECT_THAT(eachOf(stored["results"], "system"), ElementsAre("default", "words"));
    EXPECT_EQ(stored["results"][0], first["results"][0]);
    EXPECT_THAT(work.files(), ElementsAre("però.ductus", "words.toml"));
}

TEST_F(Commands, AFailedRunLeavesTheStudyUntouched)
{
    succeed("run SOURCE --task in-blog --study a.ductus");
    const QByteArray before = work.read("a.ductus");
    source.write("Training/poem.txt", gxgDoc("1", "poem", "F"));
    EXPECT_THAT(runDuctus(work, {"run", source.path(), "--study", "a.ductus"}).err, mentions("another corpus"));
    source.write("Training/poem.txt", "");
    EXPECT_EQ(runDuctus(work, {"run", source.path(), "--study", "a.ductus"}).status, 1);
    EXPECT_EQ(work.read("a.ductus"), before);
}

TEST_F(Commands, ReportWritesEachFigureThreeWaysAndEachTableAsCsv)
{
    const QStringList listed = json("report SOURCE --out out").value("files").toVariant().toStringList();
    EXPECT_THAT(listed, testing::UnorderedElementsAreArray(work.files()));
    EXPECT_THAT(work.files("out/tables"), IsSupersetOf({"skew.csv", "in-against-cross.csv"}));
    EXPECT_THAT(QString(work.read("out/tables/skew.csv")), mentions("\r\ncross-news,"));
    for (const QString figure : {"confusion", "accuracy", "predicted-shares"}) {
        const QString path = "out/figures/" + figure;
        EXPECT_TRUE(work.read(path + ".pdf").startsWith("%PDF-"));
        EXPECT_THAT(QString(work.read(path + ".svg")), mentions("</svg>"));
        EXPECT_FALSE(QImage(work.path(path + ".png")).isNull());
    }
}

TEST_F(Commands, ReportUsesAStudysOwnRunsAndTheGivenSize)
{
    succeed("run SOURCE --task in-blog --study a.ductus");
    succeed("report a.ductus --out out --width 7.7 --height 6");
    EXPECT_THAT(QString(work.read("out/tables/skew.csv")),
                testing::AllOf(mentions("in-blog"), testing::Not(mentions("in-news"))));
    const QImage image(work.path("out/figures/confusion.png"));
    EXPECT_NEAR(100.0 * image.width() / image.dotsPerMeterX(), 7.7, 0.05);
    EXPECT_NEAR(100.0 * image.height() / image.dotsPerMeterY(), 6, 0.05);
}

} // namespace
} // namespace ductus
