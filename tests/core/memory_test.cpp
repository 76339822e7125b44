#include "core/base/memory.h"
#include "core/experiment/grid.h"
#include "core/experiment/leave_out.h"
#include "core/experiment/memory_plan.h"
#include "core/features/counts.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

class MemoryLimit : public testing::Test {
protected:
    static void limitTo(const char* megabytes) { qputenv("DUCTUS_MEMORY_MB", megabytes); }
    void TearDown() override { qunsetenv("DUCTUS_MEMORY_MB"); }

    const Corpus corpus = genreCorpus();
};

TEST_F(MemoryLimit, ComesFromTheMachineOrTheEnvironment)
{
    EXPECT_GT(availableMemory(), 0);
    limitTo("1000000");
    EXPECT_THAT(availableMemory() >> 20, testing::AllOf(testing::Gt(990'000), testing::Le(1'000'000)));
    EXPECT_NO_THROW(requireMemory(qint64(900) << 30, "Sorting", "Sort less."));
    for (const char* words :
         {"Sorting needs about 2,000.0 GB of memory", "DUCTUS_MEMORY_MB leaves 97", "Sort less."})
        EXPECT_TRUE(failsWith(words, [] { requireMemory(qint64(2000) << 30, "Sorting", "Sort less."); }));
    limitTo("8G");
    EXPECT_TRUE(failsWith("whole number of megabytes", [] { availableMemory(); }));
}

TEST_F(MemoryLimit, RefusesARunBeforeItTrains)
{
    limitTo("1");
    const Job job(1, [&](const QString& stage, int /*done*/, int total) {
        EXPECT_NE(stage, "Training");
        EXPECT_LT(total, corpus.size()) << "Only a sample may be counted";
    });
    const auto run = [&] { runRecipe(corpus, builtInRecipe("ngram-svm"), corpus.tasks, {}, job); };
    EXPECT_TRUE(failsWith("Training needs about", run));
    EXPECT_TRUE(failsWith("Use fewer documents", run));
}

TEST_F(MemoryLimit, RefusesToTrainAgainWithoutSomeDocuments)
{
    const Runs runs = trainAll(corpus);
    limitTo("1");
    EXPECT_TRUE(failsWith("Training needs about",
                          [&] { scoreWithout(corpus, runs, "default", {0}, LeftOutOf::Training, Job()); }));
}

TEST_F(MemoryLimit, IsGivenAsTheObstacleInAGrid)
{
    limitTo("1");
    std::vector<Warning> warnings;
    const Grid grid = runGrid(corpus, {}, warnings, Job());
    ASSERT_FALSE(grid.entries.empty());
    EXPECT_THAT(grid.entries[0].whyNot, mentions("Training needs about"));
}

TEST(MemoryPlan, FitsAsManyModelsAtOnceAsThereIsRoomFor)
{
    const MemoryPlan plan{.counts = 100, .counting = 70, .results = 10, .fitting = {50, 40, 5}};
    EXPECT_EQ(plan.peak(1), 170);
    EXPECT_EQ(plan.peak(2), 200);
    EXPECT_EQ(plan.peak(9), 205);
    EXPECT_EQ(plan.modelsAtOnce(0), 1);
    EXPECT_EQ(plan.modelsAtOnce(199), 1);
    EXPECT_EQ(plan.modelsAtOnce(200), 2);
    EXPECT_EQ(plan.modelsAtOnce(1000), 3);
}

TEST(MemoryPlan, IsNearTheSizeOfTheCountsAndOfTheModels)
{
    const Corpus corpus = genreCorpus();
    const Recipe recipe = builtInRecipe("ngram-svm");
    const Task& task = corpus.task("cross-blog");
    const MemoryPlan kept = memoryFor(corpus, {{recipe, task}}, {}, Job());
    const MemoryPlan dropped = memoryFor(corpus, {{recipe, task}}, {.keepModels = false}, Job());

    double counts = 0;
    for (const CountedFamily& family :
         countFeatures(corpus, united(task.training(), task.test()), recipe.features, Job())) {
        counts += double(family.counts->keys.size() * sizeof(FeatureKey));
        for (const SparseRow row : family.counts->rows)
            counts += double(row.size_bytes() + sizeof(SparseRow));
    }
    EXPECT_NEAR(double(kept.counts), counts, 0.2 * counts);

    const Runs runs = runRecipe(corpus, recipe, {task}, {}, Job());
    double model = 0;
    for (const QByteArray& part : runs[0]->models[0].scorer(Job()).save())
        model += double(part.size());
    EXPECT_NEAR(double(kept.results - dropped.results), model, 0.3 * model);
}

} // namespace
} // namespace ductus
