#include "core/analysis/errors/comparison.h"
#include "core/analysis/errors/confusion.h"
#include "core/analysis/errors/skew.h"
#include "core/corpus/grouping.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

using testing::ElementsAre;

/// Rows of digits, such as "21 03".
QString cellCounts(const Confusion& confusion)
{
    QString counts;
    for (int cell = 0; cell < sizeOf(confusion.cells); ++cell)
        counts +=
            (cell % confusion.columns.size() == 0 ? " " : "") + QString::number(confusion.cells[cell].size());
    return counts.trimmed();
}

TEST(Confusion, HoldsEachDocumentInTheRowOfItsTruth)
{
    const Staged staged({{"test", "FFFMM", "MFMMM"}});
    const Confusion confusion = confusionOf(staged.results[0], {0, 1});
    EXPECT_EQ(confusion.cells, (std::vector<Selection>{{1}, {0, 2}, {}, {3, 4}}));
    EXPECT_EQ(confusion.rowTotal(0), 3);
    EXPECT_EQ(confusion.columnTotal(1), 4);
    EXPECT_EQ(cellCounts(confusionOf(staged.results[0], {1, 0})), "20 21");
    EXPECT_THAT(staged.results[0].errors(), ElementsAre(0, 2));
}

TEST(Confusion, HasRoomForNonAnswersAndForClassesAbsentFromTraining)
{
    const Confusion confusion = confusionOf(Staged({{"test", "FFMXX", "F?!M!"}}).results[0], {0, 1, 2});
    EXPECT_THAT(confusion.columns, ElementsAre("F", "M", "X", "Someone else", "No answer"));
    EXPECT_EQ(cellCounts(confusion), "10001 00010 01010");
}

TEST(Confusion, IsOneRowUnlessEveryDocumentHasGold)
{
    for (const char* truth : {"???", "FM?"})
        EXPECT_EQ(cellCounts(confusionOf(Staged({{"test", truth, "FMM"}}).results[0], {0, 1})), "12");
}

TEST(Confusion, OrdersClassesAsAsked)
{
    const Result result = Staged({{"test", "AABBCC", "AACACB", "ABBCCC"}}).results[0];
    EXPECT_THAT(orderedLabels(result, ClassOrder::Name), ElementsAre(0, 1, 2));
    EXPECT_THAT(orderedLabels(result, ClassOrder::TrainingSize), ElementsAre(2, 1, 0));
    EXPECT_THAT(orderedLabels(result, ClassOrder::Recall), ElementsAre(0, 2, 1));
    EXPECT_THAT(orderedLabels(Staged({{"test", "AAAB", "CCBB", "ABC"}}).results[0], ClassOrder::FalseAlarms),
                ElementsAre(2, 1, 0));
}

TEST(Confusion, BinsManyClassesIntoQuartersByTrainingSize)
{
    const QString training =
        repeated({{'A', 1}, {'B', 2}, {'C', 3}, {'D', 4}, {'E', 5}, {'F', 6}, {'G', 7}, {'H', 8}});
    const Result result = Staged({{"test", "HHGECAAB", "HGGHCHGA", training}}).results[0];
    EXPECT_THAT(sizeBins(result), ElementsAre(3, 3, 2, 2, 1, 1, 0, 0));
    EXPECT_EQ(cellCounts(binnedConfusion(result)), "21000 01000 10000 02001");
}

TEST(GenreMeans, WeighGenresEquallyAndKeepSettingsApart)
{
    const Staged staged({{"in-blog", "FM", "FM"},
                         {"in-news", "FFFFMMMM", "FFMMFFFF"},
                         {"cross-blog", "FM", "MF"},
                         {"cross-news", "FFFFMMMM", "MMMMMMMM"}});
    const std::vector<GenreMean> means = genreMeans(staged.corpus, staged.results);
    ASSERT_EQ(means.size(), 2U);
    EXPECT_EQ(means[0].setting, Setting::InGenre);
    EXPECT_DOUBLE_EQ(means[0].accuracy, (1 + 0.25) / 2);
    EXPECT_DOUBLE_EQ(means[1].accuracy, (0 + 0.5) / 2);
}

