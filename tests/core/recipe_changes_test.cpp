#include "core/experiment/recipe_lookup.h"
#include "core/experiment/runner.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/program.h"

#include <QFile>
#include <QSet>

namespace ductus {
namespace {

Recipe extension(const QString& base, const QString& changes)
{
    return parseRecipe("extends = '" + base + "'\n" + changes, "mine.toml");
}

/// One for each recipe that `default` stands for in such a corpus.
std::vector<Task> tasksOfEveryKind(const Corpus& corpus)
{
    std::vector<Task> tasks{corpus.task("in-blog"), corpus.task("cross-blog"), corpus.task("in-blog"),
                            corpus.task("in-blog")};
    tasks[2].kind = TaskKind::Verification;
    tasks[3].folds[0].training.resize(2000); // Only their number matters.
    return tasks;
}

TEST(ExtendedRecipe, OneSettingOfTheDefaultChangesNothingElseOnAnyKindOfTask)
{
    const Corpus corpus = genreCorpus();
    const Recipe mine = extension("default", "[training]\nclass_weights = 0.25");
    QSet<QString> variants;
    for (const Task& task : tasksOfEveryKind(corpus)) {
        Recipe expected = recipeFor(builtInRecipe("default"), corpus, task);
        variants.insert(expected.description);
        expected.name = "mine";
        expected.description.clear();
        expected.training["class_weights"] = 0.25;
        EXPECT_EQ(recipeFor(mine, corpus, task).toToml(), expected.toToml());
        EXPECT_EQ(recipeFor(parseRecipe(mine.toToml(), "saved.toml"), corpus, task).toToml(),
                  expected.toToml());
    }
    EXPECT_EQ(sizeOf(variants) + 1, sizeOf(defaultVariants())) << "All but that for verification problems.";
}

TEST(ExtendedRecipe, DropsChangesAndAddsFamilies)
{
    const Recipe recipe = extension("ngram-svm", "without = ['word-ngrams']\n[change.char-ngrams]\nmax_n = 4\n"
                                                 "[[features]]\nfamily = 'suffixes'\n[learner]\nc = 2");
    ASSERT_EQ(recipe.features.size(), 2U);
    EXPECT_EQ(recipe.features[0].options["min_n"].toInt(), 3);
    EXPECT_EQ(recipe.features[0].options["max_n"].toInt(), 4);
    EXPECT_EQ(recipe.features[1].family->name, "suffixes");
    EXPECT_EQ(recipe.learner.learner->name, "svm");
    EXPECT_EQ(recipe.learner.options["c"].toDouble(), 2);
    EXPECT_EQ(extension("ngram-svm", "[learner]\nkind = 'maxent'").learner.options["c"].toDouble(), 10);
}

TEST(ExtendedRecipe, MayExtendAFileBesideItButNotItself)
{
    const TempFolder folder;
    folder.write("base.toml", "extends = 'default'\n[training]\nclass_weights = 0.25");
    const Recipe recipe =
        recipeInFile(folder.write("top.toml", "extends = 'base.toml'\n[training]\ntext = 'own'"));
    EXPECT_TRUE(recipe.followsTask);
    EXPECT_EQ(recipe.changes.training, (Options{{"class_weights", 0.25}, {"text", "own"}}));
    EXPECT_TRUE(failsWith("circle", [&] { recipeInFile(folder.write("loop.toml", "extends = 'loop.toml'")); }));
}

TEST(ExtendedRecipe, MistakesGiveTheLine)
{
    EXPECT_TRUE(failsAt({"mine.toml", 1}, "Did you mean “default”?", [] { extension("defalt", {}); }));
    EXPECT_TRUE(
        failsAt({"mine.toml", 2}, "has no family", [] { extension("ngram-svm", "without = ['suffixes']"); }));
    EXPECT_TRUE(failsAt({"mine.toml", 3}, "unknown here", [] { extension("ngram-svm", "[learner]\nk = 3"); }));
}

TEST(ExtendedRecipe, TheDifferencesOfAnEditAreAllThatIsKept)
{
    const Recipe base = builtInRecipe("ngram-svm");
    Recipe edited = base;
    edited.features[0].options["max_n"] = 4;
    edited.learner.options["c"] = 0.5;
    const RecipeChanges changes = RecipeChanges::between(base, edited);
    EXPECT_EQ(changes, (RecipeChanges{.familyOptions = {{"char-ngrams", {{"max_n", 4}}}},
                                      .learnerOptions = {{"c", 0.5}}}));
    EXPECT_EQ(changes.appliedTo(base).toToml(), edited.toToml());
}

TEST(ExtendedRecipe, TheTextIsItsAuthorsOwnOnlyInRawMailUnlessItIsSet)
{
    Corpus corpus = genreCorpus();
    const auto scopeWith = [&](const QString& text) {
        return recipeFor(extension("default", "[training]\ntext = '" + text + "'"), corpus, corpus.tasks[0])
            .features[0]
            .scope;
    };
    EXPECT_EQ(scopeWith("auto"), TextScope::Whole);
    EXPECT_EQ(scopeWith("own"), TextScope::OwnText);
    corpus.conventions.isRawMail = true;
    EXPECT_EQ(scopeWith("auto"), TextScope::OwnText);
    EXPECT_EQ(scopeWith("whole"), TextScope::Whole);
}

TEST(ExtendedRecipe, AStudyKnowsItByNameAndFollowsTheTaskWithIt)
{
    const TempFolder folder;
    writeGxgCorpus(folder);
    const TempFolder work;
    const QString file = work.write("mine.toml", "extends = 'default'\n[training]\ngenre_weights = 1.0");
    ASSERT_EQ(
        runDuctus(work, {"run", folder.path(), "--recipe", file, "--task", "in-blog", "--study", "s.ductus"})
            .status,
        0);
    ASSERT_EQ(runDuctus(work, {"run", folder.path(), "--recipe", file, "--task", "cross-blog", "--predictions",
                               "file"})
                  .status,
              0);
    ASSERT_TRUE(QFile::remove(file));
    const Finished again = runDuctus(
        work, {"run", "s.ductus", "--recipe", "mine", "--task", "cross-blog", "--predictions", "study"});
    ASSERT_EQ(again.status, 0) << qPrintable(again.err);
    EXPECT_EQ(work.read("study/cross-blog.tsv"), work.read("file/cross-blog.tsv"));
}

} // namespace
} // namespace ductus
