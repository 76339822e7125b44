#include "core/analysis/explain/similar.h"
#include "core/analysis/explain/surrogate.h"
#include "core/experiment/runner.h"
#include "core/learn/elastic_net.h"
#include "core/report/diagnose/diagnosis.h"
#include "core/report/documents/annotated_document.h"
#include "tests/support/corpora.h"
#include "tests/support/diagnoses.h"
#include "tests/support/imported.h"
#include "tests/support/matchers.h"

#include <QJsonArray>

namespace ductus {
namespace {

TEST(ElasticNet, AgreesWithScikitLearn)
{
    // X by columns; ElasticNet(alpha=1.5/6, l1_ratio=1/3). The seventh row is not used.
    const SparseMatrix columns{
        7,
        {{0, 1}, {2, 1}, {4, 2}, {5, 1}, {6, 9}, {1, 1}, {2, 1}, {5, 3}, {0, 2}, {3, 1}, {5, 1}},
        {0, 5, 8, 11}};
    ElasticNet net(columns, {3, -1, 0.5, 1, 2, -2, 100}, {true, true, true, true, true, true, false});
    net.fit(0.5, 1, Job());
    EXPECT_THAT(net.weights(), testing::Pointwise(testing::DoubleNear(2e-3), {0.53497, -1.10751, 0.45596}));
    EXPECT_NEAR(net.bias(), 0.75648, 2e-3);
    net.fit(net.largestLasso() * 1.001, 1, Job());
    EXPECT_THAT(net.weights(), testing::Each(0));
}

class Surrogates : public testing::Test {
protected:
    bool hasCue(int document) const { return study.corpus->text(document).contains("zebra"); }
    RunPtr planted() const
    {
        // One answer in twenty is noise.
        return importedRun(study, "bert",
                           [&](int document) { return hasCue(document) != (document % 20 == 0); });
    }
    Diagnosis diagnosed(const RunPtr& run) const { return {study.corpus, {run}, run, "F"}; }

