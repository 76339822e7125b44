#include "core/corpus/task_design.h"
#include "core/experiment/runner.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::ElementsAre;

RunPtr runOn(const std::vector<Document>& documents, const QString& task)
{
    // All tasks run together, as they do for a user, so that a leak through their shared counts would show.
    return findRun(trainAll(genreCorpus(documents)), "default", task);
}

bool isTested(const Document& document)
{
    return document.attributes["set"] == "test";
}

void swapGender(Document& document)
{
    document.attributes["gender"] = document.attributes["gender"] == "F" ? "M" : "F";
}

QStringList chosenNames(const Corpus& corpus, const QStringList& globs, std::vector<Warning>& warnings)
{
    QStringList names;
    for (const Task& task : chooseTasks(corpus, globs, warnings))
        names.append(task.name);
    return names;
}

TEST(Runner, LearnsWhatThereIsToLearn)
{
    const CorpusPtr corpus = std::make_shared<Corpus>(genreCorpus());
    const Results results = evaluateSystem(*corpus, trainAll(*corpus), "default");
    ASSERT_EQ(results.size(), 6U);
    for (const GenreMean& mean : genreMeans(*corpus, results))
        EXPECT_GT(mean.accuracy, 0.7);
}

TEST(Runner, TestLabelsChangeNoScore)
{
    std::vector<Document> swapped = genreDocuments();
    std::vector<Document> hidden = swapped;
    for (int index = 0; index < sizeOf(swapped); ++index) {
        if (isTested(swapped[index])) {
            swapGender(swapped[index]);
            hidden[index].attributes.remove("gender");
        }
    }
    swapped.back().attributes["gender"] = "A class that sorts first";
    const Runs runs = trainAll(genreCorpus());
    for (const Runs& others : {trainAll(genreCorpus(swapped)), trainAll(genreCorpus(hidden))}) {
        for (int task = 0; task < sizeOf(runs); ++task) {
            EXPECT_EQ(others.at(task)->classes, runs[task]->classes);
            EXPECT_EQ(others.at(task)->scores, runs[task]->scores);
            EXPECT_EQ(others.at(task)->predicted, runs[task]->predicted);
        }
    }
}

TEST(Runner, OtherTestDocumentsChangeNoScore)
{
    const std::vector<Document> documents = genreDocuments();
    std::vector<Document> alone = documents;
    alone.erase(std::remove_if(alone.begin(), alone.end() - 1, isTested), alone.end() - 1);
    std::vector<Document> crowded = documents;
    crowded.insert(crowded.begin(), 40, documents.back());

    for (const char* task : {"in-news", "cross-news"}) {
        const RunPtr expected = runOn(alone, task);
        ASSERT_EQ(expected->documents.size(), 1U);
        for (const RunPtr& run : {runOn(documents, task), runOn(crowded, task)})
            EXPECT_THAT(expected->scores, testing::ElementsAreArray(run->scores.end() - 2, run->scores.end()));
    }
}

TEST(Runner, ACrossGenreModelNeverSeesItsGenre)
{
    const std::vector<Document> documents = genreDocuments();
    std::vector<Document> changed = documents;
    for (Document& document : changed) {
        if (document.attributes["genre"] == "diary") {
            swapGender(document);
            document.text += " parole del tutto nuove";
        }
    }
    const auto sameModel = [&](const QString& task) {
        return runOn(changed, task)->models.at(0).scorer(Job()).save() ==
               runOn(documents, task)->models.at(0).scorer(Job()).save();
    };
    EXPECT_TRUE(sameModel("cross-diary"));
    EXPECT_FALSE(sameModel("cross-news"));
}

TEST(Runner, TheSameSeedGivesTheSameScoresAtAnyThreadCount)
{
    const Corpus corpus = genreCorpus();
    const Runs alone = trainAll(corpus, 1, 5);
    for (const int threads : {2, 3, 16}) {
        const Runs runs = trainAll(corpus, threads, 5);
        for (int task = 0; task < sizeOf(alone); ++task)
            EXPECT_EQ(runs.at(task)->scores, alone[task]->scores);
    }
    // In-genre the few documents are solved exactly, and no seed matters.
    EXPECT_NE(trainAll(corpus, 1, 6).back()->scores, alone.back()->scores);
}

