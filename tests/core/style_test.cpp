// The expected numbers are from scikit-learn 1.2 (PCA, StandardScaler) and SciPy 1.10 (zscore, pdist, linkage).
#include "core/analysis/style/pca.h"
#include "core/analysis/style/style_map.h"
#include "core/paper/figure_data.h"
#include "core/paper/stored_block.h"
#include "core/report/map/map_colours.h"
#include "core/report/map/tree_sheet.h"
#include "tests/learn/training_sets.h"
#include "tests/support/corpora.h"

namespace ductus {
namespace {

SparseMatrix matrixOf(const std::vector<std::vector<float>>& rows)
{
    return denseSet(rows, std::vector<int>(rows.size())).rows;
}

SparseMatrix sixByFive()
{
    return matrixOf(
        {{3, 0, 1, 4, 0}, {0, 2, 5, 0, 1}, {4, 1, 0, 6, 0}, {1, 3, 4, 0, 0}, {0, 0, 2, 2, 7}, {2, 1, 0, 3, 5}});
}

testing::Matcher<const std::vector<double>&> areAbout(const std::vector<double>& expected)
{
    return testing::Pointwise(testing::DoubleNear(2e-6), expected);
}

/// Each is "author:text".
Corpus authoredTexts(const QStringList& texts)
{
    std::vector<Document> documents;
    for (const QString& text : texts)
        documents.push_back(
            {QString::number(documents.size()),
             text.section(':', 1),
             {{attribute::author, text.section(':', 0, 0)}, {attribute::file, "f"}, {attribute::set, "all"}}});
    return buildCorpus(documents, attribute::author, Job());
}

TEST(Pca, IsScikitLearns)
{
    const auto [first, second] = principalComponents(sixByFive(), ColumnScaling::AsGiven, Job());
    EXPECT_THAT((std::vector{first.varianceShare, second.varianceShare}), areAbout({0.515905, 0.448775}));
    EXPECT_THAT(first.loadings, areAbout({0.445356, -0.184865, -0.544657, 0.665772, -0.166071}));
    EXPECT_THAT(first.scores, areAbout({2.712619, -4.000966, 4.84931, -3.029747, -1.662145, 1.13093}));
    EXPECT_THAT(second.scores, areAbout({-1.610825, -1.935883, -1.59248, -2.975903, 4.95771, 3.157382}));
}

TEST(Pca, OfZScoresIsScikitLearns)
{
    const auto [first, second] = principalComponents(sixByFive(), ColumnScaling::ZScores, Job());
    EXPECT_THAT((std::vector{first.varianceShare, second.varianceShare}), areAbout({0.617633, 0.312302}));
    EXPECT_THAT(second.loadings, areAbout({-0.412161, -0.454561, -0.117646, -0.09687, 0.774773}));
    EXPECT_THAT(first.scores, areAbout({1.53823, -2.358655, 2.290355, -2.13035, -0.216326, 0.876746}));
    EXPECT_THAT(second.scores, areAbout({-0.478996, -0.288872, -1.210483, -1.207177, 2.320721, 0.864806}));
}

TEST(Pca, InventsNoAxisThatTheDataLack)
{
    const auto [first, second] = principalComponents(matrixOf({{1}, {2}, {6}}), ColumnScaling::AsGiven, Job());
    EXPECT_THAT(first.scores, areAbout({-2, -1, 3}));
    EXPECT_THAT(second.scores, areAbout({0, 0, 0}));
    EXPECT_EQ(principalComponents(matrixOf({{1, 2}, {1, 2}}), ColumnScaling::ZScores, Job())[0].varianceShare,
              0);

    std::vector<float> rising(100);
    std::iota(rising.begin(), rising.end(), 1);
    const auto wide =
        principalComponents(matrixOf({rising, std::vector<float>(100)}), ColumnScaling::ZScores, Job());
    EXPECT_THAT(wide[0].scores, areAbout({10, -10}));
    EXPECT_EQ(wide[1].varianceShare, 0);
}

TEST(WardTree, OnEitherDeltaIsSciPys)
{
    const auto expectTree = [](DeltaMeasure measure, const std::vector<double>& fromFirst,
                               const std::vector<double>& heights) {
        const Distances distances = deltaDistances(sixByFive(), measure, Job());
        EXPECT_THAT(distances[0], areAbout(fromFirst));
        std::vector<std::vector<int>> children;
        std::vector<double> found;
        for (const ClusterTree::Branch& branch : wardTree(distances, Job()).branches) {
            std::ranges::sort(children.emplace_back(branch.children));
            found.push_back(branch.height);
        }
        EXPECT_EQ(children, (std::vector<std::vector<int>>{{1, 3}, {0, 2}, {4, 5}, {7, 8}, {6, 9}}));
        EXPECT_THAT(found, areAbout(heights));
    };
    expectTree(DeltaMeasure::Burrows, {0, 1.497438, 0.559461, 1.385348, 1.090772, 0.800925},
               {0.454249, 0.559461, 0.822699, 1.457654, 2.137404});
    expectTree(DeltaMeasure::Cosine, {0, 1.713987, 0.194176, 1.665705, 1.304967, 0.893274},
               {0.142992, 0.194176, 0.538821, 1.592661, 2.39779});
}

TEST(Consensus, KeepsTheBranchesOfMoreThanHalfOfTheTrees)
{
    const ClusterTree pairs{4, {{{0, 1}, 1}, {{2, 3}, 2}, {{4, 5}, 5}}};
    const ClusterTree ladder{4, {{{0, 1}}, {{4, 2}}, {{5, 3}}}};
    EXPECT_EQ(newickOf(pairs, NewickDetail::Lengths),
              "((0:1.000000,1:1.000000):4.000000,(2:2.000000,3:2.000000):3.000000);");
    EXPECT_EQ(newickOf(majorityConsensus({pairs, ladder}), NewickDetail::Support), "((0,1)1.00,2,3);");
    EXPECT_EQ(newickOf(majorityConsensus({pairs, ladder, pairs}), NewickDetail::Support),
              "((0,1)1.00,(2,3)0.67);");
}

TEST(StyleTrees, CountLettersOnlyAndCull)
{
    const Corpus corpus = authoredTexts({"A:the the cat, 12!", "A:the the cat dog", "B:the of of b2b"});
    const auto wordsWith = [&](const TreeOptions& options) {
        return clusterDocuments(corpus, corpus.all(), options, Job()).wordCounts.back();
    };
    EXPECT_EQ(wordsWith({}), 4);
    EXPECT_EQ(wordsWith({.lettersOnly = false}), 8);
    EXPECT_EQ(wordsWith({.culling = 66}), 2);
    EXPECT_EQ(wordsWith({.culling = 67}), 1);
    EXPECT_EQ(wordsWith({.words = 3}), 3);
}

TEST(StyleTrees, CountNeighboursOnlyWhereOneOfTheClassCouldBeOne)
{
    const Corpus corpus =
        authoredTexts({"A:a a a b", "A:a a a a b", ":a a a b", "B:c c c b", "B:d d d b", "C:d d d d b"});
    const StyleTree tree = clusterDocuments(corpus, corpus.all(), {}, Job());
    EXPECT_THAT(neighboursIn(corpus, tree).comparable, testing::ElementsAre(0, 1, 3, 4));
    EXPECT_THAT(neighboursIn(corpus, tree).besideClass, testing::IsSupersetOf({0, 1}));
    EXPECT_THAT(neighboursIn(corpus, tree).besideClass, testing::Not(testing::Contains(4)));
    const Block figure = treeSheet(corpus, tree, TreeView::Tree, {}).blocks[0];
    EXPECT_EQ(blockJson(blockFromJson(blockJson(figure))), blockJson(figure));
    EXPECT_EQ(dataOf(std::get<Figure>(figure)).rows.size(), 11U);
}

TEST(StyleTrees, DoNotTakeUncutTextsForOneWork)
{
    Corpus corpus = authoredTexts({"A:a a a b", "A:a a a a b", "B:c c c b", "B:c c c c b"});
    corpus.reading.sampleWords = 4;
    corpus.columns.push_back(Column::fromValues(attribute::work, {"novel", "novel", "", ""}, Job()));
    const TreeNeighbours found = neighboursIn(corpus, clusterDocuments(corpus, corpus.all(), {}, Job()));
    EXPECT_THAT(found.besideClass, testing::ElementsAre(0, 1, 2, 3));
    EXPECT_THAT(found.besideGroup, testing::ElementsAre(0, 1));
}

TEST(StyleTrees, OfTooManyOrTooFewAreRefused)
{
    const Corpus corpus = authoredTexts(QStringList(maxTreeDocuments + 1, "A:word"));
    EXPECT_TRUE(failsWith("Choose fewer", [&] { clusterDocuments(corpus, corpus.all(), {}, Job()); }));
    EXPECT_TRUE(failsWith("at least two", [&] { clusterDocuments(corpus, {0}, {}, Job()); }));
    EXPECT_TRUE(failsWith("no difference", [&] { mapDocuments(corpus, corpus.all(), {}, Job()); }));
}

TEST(StyleMaps, NameTheFeaturesAtEachEnd)
{
    const Corpus corpus =
        authoredTexts({"A:upon upon the", "A:upon upon upon the", "B:whilst the", "B:whilst whilst the"});
    const StyleMap map = mapDocuments(corpus, corpus.all(), {}, Job());
    const StyleMap::Component& axis = map.axes[0];
    const bool isOnTheRight = axis.positions[0] > 0;
    EXPECT_EQ((isOnTheRight ? axis.drivers.front() : axis.drivers.back()).name, "upon");
    EXPECT_EQ((isOnTheRight ? axis.drivers.back() : axis.drivers.front()).name, "whilst");
    EXPECT_THAT((isOnTheRight ? axis.drivers.front() : axis.drivers.back()).documents, testing::ElementsAre(1));
}

TEST(StyleMaps, SayHowMuchOfTheSpreadIsBetweenClasses)
{
    const Corpus corpus = authoredTexts({"A:x", "A:x", "B:x", "B:x"});
    StyleMap map{corpus.all()};
    map.axes[0].positions = {0, 2, 6, 8};
    map.axes[1].positions = {0, 0, 0, 0};
    EXPECT_NEAR(spreadExplainedBy(corpus.classes(), map), 1 - (4 / 2.0) / (40 / 3.0), 1e-12);
    EXPECT_FALSE(isDefined(spreadExplainedBy(corpus.column(attribute::set), map)));
}

TEST(StyleMaps, AreTheSameAtAnyThreadCount)
{
    const Corpus corpus = genreCorpus();
    const auto positions = [&](int threads) {
        return mapDocuments(corpus, corpus.all(), {"char-ngrams"}, Job(threads)).axes[1].positions;
    };
    EXPECT_EQ(positions(1), positions(4));
}

TEST(StyleMaps, ByErrorsShowOnlyWhatWasTested)
{
    const Staged staged({{"in-blog", "FFMM", "FMMM"}});
    const Colouring colouring = colouringByErrors(staged.corpus, staged.corpus.all(), staged.runs);
    ASSERT_EQ(colouring.members.size(), 2U);
    EXPECT_EQ(colouring.members[0].documents.size(), 3U);
    EXPECT_EQ(colouring.members[1].documents, staged.results[0].errors());
    EXPECT_TRUE(
        failsWith("no errors to show", [&] { colouringByErrors(staged.corpus, staged.corpus.all(), {}); }));
}

TEST(DeltaByNearestText, FindsTheTextThatTheMeanOfItsClassHides)
{
    const TrainingSet training = denseSet({{0}, {10}, {7}, {7}}, {0, 0, 1, 1});
    const auto byText = fitted("burrows-delta", training, {{"nearest", "text"}});
    // The standard deviation is the root of 13.5. Each score is half the difference between the two Deltas.
    EXPECT_NEAR(scoresFor(*byText, {9})[0], (2 - 1) / std::sqrt(13.5) / 2, 1e-6);
    EXPECT_NEAR(scoresFor(*fitted("burrows-delta", training), {9})[0], (2 - 4) / std::sqrt(13.5) / 2, 1e-6);
    NamedBlobs blobs;
    byText->save(blobs);
    EXPECT_EQ(allScores(*learnerNamed("burrows-delta").load(blobs, 1, 2, Job()), training),
              allScores(*byText, training));
}

TEST(NormalisedDelta, IsWhatNumPyMakesOfItsDefinition)
{
    const TrainingSet training{
        .rows = sixByFive(), .labels = {0, 1, 0, 1, 1, 1}, .classCount = 2, .familyStarts = {0, 2}};
    EXPECT_NEAR(scoresFor(*fitted("normalised-delta", training), {3, 1, 0, 5, 1})[0], 2.638599, 1e-5);
}

} // namespace
} // namespace ductus
