#include "core/experiment/runner.h"
#include "core/report/results/reliability_figure.h"
#include "core/report/results/runs_sheet.h"
#include "core/report/results/validation_sentence.h"
#include "core/study/study.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

const QString blendOfTwo =
    "[[features]]\nfamily = 'word-ngrams'\n[[features]]\nfamily = 'char-ngrams'\n"
    "weighting = 'max-scaled'\n[learner]\nkind = 'blend'\n[training]\ncalibrate = true\n";

TEST(Validation, TheSentencePoolsTheModelsAndLoadsNone)
{
    const Staged staged({{"one", "FM", "FM"}});
    ductus::Run run = *staged.runs[0];
    run.recipe = blendOfTwo;
    const auto add = [&](const QString& identity, const ValidationSummary& summary) {
        run.models.emplace_back(
            identity, [](const Job&) -> ScorerPtr { throw Error("It was loaded."); },
            DecisionRule{.validation = summary});
    };
    const auto sentence = [&] {
        return validationSentence({evaluate(staged.corpus, std::make_shared<const ductus::Run>(run))});
    };
    EXPECT_EQ(sentence(), "");
    add("a", {10, 9, {}});
    EXPECT_EQ(sentence(), "toy was right in 90% of 10 answers for held-out training documents.");
    add("b", {20, 10, {0.1, 0.9, 0}});
    add("b", {20, 10, {0.1, 0.9, 0}});
    add("c", {10, 5, {0.1, 0.3, 0.6}});
    EXPECT_EQ(
        sentence(),
        "toy gave most weight to char-ngrams (60%), all families together (30%) and word-ngrams (10%), and "
        "was right in 60% of 40 answers for held-out training documents, on which it also tuned itself. These "
        "figures "
        "pool its 3 models, so a document may count in several.");
}

TEST(Validation, AStudyKeepsItWithTheRuleAndTheModelPredictsAsBefore)
{
    Study study{std::make_shared<const Corpus>(genreCorpus())};
    const Corpus& corpus = *study.corpus;
    Task task = corpus.task("cross-blog");
    task.kind = TaskKind::Open;
    const Recipe recipe = parseRecipe(
        blendOfTwo + "damp_reversals = true\ncentre_genres = true\nreject_outsiders = 0.5", "mine.toml");
    study.runs = runRecipe(corpus, recipe, {task}, {}, Job());
    const TempFolder folder;
    saveStudyAs(study, folder.path("s.ductus"), Job());
    const Study reopened = openSource(folder.path("s.ductus"), {}, Job());

    const Sheet sheet = runsSheet(*reopened.corpus, reopened.runs, {}, "mine");
    EXPECT_THAT(std::get<Remark>(sheet.blocks.at(1)).text,
                mentions("of 40 answers for held-out training documents"));
    EXPECT_EQ(std::get<Remark>(sheet.blocks.at(1)).text,
              validationSentence(evaluateSystem(corpus, study.runs, "mine")));
    const Model model = reopened.runs.at(0)->models.at(0).get(Job());
    const ductus::Run& run = *study.runs[0];
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        const Prediction prediction = model.predict(model.scorer->passage(corpus, run.documents[position]));
        EXPECT_EQ(prediction.scores[0], run.scoresAt(position)[0]);
        EXPECT_EQ(prediction.confidence, run.confidences[position]);
    }
}

TEST(Reliability, EachPointIsABinOfProbabilityAndOpensItsDocuments)
{
    const Staged staged({{"one", "FFFMMF", "FFFFMM"}});
    EXPECT_THAT(reliabilityFigures(staged.corpus, staged.results), testing::IsEmpty());
    ductus::Run run = *staged.runs[0];
    run.isCalibrated = true;
    run.scores = {1, -1, 1, -1, 1, -1, 1, -1, -1, 1, -1, 1};
    run.confidences = {1, 0.92F, 0.94F, 0.94F, 0.62F, 0.68F};
    const auto figures =
        reliabilityFigures(staged.corpus, {evaluate(staged.corpus, std::make_shared<const ductus::Run>(run))});
    ASSERT_EQ(figures.size(), 1U);
    const auto& points = std::get<XyPlot>(figures[0].plot).panels[0].points;
    ASSERT_EQ(points.size(), 2U);
    EXPECT_NEAR(points[0].x, 0.65, 1e-6);
    EXPECT_EQ(points[0].y.value, 0.5);
    EXPECT_NEAR(points[1].x, 0.95, 1e-6);
    EXPECT_EQ(points[1].y.value, 0.75);
    EXPECT_EQ(points[1].link.documents, firstOf(run.documents, 4));
    // (0.3 + 0.8) / 6
    EXPECT_THAT(figures[0].subtitle, mentions("Mean gap: 18.3 points"));
}

} // namespace
} // namespace ductus
