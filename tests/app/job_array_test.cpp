#include "tests/support/matchers.h"
#include "tests/support/open_tasks.h"
#include "tests/support/program.h"

#include <QFile>
#include <QJsonDocument>

#include <future>

namespace ductus {
namespace {

/// The steps of docs/job-arrays.md.
class JobArray : public testing::Test {
protected:
    /// Starts a process for each task of `source`, all at once.
    void runEachTask(const QString& source, const QStringList& options) const
    {
        std::vector<std::future<Finished>> jobs;
        for (const QString& task :
             eachOf(runDuctus(folder, {"inspect", source, "--json"}).json()["tasks"], "name")) {
            const QStringList arguments =
                QStringList{"run", source, "--task", task, "--threads", "1"} + options;
            jobs.push_back(
                std::async(std::launch::async, [this, arguments] { return runDuctus(folder, arguments); }));
        }
        for (std::future<Finished>& job : jobs) {
            const Finished finished = job.get();
            EXPECT_EQ(finished.status, 0) << finished.err.toStdString();
        }
    }

    /// By system and task, less what a file of predictions cannot tell.
    static QMap<QString, QJsonObject> scoresIn(const QJsonObject& printed)
    {
        QMap<QString, QJsonObject> scores;
        for (const QJsonArray results = printed["results"].toArray(); const QJsonValue each : results) {
            QJsonObject result = each.toObject();
            for (const QString key : {"seed", "threshold", "calibrated", "transductive"})
                result.remove(key);
            if (QJsonObject classes = result["classes"].toObject(); result["kind"] == "verification") {
                QJsonObject background = classes["Someone else"].toObject();
                background.remove("training");
                classes["Someone else"] = background;
                result["classes"] = classes;
            }
            scores[result["system"].toString() + ' ' + result["task"].toString()] = result;
        }
        return scores;
    }

    void expectGatheredLikeOneRun(const QString& source, const QStringList& recipes, int runs) const
    {
        const QJsonObject whole = runDuctus(folder, QStringList{"run", source, "--json"} + recipes).json();
        const Finished gathered = runDuctus(folder, {"score", source, "out", "--json"});
        EXPECT_EQ(gathered.status, 0) << gathered.err.toStdString();
        const QMap<QString, QJsonObject> expected = scoresIn(whole);
        const QMap<QString, QJsonObject> actual = scoresIn(gathered.json());
        ASSERT_EQ(expected.size(), runs);
        ASSERT_EQ(actual.keys(), expected.keys());
        for (const QString& run : expected.keys())
            EXPECT_EQ(textOf(actual[run]), textOf(expected[run]));
        for (const QString key : {"genre_means", "comparisons"})
            EXPECT_EQ(gathered.json()[key], whole[key]) << key.toStdString();
    }

    static std::string textOf(const QJsonObject& object)
    {
        return QJsonDocument(object).toJson().toStdString();
    }

    const QString genres = DUCTUS_SOURCE_DIR "/resources/samples/genres";
    TempFolder folder;
};

TEST_F(JobArray, GatheringSaysWhichJobsLeftNothing)
{
    for (const QString seed : {"1", "2"})
        runEachTask(genres, {"--recipe", "ngram-svm", "--seed", seed, "--predictions", "out/svm/seed" + seed});
    EXPECT_THAT(runDuctus(folder, {"score", genres, "out", "--json"}).json()["missing"].toArray(),
                testing::IsEmpty());

    for (const char* lost : {"seed1/in-diary.tsv", "seed2/in-diary.tsv", "seed2/cross-diary.tsv"})
        ASSERT_TRUE(QFile::remove(folder.path("out/svm/") + lost));
    EXPECT_THAT(runDuctus(folder, {"score", genres, "out"}).out,
                mentions("svm has no predictions for in-diary (seed 1, 2) and cross-diary (seed 2)."));
    EXPECT_THAT(eachOf(runDuctus(folder, {"score", genres, "out", "--json"}).json()["missing"], "task"),
                testing::ElementsAre("in-diary", "cross-diary"));
}

TEST_F(JobArray, GenreTasksGatherToTheScoresOfOneRun)
{
    runEachTask(genres, {"--predictions", "out/default"});
    expectGatheredLikeOneRun(genres, {}, 6);
}

TEST_F(JobArray, EachRecipeMayHaveItsOwnArray)
{
    for (const QString recipe : {"cosine-delta", "ngram-svm"})
        runEachTask(genres, {"--recipe", recipe, "--predictions", "out/" + recipe});
    expectGatheredLikeOneRun(genres, {"--recipe", "cosine-delta", "--recipe", "ngram-svm"}, 12);
}

TEST_F(JobArray, OpenAndVerificationTasksGatherThoughARecipeSuitsOnlyOne)
{
    writeOpenMailbox(folder);
    const QStringList recipes{"--recipe", "impostors", "--recipe", "ngram-svm"};
    runEachTask("mail", recipes + QStringList{"--predictions", "out"});
    EXPECT_THAT(folder.files("out"),
                testing::ElementsAre("impostors/Verify1Test+.tsv", "ngram-svm/MailTest+.tsv",
                                     "ngram-svm/Verify1Test+.tsv"));
    expectGatheredLikeOneRun("mail", recipes, 3);
}

TEST_F(JobArray, AJobFailsIfItHasNothingToTrainOrARecipeSuitsNoTask)
{
    writeOpenMailbox(folder);
    for (const QStringList& arguments : {QStringList{"run", "mail", "--task", "MailTest+"},
                                         QStringList{"run", genres, "--recipe", "ngram-svm"}}) {
        const Finished finished = runDuctus(folder, arguments + QStringList{"--recipe", "impostors"});
        EXPECT_EQ(finished.status, 1);
        EXPECT_THAT(finished.err, mentions("for verification only"));
    }
}

} // namespace
} // namespace ductus
