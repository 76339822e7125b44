#include "core/analysis/explain/rule_coverage.h"

#include "core/analysis/explain/evidence.h"
#include "core/experiment/fitting.h"

#include <set>

namespace ductus {
namespace {

std::vector<int> decidingRules(const Corpus& corpus, const Scorer& scorer, const Selection& documents,
                               const Job& job)
{
    scorer.weigher().prepare(corpus, documents, job);
    std::vector<int> rules(documents.size());
    job.forEach(sizeOf(documents), [&](int position) {
        if (position % 64 == 0)
            job.report(tr("Applying the rules"), position, sizeOf(documents));
        rules[position] =
            rulesOf(scorer)->ruleFor(scorer.weigher().row(scorer.passage(corpus, documents[position])));
    });
    return rules;
}

/// Every document that a rule decides gets the same.
Prediction predictionBy(int rule, const Model& model)
{
    std::vector<float> scores = rulesOf(*model.scorer)->scoresOf(rule);
    for (int label = 0; label < sizeOf(scores); ++label)
        scores[label] += model.scorer->offset(label);
    return model.decide(std::move(scores));
}

} // namespace

const RuleClassifier* rulesOf(const Scorer& scorer)
{
    return dynamic_cast<const RuleClassifier*>(&scorer.classifier());
}

bool hasRules(const Run& run, const Job& job)
{
    return !run.models.empty() && rulesOf(run.models[0].scorer(job)) != nullptr;
}

Threshold thresholdOf(const Scorer& scorer, const Condition& condition)
{
    const Vocabulary::Block& block = scorer.vocabulary().blocks[blockOfColumn(scorer, condition.column)];
    const int feature = condition.column - block.firstColumn;
    double value =
        condition.threshold / (double(block.weight) * (block.scales.empty() ? 1 : block.scales[feature]));
    if (block.weighting == Weighting::ZScore) {
        const double mean = block.means[feature];
        const double deviation = block.deviations[feature];
        value = mean + value * std::sqrt(sizeOf(block.keys)) * deviation;
        if (std::abs(value) < 1e-5 * (std::abs(mean) + deviation))
            value = 0;
    }
    if (block.choice.family->measures) {
        const auto* units = dynamic_cast<const MeasureUnits*>(&scorer.weigher().extractorOf(condition.column));
        return {Threshold::Measure,
                units != nullptr ? units->quantityOf(block.keys[feature], value) : Quantity{value}};
    }
    if (value == 0 || block.weighting == Weighting::Presence)
        return {Threshold::Presence};
    if (block.weighting == Weighting::Count)
        return {Threshold::Count, {std::round(value)}};
    if (block.weighting == Weighting::Relative || block.weighting == Weighting::ZScore)
        return {Threshold::Rate, {value, Quantity::Share}};
    return {Threshold::TfIdf, {value}};
}

TestedFeatures featuresTested(const Corpus& corpus, const Run& run, int fold,
                              const std::vector<Condition>& conditions, const Job& job)
{
    const Scorer& scorer = run.models[fold].scorer(job);
    const Selection& training = run.task.folds[fold].training;
    TestedFeatures features;
    std::set<int> examples;
    for (const Condition& condition : conditions) {
        features[condition.column];
        if (const int row = rulesOf(scorer)->exampleOf(condition.column); row >= 0 && row < sizeOf(training))
            examples.insert(training[row]);
    }
    // The rows are no longer the model's if documents have been excluded since.
    for (const Selection& documents : {Selection(examples.begin(), examples.end()), training}) {
        std::vector<int> unnamed;
        for (const auto& [column, feature] : features) {
            if (feature.family.isEmpty())
                unnamed.push_back(column);
        }
        if (unnamed.empty())
            break;
        const std::vector<NamedFeature> named = nameFeatures(corpus, scorer, unnamed, documents, job);
        for (int index = 0; index < sizeOf(unnamed); ++index)
            features[unnamed[index]] = named[index];
    }
    for (auto& [column, feature] : features) {
        if (!feature.family.isEmpty())
            continue;
        feature.family = scorer.weigher().familyOf(column);
        feature.name = [&family = feature.family] { return tr("unknown feature of %1").arg(family); };
    }
    return features;
}

RuleCoverage ruleCoverageOf(const Corpus& corpus, const Run& run, int fold, const Job& job)
{
    const Model model = run.models[fold].get(job);
    const RuleClassifier& classifier = *rulesOf(*model.scorer);
    const QStringList& classes = model.scorer->classes();
    RuleCoverage coverage{model.scorer};
    std::vector<Condition> conditions;
    std::vector<float> firstScores;
    for (int rule = 0; rule < sizeOf(classifier.rules()); ++rule) {
        job.throwIfCancelled();
        const Prediction prediction = predictionBy(rule, model);
        const bool rejects = prediction.answer < 0;
        coverage.rules.push_back(
            {rejects ? model.rule.proposal(prediction.scores) : prediction.answer, rejects});
        firstScores.push_back(prediction.scores[0]);
        std::ranges::copy(classifier.rules()[rule].conditions, std::back_inserter(conditions));
    }
    coverage.features = featuresTested(corpus, run, fold, conditions, job);

    const Selection& training = run.task.folds[fold].training;
    const std::vector<int> labels = labelsAmong(classes, corpus, run.task, training);
    const std::vector<int> ofTraining = decidingRules(corpus, *model.scorer, training, job);
    for (int position = 0; position < sizeOf(training); ++position) {
        for (int rule = ofTraining[position]; rule >= 0; rule = classifier.parentOf(rule)) {
            coverage.rules[rule].training.push_back(training[position]);
            if (labels[position] == coverage.rules[rule].label)
                coverage.rules[rule].ofClass.push_back(training[position]);
        }
    }
    const Selection test = intersected(run.task.folds[fold].test, run.documents);
    const std::vector<int> ofTest = decidingRules(corpus, *model.scorer, test, job);
    const auto first = run.classes.indexOf(classes[0]);
    for (int position = 0; position < sizeOf(test); ++position) {
        for (int rule = ofTest[position]; rule >= 0; rule = classifier.parentOf(rule))
            coverage.rules[rule].test.push_back(test[position]);
        if (!matchesStoredScore(firstScores[ofTest[position]],
                                run.scoresAt(positionIn(run.documents, test[position]))[first]))
            coverage.changed.push_back(test[position]);
    }
    return coverage;
}

} // namespace ductus