    Study study = studyOfRandomWords();
};

TEST_F(Surrogates, RecoverACuePlantedInTheAnswers)
{
    const Diagnosis diagnosis = diagnosed(planted());
    const QJsonValue surrogate = diagnosisJson(diagnosis, nullptr, Job())["surrogate"];
    EXPECT_GT(surrogate["fidelity"].toDouble(), 0.8);
    EXPECT_EQ(surrogate["words"][0]["word"].toString(), "zebra");
    EXPECT_GT(surrogate["words"][0]["value"].toDouble(),
              5 * std::abs(surrogate["words"][1]["value"].toDouble()));

    const Sheet sheet = causeSheet(diagnosis, {}, Job());
    EXPECT_THAT(sheet.headline,
                testing::AllOf(mentions("surrogate"), mentions("fidelity"), mentions("“zebra” for F")));
    const Table table = blockOf<Table>(sheet, "surrogate-test");
    EXPECT_THAT(table.note, mentions("fidelity"));
    EXPECT_EQ(table.rows[0].link.documents,
              where(diagnosis.run().documents, [&](int document) { return hasCue(document); }));
}

TEST_F(Surrogates, AreWithheldForRandomAnswers)
{
    for (Seed seed = 1; seed <= 5; ++seed) {
        Random random(seed);
        const RunPtr run = importedRun(study, "dice", [&](int) { return random.below(2) == 0; });
        const QJsonValue surrogate = diagnosisJson(diagnosed(run), nullptr, Job())["surrogate"];
        EXPECT_LT(surrogate["fidelity"].toDouble(), 0.3);
        EXPECT_TRUE(surrogate["words"].toArray().isEmpty());
        EXPECT_THAT(modelSheet(diagnosed(run), Job()).headline, mentions("withheld"));
        const AnnotatedDocument read = annotateDocument(*study.corpus, 150, {.run = run}, Job());
        EXPECT_FALSE(read.evidence);
        EXPECT_THAT(read.whyNot, mentions("withheld"));
    }
    const RunPtr constant = importedRun(study, "majority", [](int) { return true; });
    EXPECT_THAT(modelSheet(diagnosed(constant), Job()).headline, mentions("answers that differ"));
}

TEST_F(Surrogates, ImitateScoresWhereTheAnswersAreAllAlike)
{
    ductus::Run run = *importedRun(study, "bert", [](int) { return true; });
    for (const int document : run.documents)
        run.scores.insert(run.scores.end(), {hasCue(document) ? 0.6F : 0.9F, hasCue(document) ? 0.4F : 0.1F});
    const auto surrogate = surrogateOf(*study.corpus, run, 0, Job());
    ASSERT_TRUE(surrogate->isFaithful);
    EXPECT_EQ(surrogate->cues[0].word, "zebra");
    EXPECT_LT(surrogate->cues[0].effect, 0);
}

TEST_F(Surrogates, TintAnyTextAndSayWhatTheyAre)
{
    const AnnotatedDocument typed = annotateText(*study.corpus, "waa Zebra wbb", {.run = planted()}, Job());
    EXPECT_THAT(typed.verdict, mentions("The surrogate of bert leans to F"));
    EXPECT_THAT(typed.evidence->sum, testing::AllOf(mentions("surrogate"), mentions("fidelity")));
    EXPECT_THAT(typed.evidence->words, mentions("For F:  zebra"));
}

TEST_F(Surrogates, GiveWayToImportedAttributions)
{
    ductus::Run copy = *planted();
    const QString text = study.corpus->text(150);
    const std::vector<Token> tokens = tokenise(text);
    copy.attributions = {{150, 1, tokens[1].begin, tokens[2].end, 3}};
    const auto run = std::make_shared<const ductus::Run>(copy);
    const ShownEvidence shown = *annotateDocument(*study.corpus, 150, {.run = run}, Job()).evidence;
    EXPECT_THAT(shown.sum, mentions("Attributions for M, as imported"));
    EXPECT_THAT(firstOf(shown.contributions, 4), testing::ElementsAre(0, 1.5, 1.5, 0));
    EXPECT_EQ(annotateDocument(*study.corpus, 151, {.run = run}, Job()).evidence->source, Evidence::Surrogate);
    EXPECT_EQ(blockOf<Table>(modelSheet(diagnosed(run), Job()), "attributions-test").rows[0].cells[1].value,
              -1.5);
}

/// The words a and b have the rates ¾ and ¼ in F's text, and the reverse in M's, so their z-scores are ±1.
class DeltaByHand : public testing::Test {
protected:
    DeltaByHand()
    {
        const auto document = [](const QString& id, const QString& text, const QString& gender,
                                 const QString& set) {
            return Document{id, text, {{"gender", gender}, {"set", set}, {"file", set}}};
        };
        corpus = buildCorpus({document("1", "a a a b", "F", "training"),
                              document("2", "a b b b", "M", "training"), document("3", "a a a a", "F", "test")},
                             "gender", Job());
        corpus.tasks = {{.name = "test", .target = "gender", .folds = {{{0, 1}, {2}}}}};
    }

    RunPtr trained(const QString& learner) const
    {
        const Recipe recipe =
            parseRecipe("[[features]]\nfamily = 'word-ngrams'\nmax_n = 1\nweighting = 'relative'\n"
                        "[learner]\nkind = '" +
                            learner + "'",
                        "delta");
        return runRecipe(corpus, recipe, corpus.tasks, {}, Job())[0];
    }