TEST(GenreMeans, AreUndefinedUnlessEveryGenreHasAScore)
{
    const Staged staged({{"in-blog", "FM", "FM"}, {"in-news", "??", "FM"}});
    EXPECT_FALSE(isDefined(genreMeans(staged.corpus, staged.results).at(0).accuracy));
    EXPECT_FALSE(isDefined(genreMeans(staged.corpus, {staged.results[0]}).at(0).accuracy));
}

TEST(Skew, NamesTheClassPredictedMostInExcess)
{
    const Staged staged({{"test", repeated({{'F', 20}, {'M', 20}}), repeated({{'F', 4}, {'M', 36}})}});
    const Skew skew = largestSkew(staged.results[0]);
    EXPECT_EQ(skew.label, 1);
    EXPECT_NEAR(skew.excess(), 0.4, 1e-12);
    // scipy.stats.binomtest(36, 40).proportion_ci(method="wilson") and binomtest(16, 16).pvalue
    EXPECT_NEAR(skew.predictedShare.low, 0.7694822477, 1e-9);
    EXPECT_NEAR(skew.p, 3.0517578125e-05, 1e-15);
    EXPECT_TRUE(skew.exceedsChance());
    EXPECT_FALSE(skewOf(staged.results[0], 0).exceedsChance());
}

TEST(Skew, IsAboutExcessAndNotAboutTheCommonestPrediction)
{
    const Skew skew = largestSkew(Staged({{"test", "FFFFFFFM", "FFFFFMMM"}}).results[0]);
    EXPECT_EQ(skew.label, 1);
    EXPECT_FALSE(skew.exceedsChance());
}

TEST(Skew, IsCorrectedForTheClassesAndTasksThatItWasPickedFrom)
{
    // By hand: six false alarms and no miss give p = 2 / 2⁶.
    const double p = 0.03125;
    EXPECT_NEAR(largestSkew(Staged({{"test", "AAABBBC", "CCCCCCC", "ABC"}}).results[0]).p, 3 * p, 1e-12);
    const Staged two({{"in-blog", "FFFFFFM", "MMMMMMM"}, {"in-news", "FM", "FM"}});
    EXPECT_NEAR(largestSkews(two.results)[0].p, 2 * p, 1e-12);
}

TEST(Comparison, PairsTheDocumentsOfEachGenre)
{
    const QString truth(13, 'F');
    const Staged staged({{"in-blog", truth, "FFFFFFFFFMFFM"},
                         {"cross-blog", truth, "MMMMMMMMMFFFM"},
                         {"in-news", "FM", "FF"},
                         {"cross-news", "FM", "FM"},
                         {"in-poem", "??", "FM"},
                         {"cross-poem", "??", "MM"}});
    const SettingComparison settings = compareSettings(staged.corpus, staged.results);
    ASSERT_THAT(settings.genres, ElementsAre("blog", "news"));
    const Comparison& blog = settings.byGenre[0];
    EXPECT_EQ(blog.onlyFirst, indices(9));
    EXPECT_THAT(blog.onlySecond, ElementsAre(9));
    EXPECT_THAT(blog.bothRight, ElementsAre(10, 11));
    EXPECT_THAT(blog.bothWrong, ElementsAre(12));
    // scipy.stats.binomtest(1, 10).pvalue, doubled by Holm for two genres
    EXPECT_NEAR(blog.p, 2 * 0.021484375, 1e-12);
    EXPECT_TRUE(blog.isSignificant());
    EXPECT_FALSE(settings.byGenre[1].isSignificant());
    EXPECT_NEAR(settings.meanDifference.value, (8.0 / 13 - 0.5) / 2, 1e-12);
}

TEST(Comparison, ResamplesWholeAuthorsWhereTheyAreKnown)
{
    const QString truth(20, 'F');
    Staged staged({{"in-blog", truth, truth}, {"cross-blog", truth, repeated({{'M', 10}, {'F', 10}})}});
    EXPECT_TRUE(compare(staged.corpus, staged.results[0], staged.results[1]).isSignificant());
    staged.corpus.columns.push_back(
        Column::fromValues("author", QStringList(10, "ann") + QStringList(14, "bea"), Job()));
    findGroups(staged.corpus, {}, false, Job());
    staged.results = evaluateSystem(staged.corpus, staged.runs, "toy");
    EXPECT_FALSE(compare(staged.corpus, staged.results[0], staged.results[1]).isSignificant());
}

} // namespace
} // namespace ductus
