#include "tests/support/diagnoses.h"
#include "tests/support/program.h"

namespace ductus {
namespace {

class DiagnoseCommand : public testing::Test {
protected:
    DiagnoseCommand() { saveStudyAs(plantedStudy(), work.path("a.ductus"), Job()); }

    Finished diagnose(const QString& line) const { return runDuctus(work, ("diagnose " + line).split(' ')); }
    QJsonValue json(const QString& line) const
    {
        const Finished finished = diagnose(line + " --json");
        EXPECT_EQ(finished.status, 0) << finished.err.toStdString();
        return finished.json();
    }

    TempFolder work;
};

TEST_F(DiagnoseCommand, JsonHasTheKeysThatScriptsRelyOn)
{
    const QJsonValue found = json("a.ductus --task cross-news");
    EXPECT_TRUE(found["warnings"].isArray());
    EXPECT_TRUE(found["auc"].isDouble());
    // Five false alarms cannot reach p < .05.
    EXPECT_TRUE(found["over_predicted"].isNull());
    EXPECT_EQ(found["class"].toString(), "M");
    EXPECT_EQ(found["shift"]["groups"][0]["name"].toString(), "Articles, prepositions");
    EXPECT_EQ(found["shift"]["groups"][0]["words"][0]["word"].toString(), "attraverso");
    double sum = 0;
    for (const QJsonValue group : found["shift"]["groups"].toArray())
        sum += group["value"].toDouble();
    EXPECT_GT(sum, 0);
    EXPECT_NEAR(sum, found["shift"]["total"].toDouble(), 1e-5);
}

TEST_F(DiagnoseCommand, TrainsWhatTheSourceLacksAndNamesTheOverPredictedClass)
{
    QByteArray test;
    for (int id = 0; id < 20; ++id)
        test +=
            gxgDoc(QByteArray::number(id), "blog", id % 2 == 0 ? "F" : "M", "motore " + QByteArray::number(id));
    work.write("gxg/Test/blog.txt", test);
    work.write("gxg/Training/blog.txt",
               gxgDoc("1", "blog", "F", "giardino") + gxgDoc("2", "blog", "F", "giardino") +
                   gxgDoc("3", "blog", "M", "motore") + gxgDoc("4", "blog", "M", "motore"));
    const QJsonValue found = json("gxg --task in-blog --system ngram-svm");
    EXPECT_EQ(found["system"].toString(), "ngram-svm");
    EXPECT_EQ(found["over_predicted"].toString(), "M");
    EXPECT_EQ(found["auc"].toDouble(), 0.5);
    EXPECT_NEAR(found["p"].toDouble(), 2.0 / 1024, 1e-9);
    EXPECT_EQ(json("gxg --task in-blog --class F")["over_predicted"].toString(), "M");
}

TEST_F(DiagnoseCommand, TheOtherClassTurnsTheShiftRound)
{
    const QJsonValue forF = json("a.ductus --task cross-news --class F");
    EXPECT_EQ(forF["class"].toString(), "F");
    EXPECT_NEAR(forF["shift"]["total"].toDouble(),
                -json("a.ductus --task cross-news")["shift"]["total"].toDouble(), 1e-5);
}

TEST_F(DiagnoseCommand, ComparesWithATaskOrARecipeAndStoresNothing)
{
    const QByteArray before = work.read("a.ductus");
    const QJsonValue byTask = json("a.ductus --task cross-news --against in-news")["against"];
    EXPECT_EQ(byTask["task"].toString(), "in-news");
    EXPECT_EQ(byTask["both_right"].toInt() + byTask["both_wrong"].toInt() + byTask["fixed"].toInt() +
                  byTask["broken"].toInt(),
              10);
    work.write("words.toml", "[[features]]\nfamily = 'word-ngrams'\n[learner]\nkind = 'svm'");
    const QJsonValue byRecipe = json("a.ductus --task cross-news --against words.toml")["against"];
    EXPECT_EQ(byRecipe["system"].toString(), "words");
    EXPECT_EQ(byRecipe["task"].toString(), "cross-news");
    EXPECT_TRUE(work.read("a.ductus") == before);
}

TEST_F(DiagnoseCommand, PrintsTheCauseAndWritesEveryView)
{
    const Finished finished = diagnose("a.ductus --task cross-news --against in-news --out paper");
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.out, mentions("attraverso"));
    EXPECT_THAT(
        work.files("paper"),
        testing::IsSupersetOf({"figures/score-densities-cross-news.pdf", "figures/shift-cross-news.svg",
                               "figures/cues-cross-news.png", "figures/transfer.pdf",
                               "figures/outcomes-cross-news.pdf", "tables/shift-words-cross-news.csv"}));
}

TEST_F(DiagnoseCommand, JsonStaysOneObjectWhenFilesAreWritten)
{
    const QJsonValue found = json("a.ductus --task cross-news --out paper");
    EXPECT_TRUE(found["shift"].isObject());
    EXPECT_FALSE(work.files("paper").isEmpty());
    EXPECT_EQ(found["files"].toArray().size(), work.files("paper").size());
}

TEST_F(DiagnoseCommand, RefusesWhatItCannotDiagnose)
{
    const std::vector<std::tuple<QString, int, QString>> refusals{
        {"a.ductus", 2, "--task"},
        {"missing --task cross-news", 1, "missing"},
        {"a.ductus --task cross-new", 1, "cross-news"},
        {"a.ductus --task cross-news --class X", 1, "has no class “X”"},
        {"a.ductus --task cross-news --system nobody", 1, "nobody"},
        {"a.ductus --task cross-news --against nobody", 1, "nobody"},
        {"a.ductus --task cross-news --against in-blog", 1, "no test document in common"},
        {"a.ductus --task cross-news --against cross-news", 1, "with itself"},
        {"a.ductus --task cross-news --against default", 1, "with itself"}};
    for (const auto& [line, status, words] : refusals) {
        SCOPED_TRACE(qPrintable(line));
        const Finished finished = diagnose(line);
        EXPECT_EQ(finished.status, status);
        EXPECT_THAT(finished.err, mentions(words));
        EXPECT_EQ(finished.out, "");
    }
}

} // namespace
} // namespace ductus
