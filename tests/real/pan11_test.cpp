#include "core/experiment/runner.h"
#include "tests/support/corpora.h"
#include "tests/support/real_corpora.h"

namespace ductus {
namespace {

using RealPan11 = RealCorpora;

TEST_F(RealPan11, EveryDocumentArrivesWithItsAuthor)
{
    const CorpusPtr corpus = corpusAt(realPath("pan11"));
    EXPECT_EQ(corpus->size(), 20'765);
    EXPECT_THAT(corpus->warnings, testing::IsEmpty());
    EXPECT_EQ(valuesOf(*corpus, "author").count(QString()), 0);

    using DocumentsAndAuthors = std::map<QString, std::pair<int, int>>;
    DocumentsAndAuthors found;
    const Column& sets = corpus->column("set");
    for (const Selection& set : sets.split(corpus->all()))
        found[sets.valueOf(set[0])] = {sizeOf(set), sizeOf(corpus->classes().valuesIn(set))};
    EXPECT_EQ(found, (DocumentsAndAuthors{{"LargeTrain", {9337, 72}},
                                          {"LargeValid", {1298, 66}},
                                          {"LargeValid+", {1440, 86}},
                                          {"LargeTest", {1300, 64}},
                                          {"LargeTest+", {1416, 87}},
                                          {"SmallTrain", {3001, 26}},
                                          {"SmallValid", {518, 23}},
                                          {"SmallValid+", {601, 43}},
                                          {"SmallTest", {495, 23}},
                                          {"SmallTest+", {634, 45}},
                                          {"Verify1Train", {42, 1}},
                                          {"Verify1Valid+", {104, 24}},
                                          {"Verify1Test+", {92, 22}},
                                          {"Verify2Train", {55, 1}},
                                          {"Verify2Valid+", {95, 21}},
                                          {"Verify2Test+", {101, 23}},
                                          {"Verify3Train", {47, 1}},
                                          {"Verify3Valid+", {100, 23}},
                                          {"Verify3Test+", {89, 22}}}));
    EXPECT_EQ(
        std::ranges::count_if(textsOf(*corpus), [](const QString& text) { return text.size() > 1'000'000; }),
        2);
}

TEST_F(RealPan11, ASingleTestFileFindsItsGroundTruthAmongTheOthers)
{
    EXPECT_EQ(corpusAt(realPath("pan11/pan11-corpus-test/SmallTest.xml"))->classes().values.size(), 23);
}

TEST_F(RealPan11, TheBaselineReachesTheReference)
{
    const CorpusPtr corpus = corpusAt(realPath("pan11"));
    const Runs runs = runRecipe(*corpus, builtInRecipe("ngram-svm"),
                                {corpus->task("LargeTest"), corpus->task("SmallTest")}, {}, Job());
    // The same recipe in scikit-learn 1.2.
    EXPECT_GE(evaluate(*corpus, runs[0]).scores.micro.f1, 0.744 - 0.02);
    EXPECT_GE(evaluate(*corpus, runs[1]).scores.micro.f1, 0.774 - 0.02);
    EXPECT_EQ(evaluate(*corpus, runs[0]).scores.macroClasses, 64);
}

} // namespace
} // namespace ductus
