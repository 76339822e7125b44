#include "core/experiment/recipe.h"
#include "core/experiment/recipe_lookup.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

namespace ductus {
namespace {

const QByteArray wordsSection = "[[features]]\nfamily = 'word-ngrams'\n";
const QByteArray svmSection = "[learner]\nkind = 'svm'\n";

TEST(Recipe, TheBaselineIsAsDefined)
{
    const Recipe baseline = builtInRecipe("ngram-svm");
    ASSERT_EQ(baseline.features.size(), 2U);
    EXPECT_EQ(baseline.features[0].family->name, "char-ngrams");
    EXPECT_EQ(baseline.features[0].options, (Options{{"min_n", 3},
                                                     {"max_n", 5},
                                                     {"min_documents", 2},
                                                     {"culling", 0},
                                                     {"max_features", 0},
                                                     {"weighting", "tf-idf"},
                                                     {"weight", 1.0}}));
    EXPECT_EQ(baseline.features[1].family->name, "word-ngrams");
    EXPECT_EQ(baseline.features[1].options, (Options{{"min_n", 1},
                                                     {"max_n", 2},
                                                     {"letters_only", false},
                                                     {"min_documents", 2},
                                                     {"culling", 0},
                                                     {"max_features", 0},
                                                     {"weighting", "tf-idf"},
                                                     {"weight", 1.0}}));
    EXPECT_EQ(baseline.learner.options["c"].toDouble(), 1);
}

TEST(Recipe, TheDefaultFollowsTheKindOfTaskAndTheLanguage)
{
    Corpus corpus = genreCorpus();
    const auto chosen = [&](const Task& task) {
        const Recipe recipe = recipeFor(findRecipes({}, {}).at(0), corpus, task);
        return recipe.name + ": " + recipe.features.back().family->name + ", " + recipe.learner.learner->name;
    };
    corpus.language = "it-CH";
    EXPECT_EQ(chosen(corpus.task("in-blog")), "default: gender-agreement, blend");
    EXPECT_EQ(chosen(corpus.task("cross-blog")), "default: gender-agreement, multitask");
    corpus.language = "fi";
    Task task = corpus.task("in-blog");
    EXPECT_EQ(chosen(task), "default: openings-closings, blend");
    task.kind = TaskKind::Verification;
    EXPECT_EQ(chosen(task), "default: word-ngrams, svm");
}

TEST(Recipe, EveryBuiltInOneLoadsUnderItsOwnName)
{
    for (const QString& name : builtInRecipeNames())
        EXPECT_EQ(findRecipe(name, {}).name, name);
}

TEST(Recipe, AFileIsNamedAfterItselfAndMayComeFromWindows)
{
    const QByteArray toml =
        "\xEF\xBB\xBF" + QByteArray(wordsSection + svmSection + "c = 2\n").replace("\n", "\r\n");
    const Recipe recipe = findRecipe(TempFolder().write("my words.toml", toml), {});
    EXPECT_EQ(recipe.name, "my words");
    EXPECT_EQ(recipe.learner.options["c"].toDouble(), 2);
}

TEST(Recipe, SurvivesBeingWrittenOutWithItsDefaults)
{
    const Recipe recipe =
        parseRecipe("name = 'più \"x\"'\n" + wordsSection + "max_n = 3\n" + svmSection + "c = 0.3", "a.toml");
    const Recipe again = parseRecipe(recipe.toToml(), "b.toml");
    EXPECT_EQ(again.name, "più \"x\"");
    EXPECT_EQ(again.features, recipe.features);
    EXPECT_EQ(again.learner, recipe.learner);
    EXPECT_THAT(recipe.toToml(), mentions("min_documents = 2"));
}

TEST(Recipe, MistakesGiveTheLineAndTheWayOut)
{
    struct Mistake {
        QByteArray toml;
        int line;
        QString words;
    };
    for (const Mistake& mistake : std::vector<Mistake>{
             {wordsSection + "max_n = = 2\n", 3, "not valid TOML"},
             {svmSection, 1, "no [[features]]"},
             {"features = []\n" + svmSection, 1, "no [[features]]"},
             {wordsSection, 1, "no [learner]"},
             {"name = 3\n" + wordsSection + svmSection, 1, "quotation marks"},
             {"nome = 'x'\n" + wordsSection + svmSection, 1, "Did you mean “name”?"},
             {svmSection + "[[features]]\nfamily = 'word-ngram'\n", 4, "Did you mean “word-ngrams”?"},
             {svmSection + "[[features]]\nmax_n = 2\n", 3, "names no family"},
             {wordsSection + "[learner]\nkind = 'oracle'\n", 4, "Choose from"},
             {wordsSection + "maxn = 2\n" + svmSection, 3, "Did you mean “max_n”?"},
             {wordsSection + "max_n = 11\n" + svmSection, 3, "whole number from 1 to 10"},
             {wordsSection + "max_n = 1.5\n" + svmSection, 3, "whole number"},
             {wordsSection + "max_n = '2'\n" + svmSection, 3, "whole number"},
             {wordsSection + "max_n = true\n" + svmSection, 3, "whole number"},
             {svmSection + wordsSection + "min_n = 3\n", 3, "more than max_n"},
             {wordsSection + svmSection + "class_weights = 1\n", 5, "under [training]"},
             {"[features]\nfamily = 'word-ngrams'\n" + svmSection, 1, "double brackets"},
             {"[[features]]\nfamily = bleaching\n" + svmSection, 2, "quotation marks"},
             {"[[features]]\nfamily = 'pos'\n" + svmSection, 2, "part-of-speech"},
             {wordsSection + svmSection + "c = 0\n", 5, "c must be a number"},
             {wordsSection + svmSection + "c = nan\n", 5, "c must be a number"},
         })
        EXPECT_TRUE(
            failsAt({"r.toml", mistake.line}, mistake.words, [&] { parseRecipe(mistake.toml, "r.toml"); }));
}

TEST(Recipe, AnUnknownNameGetsTheNearest)
{
    EXPECT_TRUE(failsWith("Did you mean “ngram-svm”?", [] { findRecipe("ngram_svm", {}); }));
}

TEST(Recipe, OneGivenTwiceRunsOnceButTwoMayNotShareAName)
{
    EXPECT_EQ(findRecipes({"ngram-svm", "default", "ngram-svm"}, {}).size(), 2U);
    const TempFolder folder;
    const QString namesake = folder.write("ngram-svm.toml", wordsSection + svmSection);
    EXPECT_TRUE(failsAt({namesake}, "Two recipes are named", [&] {
        findRecipes({"ngram-svm", namesake}, {});
    }));
}

} // namespace
} // namespace ductus
