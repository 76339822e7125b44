#include "core/experiment/decision_rule.h"

#include "core/corpus/task_design.h"
#include "core/metrics/thresholds.h"

namespace ductus {
namespace {

/// Turns one document's scores into the class that is proposed and the confidence in it.
struct DecisionRule {
    TaskKind kind = TaskKind::Closed;
    double temperature = undefined; ///< Undefined unless confidences are probabilities.

    int proposal(std::span<const float> scores) const
    {
        return kind == TaskKind::Verification ? 0 : int(std::ranges::max_element(scores) - scores.begin());
    }

    float confidence(std::span<const float> scores) const
    {
        const int label = proposal(scores);
        return isDefined(temperature) ? float(probabilityOf(scores, label, temperature)) : scores[label];
    }
};

double temperatureFrom(const std::optional<Fitted>& holdout, const Corpus& corpus, const Task& task)
{
    std::vector<ScoredExample> examples;
    if (holdout) {
        const std::vector<int> labels = labelsAmong(holdout->model->classes(), corpus, task, holdout->scored);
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
    const std::vector<int> labels = labelsAmong(fitted.model->classes(), corpus, task, documents);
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

void decide(Run& run, const Selection& test, const Corpus& corpus, const Fitted& fitted,
            const std::optional<Fitted>& holdout)
{
    const Task& task = run.task;
    const DecisionRule rule{task.kind, run.isCalibrated ? temperatureFrom(holdout, corpus, task) : undefined};
    double threshold = undefined;
    if (task.kind != TaskKind::Closed) {
        if (!task.validation.empty())
            threshold = thresholdOn(task.validation, fitted, rule, corpus, task);
        else if (holdout)
            threshold = thresholdOn(holdout->scored, *holdout, rule, corpus, task);
        if (task.folds.size() == 1)
            run.threshold = threshold;
    }

    std::vector<int> runClassOf;
    for (const QString& label : fitted.model->classes())
        runClassOf.push_back(int(run.classes.indexOf(label)));
    for (const int document : test) {
        const std::span<const float> scores = fitted.scoresOf(document);
        const std::size_t position = positionIn(run.documents, document);
        for (int label = 0; label < sizeOf(scores); ++label)
            run.scores[position * run.classes.size() + runClassOf[label]] = scores[label];
        run.confidences[position] = rule.confidence(scores);
        const bool fallsShort = run.confidences[position] < threshold;
        if (fitted.model->classifier().withholdsAnswer(scores))
            run.predicted[position] = noAnswer;
        else if (task.kind == TaskKind::Verification)
            run.predicted[position] = (isDefined(threshold) ? fallsShort : scores[0] <= scores[1]) ? 1 : 0;
        else
            run.predicted[position] = fallsShort ? someoneElse : runClassOf[rule.proposal(scores)];
    }
}

} // namespace ductus
