#include "core/corpus/task_design.h"
#include "core/report/experiments/grid_sheet.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

Grid gridOn(const Corpus& corpus, const GridRequest& request)
{
    std::vector<Warning> warnings;
    return runGrid(corpus, request, warnings, Job());
}

TEST(Grid, EachCellIsWhatItsRecipeGivesAloneAndKeepsNoModel)
{
    const Corpus corpus = genreCorpus();
    const Grid grid =
        gridOn(corpus, {.families = {"word-ngrams", "openings-closings"}, .learners = {"svm", "maxent"}});
    ASSERT_EQ(sizeOf(grid.groups), 2);
    ASSERT_EQ(sizeOf(grid.entries), 8);
    const std::vector<GridScore> scores = scoreGrid(corpus, grid, Job());
    for (int index = 0; index < sizeOf(scores); ++index) {
        const Grid::Entry& entry = grid.entries[index];
        const Recipe recipe = parseRecipe(entry.recipe.toToml(), "cell");
        const Runs alone = runRecipe(corpus, recipe, grid.groups[entry.group].tasks, {}, Job());
        ASSERT_EQ(entry.results.size(), 3U);
        for (int task = 0; task < 3; ++task) {
            EXPECT_EQ(entry.results[task].run->predicted, alone[task]->predicted);
            EXPECT_TRUE(entry.results[task].run->models.empty());
        }
        EXPECT_DOUBLE_EQ(scores[index].score.value,
                         genreMeans(corpus, evaluateSystem(corpus, alone, recipe.system()))[0].accuracy);
        EXPECT_LE(scores[index].score.value, scores[scores[index].reference].score.value);
        EXPECT_EQ(isDefined(scores[index].p), index != scores[index].reference);
    }
}

TEST(Grid, AFamilyWithoutTheLanguageIsADashWithItsReason)
{
    Corpus corpus = genreCorpus();
    corpus.language = "fi";
    const Grid grid = gridOn(
        corpus, {.families = {"gender-agreement", "word-ngrams"}, .learners = {"svm"}, .tasks = {"in-blog"}});
    EXPECT_THAT(grid.entries[0].whyNot, mentions("language, fi"));
    const Sheet sheet = gridSheet(corpus, grid, scoreGrid(corpus, grid, Job()));
    const auto& cells = std::get<MatrixPlot>(std::get<Figure>(sheet.blocks[1]).plot).panels[0].cells;
    EXPECT_EQ(cells[0].text, "–");
    EXPECT_THAT(cells[0].link.caption, mentions("language, fi"));
    EXPECT_EQ(cells[1].link.documents, grid.entries[1].results[0].errors());
}

TEST(Grid, AnAblationCountsEachFamilyOnceAndSurvivesOneThatLacksItsTools)
{
    std::atomic<int> created = 0;
    Family watched = familyNamed("word-ngrams");
    watched.create = [&, create = watched.create](const FamilyChoice& choice) {
        ++created;
        return create(choice);
    };
    Family broken = familyNamed("openings-closings");
    broken.create = [](const FamilyChoice&) -> std::unique_ptr<Extractor> {
        throw Error(tr("Install a tagger."));
    };
    Recipe recipe = builtInRecipe("ngram-svm");
    recipe.features = {FamilyChoice::withDefaults(watched), FamilyChoice::withDefaults(broken),
                       FamilyChoice::withDefaults(familyNamed("char-ngrams"))};

    const Corpus corpus = genreCorpus();
    const Grid grid = gridOn(corpus, {.ablated = recipe, .tasks = {"in-*"}});
    ASSERT_EQ(sizeOf(grid.entries), 4);
    EXPECT_EQ(created, 3) << "once to see that it works, once on the sample for memory, and once to count";
    EXPECT_EQ(grid.entries[2].whyNot, "Install a tagger.");
    EXPECT_EQ(grid.entries[1].recipe.features[0].family->name, "char-ngrams");
    const std::vector<GridScore> scores = scoreGrid(corpus, grid, Job());
    EXPECT_EQ(scores[3].reference, 0);
    EXPECT_NEAR(scores[3].difference.value, (sizeOf(scores[3].fixed) - sizeOf(scores[3].broken)) / 30.0, 1e-12);
}

TEST(Grid, AFailureInTrainingStopsOnlyItsOwnCells)
{
    Family failing = familyNamed("openings-closings");
    failing.learn = [](const FamilyChoice&, const Corpus&, const Selection&, Seed, const Job&) -> NamedBlobs {
        throw Error(tr("Too few documents."));
    };
    Recipe recipe = builtInRecipe("ngram-svm");
    recipe.features = {FamilyChoice::withDefaults(failing),
                       FamilyChoice::withDefaults(familyNamed("word-ngrams"))};
    const Grid grid = gridOn(genreCorpus(), {.ablated = recipe, .tasks = {"in-blog"}});
    EXPECT_EQ(grid.entries[0].whyNot, "Too few documents.");
    EXPECT_EQ(grid.entries[1].results.size(), 1U);
}

TEST(Grid, TheRecipesThatDefaultStandsForAreNamedApart)
{
    const Grid grid = gridOn(genreCorpus(), {.ablated = builtInRecipe("default"), .tasks = {"*-blog"}});
    QStringList systems;
    for (const Grid::Entry& entry : grid.entries)
        systems.append(entry.recipe.system());
    EXPECT_THAT(systems, testing::IsSupersetOf(QStringList{"default-in-genre", "default-cross-genre"}));
    EXPECT_EQ(systems.removeDuplicates(), 0);
}

TEST(Grid, KnowsWhetherItScoresTestSets)
{
    GridRequest request{.families = {"openings-closings"}, .learners = {"svm"}};
    EXPECT_TRUE(gridOn(genreCorpus(), request).usesTestSets);
    request.isDevelopment = true;
    EXPECT_FALSE(gridOn(developmentCorpus(genreCorpus()), request).usesTestSets);
}

} // namespace
} // namespace ductus