TEST(Runner, TasksWithTheSameTrainingShareAModel)
{
    Corpus corpus = genreCorpus();
    corpus.tasks[1].folds[0].training = corpus.tasks[0].folds[0].training;
    const Runs runs = trainAll(corpus);
    EXPECT_EQ(&runs[0]->models.at(0).scorer(Job()), &runs[1]->models.at(0).scorer(Job()));
    EXPECT_NE(runs[0]->models.at(0).identity(), runs[2]->models.at(0).identity());
}

TEST(Runner, AFoldCannotPredictAClassThatItNeverSaw)
{
    std::vector<Document> documents = genreDocuments();
    documents[0].attributes["gender"] = "A";
    Corpus corpus = buildCorpus(documents, "gender", Job());
    addCrossValidationIfNoTask(corpus);
    const RunPtr run = trainAll(corpus).at(0);
    EXPECT_THAT(run->classes, ElementsAre("A", "F", "M"));
    EXPECT_EQ(run->scoresAt(0)[0], -std::numeric_limits<float>::infinity());
    EXPECT_THAT(run->predicted, testing::Each(testing::Gt(0)));
    EXPECT_GT(evaluate(corpus, run).scores.accuracy.value, 0.7);
}

TEST(Runner, CopesWithNoFeaturesAtAll)
{
    std::vector<Document> documents = genreDocuments();
    for (Document& document : documents)
        document.text.clear();
    EXPECT_THAT(runOn(documents, "in-blog")->scores, testing::Each(testing::FloatNear(0, 0.2)));
}

TEST(Runner, StopsAtWhicheverStageItIsCancelled)
{
    const Corpus corpus = genreCorpus();
    for (const QString stage : {"Counting features", "Training"}) {
        std::atomic<int> trained = 0;
        Job job(2, [&](const QString& current, int done, int /*total*/) {
            trained += current == "Training" && done > 0 ? 1 : 0;
            if (current == stage)
                job.cancel();
        });
        EXPECT_THROW(runRecipe(corpus, builtInRecipe("default"), corpus.tasks, {}, job), Cancelled);
        EXPECT_EQ(trained, 0);
    }
}

TEST(Runner, ChoosesTasksByGlobAndExplainsThoseLeftOut)
{
    Corpus corpus = genreCorpus();
    corpus.tasks[0].kind = TaskKind::Verification;
    corpus.tasks[0].background.clear();
    corpus.tasks[1].folds[0].training.resize(1);
    std::vector<Warning> warnings;
    EXPECT_THAT(chosenNames(corpus, {"*-news", "cross-?log"}, warnings),
                ElementsAre("in-news", "cross-blog", "cross-news"));
    EXPECT_THAT(chosenNames(corpus, {"in-*"}, warnings), ElementsAre("in-news"));
    EXPECT_THAT(warnings,
                testing::UnorderedElementsAre(warnsAt({}, 0, "trained for in-blog: verification needs"),
                                              warnsAt({}, 0, "at least two classes")));
    EXPECT_TRUE(failsWith("verification needs", [&] { chooseTasks(corpus, {"in-blog"}, warnings); }));
    EXPECT_TRUE(failsWith("Did you mean “in-news”?", [&] { chooseTasks(corpus, {"in-new"}, warnings); }));
}

TEST(Job, NestedLoopsVisitEveryIndexOnce)
{
    const Job job(4);
    std::vector<std::atomic<int>> visits(1000);
    job.forEachRange(1000, 64, [&](int begin, int end) {
        job.forEach(end - begin, [&](int index) { ++visits[begin + index]; });
    });
    EXPECT_EQ(std::count(visits.begin(), visits.end(), 1), 1000);
}

TEST(Job, AFailureOnAnyThreadReachesTheCaller)
{
    EXPECT_TRUE(failsWith("broken", [] {
        Job(4).forEach(100, [](int index) {
            if (index == 57)
                throw Error("broken");
        });
    }));
}

} // namespace
} // namespace ductus
