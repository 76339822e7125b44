#include "core/analysis/attribution/rolling_attribution.h"
#include "core/analysis/attribution/trial_outcomes.h"
#include "core/report/attribute/attribute_json.h"
#include "core/report/attribute/verdict_wording.h"
#include "tests/support/matchers.h"
#include "tests/support/writers.h"

namespace ductus {
namespace {

AuthorshipCasePtr caseAmong(Corpus corpus, const QStringList& texts, const CaseSettings& settings = {},
                            int threads = 0)
{
    std::vector<QuestionedText> questioned;
    for (const QString& text : texts)
        questioned.push_back({"q", "q", text});
    return std::make_shared<const AuthorshipCase>(std::make_shared<const Corpus>(std::move(corpus)), questioned,
                                                  settings, Job(threads));
}

Corpus writersCorpus(int writers)
{
    return buildCorpus(writerDocuments(writers), attribute::author, Job());
}

TEST(ScoreFusion, MatchesLogisticRegression)
{
    const std::vector<ScoredChoice> choices{{{2, 1}, 0}, {{1, 3}, 0}, {{3, 2}, 0}, {{0, 2}, 1},
                                            {{1, 0}, 0}, {{0, 1}, 1}, {{2, 0}, 1}, {{-1, 1}, 1}};
    // From scikit-learn, on standardised columns with C = 1 / (8 · 0.1).
    const ScoreFusion fusion = fitFusion(choices, 2, 0.1);
    EXPECT_NEAR(fusion.weights[0], 0.813211, 1e-4);
    EXPECT_NEAR(fusion.weights[1], 0.428242, 1e-4);
    EXPECT_NEAR(fusion.bias, -1.333807, 1e-4);
}

TEST(ScoreFusion, AScoreThatMisleadsGetsNoWeight)
{
    // The first column picks the chosen option three times in four, and the second does the opposite.
    const std::vector<ScoredChoice> choices{{{1, 0, 0, 1}, 0, 3}, {{1, 0, 0, 1}, 1, 1}};
    const ScoreFusion fusion = fitFusion(choices, 2, 0);
    EXPECT_NEAR(fusion.weights[0], std::log(3), 1e-3);
    EXPECT_EQ(fusion.weights[1], 0);
}

TEST(WordRates, ScoresAreNegativeBinomialRatios)
{
    const TrainingSet training{
        .rows = {1, {{0, 8}, {0, 2}}, {0, 1, 2}}, .labels = {0, 1}, .classCount = 2, .groups = {0, 1}};
    // From scipy.stats.nbinom, with the rates and dispersions worked out by hand.
    EXPECT_THAT(
        WordRates(training, {100, 100}).scores({{{0, 5}}}, 50, Job())[0],
        testing::ElementsAre(testing::DoubleNear(0.437861, 1e-5), testing::DoubleNear(-0.924192, 1e-5)));
}

TEST(Cllr, IsTheMeanOfBothSides)
{
    const std::vector<SuspectTrial> trials{{0, 0, true, 1}, {0, 0, true, 0}, {0, 0, false, -2}};
    EXPECT_NEAR(costOfRatios(trials), ((std::log2(1.1) + 1) / 2 + std::log2(1.01)) / 2, 1e-12);
    EXPECT_FALSE(isDefined(costOfRatios({{0, 0, true, 1}})));
}

TEST(Attribution, NamesACandidateButTrustsNoOutsiderOrScrap)
{
    const AuthorshipCasePtr found = caseAmong(
        writersCorpus(6), {proseBy(2, 400, 99), proseBy(2, 400, 99) + "\n\nYours,\nWriter4", proseBy(2, 20, 99),
                           QString("uno due tre quattro cinque sei sette otto. ").repeated(40),
                           proseBy(11, 400, 99), proseBy(12, 400, 99), proseBy(13, 400, 99)});
    const std::vector<TextVerdict>& verdicts = found->verdicts();
    EXPECT_EQ(answerTitle(*found, verdicts[0].answer), "Writer2");
    EXPECT_EQ(verdicts[0].validation->words, 300);
    const std::vector<double>& chances = verdicts[0].answer.probabilities;
    EXPECT_NEAR(std::accumulate(chances.begin(), chances.end(), 0.0), 1, 1e-9);
    EXPECT_LT(verdicts[0].answer.probability, 1 - 1.0 / 50) << "48 texts cannot show more";
    EXPECT_EQ(verdicts[1].answer.probabilities, chances);
    EXPECT_EQ(verdicts[2].answer.obstacle, AuthorAnswer::TooShort);
    EXPECT_EQ(verdicts[3].answer.obstacle, AuthorAnswer::UnlikeKnownTexts);
    for (const TextVerdict& outsider : std::span(verdicts).subspan(4))
        EXPECT_TRUE(outsider.answer.kind != AuthorAnswer::Author ||
                    outsider.answer.probability < confidentProbability)
            << outsider.answer.probability;
}

TEST(Attribution, WorksStayTogetherInValidation)
{
    // Each work has its own habits, and its author none: only a leak could find the author.
    std::vector<Document> documents = writerDocuments(4);
    std::vector<int> works;
    for (int index = 0; index < sizeOf(documents); ++index) {
        works.push_back(index / 2);
        documents[index].text = proseBy(works.back(), 320, index);
    }
    Corpus corpus = buildCorpus(documents, attribute::author, Job());
    const auto shareFound = [&] {
        const AuthorshipCasePtr found = caseAmong(corpus, {proseBy(0, 320, 99)});
        return TrialOutcomes(*found->verdicts()[0].validation).byMethod[ByWordRates].value();
    };
    EXPECT_GT(shareFound(), 0.6);
    corpus.groups.numbers = works;
    EXPECT_LT(shareFound(), 0.45);
}

TEST(Attribution, AKnownTextThatHoldsTheQuestionedOneIsLeftOut)
{
    const AuthorshipCasePtr found = caseAmong(writersCorpus(3), {proseBy(1, 200, 3)});
    EXPECT_EQ(positionIn(found->material().documents(), 11), -1);
    ASSERT_EQ(caseCautions(*found, 0).size(), 1);
    EXPECT_THAT(caseCautions(*found, 0)[0].caption, mentions("left out: db"));
}

TEST(Attribution, SaysWhatItCannotTest)
{
    const QStringList text{proseBy(1, 300, 99)};
    const AuthorshipCasePtr ofTwo = caseAmong(writersCorpus(2), text);
    EXPECT_EQ(caseCautions(*ofTwo, 0).at(0).detail, "closed-set");
    EXPECT_EQ(answerTitle(*ofTwo, ofTwo->verdicts()[0].answer), "Writer1");
    EXPECT_NEAR(ofTwo->verdicts()[0].answer.probabilities.back(), 0.25, 1e-9);
    const auto obstacle = [&](const CaseSettings& settings) {
        return caseAmong(writersCorpus(5), text, settings)->verdicts()[0].answer.obstacle;
    };
    EXPECT_EQ(obstacle({.known = Selection{0, 8, 16}}), AuthorAnswer::TooFewKnownTexts);
    EXPECT_EQ(obstacle({.suspect = "Writer1"}), AuthorAnswer::TooFewReferenceAuthors);
    EXPECT_TRUE(failsWith("at least two authors", [&] { obstacle({.known = Selection{0, 1}}); }));
    EXPECT_TRUE(failsWith("Did you mean", [&] { obstacle({.suspect = "Writr1"}); }));
}

TEST(Attribution, ASuspectsRatioStaysWithinTheTrials)
{
    const AuthorshipCasePtr found =
        caseAmong(writersCorpus(6), {proseBy(1, 320, 99), proseBy(4, 320, 99)}, {.suspect = "Writer1"});
    EXPECT_EQ(found->verdicts()[0].answer.kind, AuthorAnswer::Author);
    EXPECT_EQ(found->verdicts()[1].answer.kind, AuthorAnswer::SomeoneElse);
    const LengthValidation& validation = *found->verdicts()[0].validation;
    EXPECT_LT(validation.cllr, 0.5);
    Likeness extreme = found->verdicts()[0].likeness;
    extreme.scores[1][ByWordRates] += 1000;
    EXPECT_DOUBLE_EQ(validation.didSuspectWrite(extreme, 1).log10Ratio, std::log10(48));
}

TEST(Attribution, DoesNotDependOnThreads)
{
    const auto json = [](int threads) {
        return attributionJson(*caseAmong(writersCorpus(4), {proseBy(1, 120, 99)}, {}, threads), {});
    };
    EXPECT_EQ(json(1), json(4));
}

TEST(RollingAttribution, FindsTheSeamOfASpliceAndNoneElsewhere)
{
    const AuthorshipCasePtr found =
        caseAmong(writersCorpus(4), {proseBy(0, 900, 98) + ' ' + proseBy(3, 700, 99), proseBy(2, 1600, 99)});
    const RollingAttribution splice = rollAlong(*found, 0, 0, Job());
    ASSERT_EQ(splice.stretches.size(), 2);
    EXPECT_EQ(splice.stretches[0].author, 0);
    EXPECT_EQ(splice.stretches[1].author, 3);
    EXPECT_NEAR(splice.stretches[1].firstWord, 900, 150);
    EXPECT_TRUE(found->verdicts()[0].isMixed);
    EXPECT_EQ(rollAlong(*found, 1, 0, Job()).stretches.size(), 1);
    EXPECT_FALSE(found->verdicts()[1].isMixed);
}

TEST(RollingAttribution, AChangeMustPayItsCost)
{
    const std::vector<std::vector<double>> scores{{3, 0}, {0, 1}, {3, 0}, {0, 2}, {0, 2}};
    EXPECT_THAT(steadiestPath(scores, 2), testing::ElementsAre(0, 0, 0, 1, 1));
    EXPECT_THAT(steadiestPath(scores, 0.1), testing::ElementsAre(0, 1, 0, 1, 1));
}

} // namespace
} // namespace ductus
