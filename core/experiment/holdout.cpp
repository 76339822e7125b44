#include "core/experiment/holdout.h"

#include "core/corpus/task_design.h"
#include "core/metrics/thresholds.h"

namespace ductus {
namespace {

double temperatureFrom(const std::optional<Fitted>& holdout, const Corpus& corpus, const Task& task)
{
    std::vector<ScoredExample> examples;
    if (holdout) {
        const std::vector<int> labels = labelsAmong(holdout->scorer->classes(), corpus, task, holdout->scored);
        for (int position = 0; position < sizeOf(labels); ++position) {
            if (labels[position] >= 0)
                examples.push_back({holdout->scoresOf(holdout->scored[position]), labels[position]});
        }
    }
    return likeliestTemperature(examples);
}

/// The threshold with the best F1 on `documents`: the micro F1, or in verification the known author's.
double thresholdOn(const Selection& documents, const Fitted& fitted, const DecisionRule& rule,
                   const Corpus& corpus, const Task& task)
{
    const std::vector<int> labels = labelsAmong(fitted.scorer->classes(), corpus, task, documents);
    std::vector<Answer> answers;
    for (int position = 0; position < sizeOf(documents); ++position) {
        const std::span<const float> scores = fitted.scoresOf(documents[position]);
        answers.push_back({rule.confidence(scores), rule.proposal(scores) == labels[position]});
    }
    const int sought =
        task.kind == TaskKind::Verification ? int(std::ranges::count(labels, 0)) : sizeOf(labels);
    return bestThreshold(std::move(answers), sought);
}

} // namespace

bool needsHoldout(const Recipe& recipe, const Task& task)
{
    return recipe.training["calibrate"].toBool() || (task.kind != TaskKind::Closed && task.validation.empty());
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

DecisionRule fitDecisionRule(const Corpus& corpus, const Recipe& recipe, const Task& task, const Fitted& fitted,
                             const std::optional<Fitted>& holdout)
{
    DecisionRule rule{task.kind};
    if (recipe.training["calibrate"].toBool())
        rule.temperature = temperatureFrom(holdout, corpus, task);
    if (task.kind == TaskKind::Closed)
        return rule;
    if (!task.validation.empty())
        rule.threshold = thresholdOn(task.validation, fitted, rule, corpus, task);
    else if (holdout)
        rule.threshold = thresholdOn(holdout->scored, *holdout, rule, corpus, task);
    return rule;
}

} // namespace ductus
