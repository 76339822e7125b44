#include "core/experiment/holdout.h"

#include "core/corpus/task_design.h"
#include "core/metrics/calibration.h"
#include "core/metrics/estimate.h"

namespace ductus {
namespace {

/// The label of an outsider is -1.
using Examples = std::vector<ScoredExample>;

Examples examplesIn(const Fitted& fitted, const Selection& documents, const Corpus& corpus, const Task& task)
{
    const std::vector<int> labels = labelsAmong(fitted.scorer->classes(), corpus, task, documents);
    Examples examples;
    for (int position = 0; position < sizeOf(documents); ++position)
        examples.push_back({fitted.scoresOf(documents[position]), labels[position]});
    return examples;
}

Examples ofKnownClasses(Examples examples)
{
    std::erase_if(examples, [](const ScoredExample& example) { return example.label < 0; });
    return examples;
}

/// A document plays an outsider when the score of its own class is taken away. Two classes must be left.
class SimulatedOutsiders {
public:
    /// From one in every `step` of `known`.
    SimulatedOutsiders(const Examples& known, int step)
    {
        for (int index = 0; index < sizeOf(known) && known[index].scores.size() > 2; index += step) {
            std::vector<float>& scores =
                m_scores.emplace_back(known[index].scores.begin(), known[index].scores.end());
            scores.erase(scores.begin() + known[index].label);
        }
    }

    Examples addedTo(Examples examples) const
    {
        for (const std::vector<float>& scores : m_scores)
            examples.push_back({scores, -1});
        return examples;
    }

private:
    std::vector<std::vector<float>> m_scores;
};

/// The threshold with the best F1: the micro F1, or in verification the known author's.
double thresholdOn(const Examples& examples, const DecisionRule& rule)
{
    std::vector<Answer> answers;
    for (const auto& [scores, label] : examples)
        answers.push_back({rule.confidence(scores), rule.proposal(scores) == label});
    const int sought = rule.kind == TaskKind::Verification
                           ? int(std::ranges::count(examples, 0, &ScoredExample::label))
                           : sizeOf(examples);
    return bestThreshold(std::move(answers), sought);
}

/// The threshold that rejects `share` of `outsiders`. It does not look at known authors: their margins shrink
/// when the topic changes, while an outsider's are small on any topic.
double thresholdRejecting(double share, const Examples& outsiders, const DecisionRule& rule)
{
    std::vector<double> confidences;
    for (const ScoredExample& outsider : outsiders)
        confidences.push_back(rule.confidence(outsider.scores));
    std::ranges::sort(confidences);
    return quantile(confidences, share);
}

LogisticCurve marginCurveOn(const Examples& examples, const DecisionRule& rule)
{
    std::vector<Answer> answers;
    for (const auto& [scores, label] : examples)
        answers.push_back({marginOf(scores), rule.proposal(scores) == label});
    return likeliestCurve(answers);
}

ValidationSummary validationSummary(const Examples& known, const Scorer& scorer)
{
    ValidationSummary summary{sizeOf(known)};
    for (const auto& [scores, label] : known)
        summary.correct += int(std::ranges::max_element(scores) - scores.begin() == label);
    if (const Validation* validation = scorer.classifier().validation())
        summary.viewShares = validation->viewShares;
    return summary;
}

bool rejectsOnMargin(const Recipe& recipe, const Task& task)
{
    return task.kind == TaskKind::Open && recipe.training["reject_outsiders"].toDouble() > 0;
}

} // namespace

bool givesProbabilities(const Recipe& recipe, const Task& task)
{
    return recipe.training["calibrate"].toBool() || rejectsOnMargin(recipe, task);
}

bool needsHoldout(const Recipe& recipe, const Task& task)
{
    return !recipe.learner.learner->validates &&
           (givesProbabilities(recipe, task) || (task.kind != TaskKind::Closed && task.validation.empty()));
}

std::optional<Fitted> fitOnHoldout(const Fitting& fitting, const Job& job)
{
    const Corpus& corpus = fitting.corpus;
    const Column& target = corpus.column(fitting.task.target);
    const std::vector<Fold> folds = crossValidationFolds(corpus, target, fitting.fold.training);
    if (folds.empty())
        return {};
    Fold fold = folds[0];

    const QStringList classes = classesLearned(corpus, fitting.task, fold.training);
    if (classes.size() < 2)
        return {};
    if (classes.size() >= 4) {
        std::vector<Selection> members = target.split(fold.training);
        std::erase_if(members, [](const Selection& documents) { return documents.empty(); });
        Random(defaultSeed).shuffle(members);
        for (const Selection& withheld : firstOf(members, std::max(1, sizeOf(classes) / 10)))
            fold.training = without(fold.training, withheld);
    }
    return fitAndScore({corpus, fitting.recipe, fitting.task, fitting.counted, fitting.seed, fold, fold.test},
                       job);
}

std::optional<Fitted> learnersHoldout(const Fitted& fitted, const Selection& training)
{
    const Validation* validation = fitted.scorer->classifier().validation();
    if (validation == nullptr)
        return {};
    Fitted holdout{fitted.scorer, {}, validation->scores};
    // Further rows are the test documents of self-training.
    for (const int row : validation->rows) {
        if (row < sizeOf(training))
            holdout.scored.push_back(training[row]);
    }
    return holdout;
}

LearningCurves learningCurvesOf(const Scorer& scorer, const Selection& training)
{
    const Validation* validation = scorer.classifier().validation();
    LearningCurves curves = validation != nullptr ? validation->curves : LearningCurves();
    for (LearningCurve& curve : curves) {
        std::erase_if(curve.heldOut, [&](int row) { return row >= sizeOf(training); });
        for (int& row : curve.heldOut)
            row = training[row];
    }
    return curves;
}

DecisionRule fitDecisionRule(const Corpus& corpus, const Recipe& recipe, const Task& task, const Fitted& fitted,
                             const std::optional<Fitted>& holdout)
{
    const bool validates = recipe.learner.learner->validates;
    // A holdout that only another task needed must leave no trace in this one's rule.
    const bool hasHoldout = holdout && (validates || needsHoldout(recipe, task));
    const Examples heldOut = hasHoldout ? examplesIn(*holdout, holdout->scored, corpus, task) : Examples();
    const Examples known = ofKnownClasses(heldOut);
    DecisionRule rule{.kind = task.kind, .validation = validationSummary(known, *fitted.scorer)};
    if (recipe.training["calibrate"].toBool())
        rule.temperature = likeliestTemperature(known);
    if (task.kind == TaskKind::Closed)
        return rule;

    const Examples official = examplesIn(fitted, task.validation, corpus, task);
    if (rejectsOnMargin(recipe, task)) {
        const SimulatedOutsiders simulated(known, 1);
        rule.marginCurve = marginCurveOn(official.empty() ? simulated.addedTo(known) : official, rule);
        if (const Examples outsiders = simulated.addedTo({}); official.empty() && !outsiders.empty()) {
            rule.threshold =
                thresholdRejecting(recipe.training["reject_outsiders"].toDouble(), outsiders, rule);
            return rule;
        }
    }
    // A learner's own validation withholds no class, so it has no outsiders yet.
    const SimulatedOutsiders tenth(validates ? known : Examples(), 10);
    rule.threshold = thresholdOn(official.empty() ? tenth.addedTo(heldOut) : official, rule);
    return rule;
}

} // namespace ductus