    Corpus corpus;
};

TEST_F(DeltaByHand, HasExactTermsAndDistances)
{
    // The test text has z = (2, −2): Burrows's Delta is 1 to F and 3 to M, in units of the deviation.
    const RunPtr run = trained("burrows-delta");
    const Evidence evidence = evidenceFor(run->models[0].scorer(Job()), Passage(corpus, 2), 0, Job());
    ASSERT_EQ(evidence.source, Evidence::Delta);
    const double unit = evidence.deltas[0];
    EXPECT_THAT(unit, testing::AnyOf(testing::DoubleNear(1, 1e-5), testing::DoubleNear(std::sqrt(0.5), 1e-5)));
    EXPECT_NEAR(evidence.deltas[1], 3 * unit, 1e-5);
    EXPECT_THAT(evidence.contributions, testing::Each(testing::DoubleNear(unit / 8, 1e-5)));
    EXPECT_NEAR(evidence.bias, unit / 2, 1e-5);

    const Link similar = similarTrainingLink(corpus, *run, 2, corpus.text(2), Job());
    EXPECT_EQ(similar.measure, "Delta");
    EXPECT_THAT(similar.ranked(), testing::ElementsAre(0, 1));
    EXPECT_THAT(similar.measures, testing::Pointwise(testing::DoubleNear(1e-5), {unit, 3 * unit}));
}

TEST_F(DeltaByHand, ByCosineIsZeroOneWayAndTwoTheOther)
{
    const RunPtr run = trained("cosine-delta");
    const Evidence evidence = evidenceFor(run->models[0].scorer(Job()), Passage(corpus, 2), 0, Job());
    EXPECT_THAT(evidence.deltas, testing::Pointwise(testing::DoubleNear(1e-5), {0, 2}));
    EXPECT_THAT(evidence.contributions, testing::Each(testing::DoubleNear(0.125, 1e-5)));
    EXPECT_THAT(similarTrainingLink(corpus, *run, 2, corpus.text(2), Job()).measures,
                testing::Pointwise(testing::DoubleNear(1e-5), {0, 2}));
}

TEST(AnyModel, DeltasShiftAddsUp)
{
    const auto corpus = std::make_shared<const Corpus>(genreCorpus());
    for (const QString name : {"burrows-delta", "cosine-delta"}) {
        const Runs runs = runRecipe(*corpus, builtInRecipe(name), {corpus->task("cross-news")}, {}, Job());
        const Diagnosis diagnosis(corpus, runs, runs[0], "F");
        const Shift& shift = diagnosis.shift(Job());
        double sum = 0;
        for (const Shift::Group& group : shift.groups)
            sum += group.value;
        EXPECT_NEAR(sum, shift.total(), 1e-5);
        EXPECT_NEAR(shift.testMean, shift.storedTestMean, 1e-5);
        EXPECT_THAT(modelSheet(diagnosis, Job()).headline, mentions("strongest features for F"));
    }
}

TEST(AnyModel, EveryLearnerScoresTypedText)
{
    const Corpus corpus = genreCorpus();
    for (const Learner& learner : learners()) {
        Recipe recipe = builtInRecipe("ngram-svm");
        recipe.learner = LearnerChoice::withDefaults(learner);
        if (learner.onlyVerifies)
            continue;
        const RunPtr run = runRecipe(corpus, recipe, {corpus.task("in-diary")}, {}, Job())[0];
        const int document = run->documents[0];
        const AnnotatedDocument typed = annotateText(corpus, corpus.text(document), {.run = run}, Job());
        EXPECT_THAT(typed.verdict, mentions("Predicted " + run->predictionAt(0))) << learner.name.toStdString();
        EXPECT_EQ(typed.evidence->contributions.size(), corpus.tokenCounts[document]);
    }
}

TEST(AnyModel, OcclusionFindsOneWordAmongAThousand)
{
    const Corpus corpus = genreCorpus();
    const Recipe recipe =
        parseRecipe("[[features]]\nfamily = 'word-ngrams'\nmax_n = 1\n[learner]\nkind = 'neighbours'", "knn");
    const RunPtr run = runRecipe(corpus, recipe, {corpus.task("in-diary")}, {}, Job())[0];
    const QString text = QString("xy ").repeated(502) + "stanca " + QString("xy ").repeated(497);
    const Evidence evidence = evidenceFor(run->models[0].scorer(Job()), Passage(text), 0, Job());
    ASSERT_EQ(evidence.source, Evidence::Occlusion);
    EXPECT_GT(evidence.tokensAtOnce, 1);
    // Without that word the text has no neighbour, and no vote.
    EXPECT_FLOAT_EQ(evidence.contributions[502], evidence.scores[0]);
    EXPECT_EQ(std::ranges::count(evidence.contributions, 0), 999);
}

} // namespace
} // namespace ductus
