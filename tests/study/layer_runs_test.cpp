#include "core/experiment/runner.h"
#include "core/study/study_layers.h"
#include "tests/support/corpora.h"
#include "tests/support/editing.h"
#include "tests/support/layers.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

Recipe wordsAndOptionalVectors()
{
    return parseRecipe("[[features]]\nfamily = 'word-ngrams'\n"
                       "[[features]]\nfamily = 'document-vectors'\noptional = true\n"
                       "[learner]\nkind = 'svm'",
                       "mixed");
}

TEST(RunsOnLayers, ALayerNeedCoverOnlyTheTasksThatReadIt)
{
    Corpus corpus = genreCorpus();
    const Task blog = corpus.task("in-blog");
    LayerBuilder vectors;
    for (const int document : united(blog.training(), blog.test()))
        vectors.add(document, std::vector<float>{float(document % 2), float(document % 5)});
    corpus.layers = {std::move(vectors).finish("vectors", "blog.npy")};

    const Recipe recipe = wordsAndOptionalVectors();
    const Runs runs = runRecipe(corpus, recipe, {blog, corpus.task("in-news")}, {}, Job());
    ASSERT_EQ(runs.size(), 2);
    EXPECT_EQ(recipeOf(*runs[0]).features.size(), 2);
    EXPECT_EQ(recipeOf(*runs[1]).features.size(), 1);
    EXPECT_EQ(runs[0]->scores, runRecipe(corpus, recipe, {blog}, {}, Job())[0]->scores);
}

TEST(RunsOnLayers, KeepTheirLayerWhileAClassHasAnotherName)
{
    const TempFolder folder;
    Study study = openSource(writeLetters(folder), {}, Job());
    study.corpus = std::make_shared<const Corpus>(withInventedLayers(*study.corpus));
    study =
        withRuns(study, runRecipe(*study.corpus, wordsAndOptionalVectors(), study.corpus->tasks, {}, Job()));
    study = afterEdit(study, editToRename(*study.corpus, "Abernathy", "Featherstone"));

    EXPECT_TRUE(failsWith("is needed by the runs of mixed", [&] { deleteLayer(study, "vectors", Job()); }));
    EXPECT_EQ(deleteLayer(study, "words", Job()).corpus->layers.size(), 1);
}

} // namespace
} // namespace ductus
