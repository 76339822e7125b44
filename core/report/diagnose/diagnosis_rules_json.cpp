#include "core/analysis/explain/rule_coverage.h"
#include "core/report/blocks/json.h"
#include "core/report/diagnose/diagnosis_rules.h"
#include "core/report/documents/rule_wording.h"

namespace ductus {
namespace {

QJsonArray conditionsJson(const RuleCoverage& coverage, const std::vector<Condition>& conditions)
{
    static const QStringList kinds{"presence", "count", "rate", "measure", "tf-idf"};
    QJsonArray all;
    for (const Condition& condition : conditions) {
        const NamedFeature& feature = coverage.features.at(condition.column);
        const Threshold threshold = thresholdOf(*coverage.scorer, condition);
        all.append(QJsonObject{{"family", feature.family},
                               {"feature", feature.name.text()},
                               {"of", kinds[threshold.kind]},
                               {"operator", condition.side == Condition::Above ? ">" : "<="},
                               {"threshold", jsonNumber(threshold.quantity.value)},
                               {"text", conditionsText(*coverage.scorer, coverage.features, {condition})}});
    }
    return all;
}

QJsonObject ruleJson(const Result& result, const Selection& errors, const RuleCoverage& coverage, int rule)
{
    const RuleClassifier& classifier = coverage.classifier();
    const RuleCoverage::Covered& covered = coverage.rules[rule];
    const QString& label = coverage.scorer->classes()[covered.label];
    const int parent = classifier.parentOf(rule);
    return {{"number", rule + 1},
            {"parent", parent < 0 ? QJsonValue() : parent + 1},
            {"conditions", conditionsJson(coverage, classifier.rules()[rule].conditions)},
            {"class", label},
            {"answer", !classifier.decides(rule) ? QJsonValue() : (covered.rejects ? outsiderClass : label)},
            {"training", sizeOf(covered.training)},
            {"of_class", sizeOf(covered.ofClass)},
            {"test", sizeOf(covered.test)},
            {"right", result.hasGold() ? sizeOf(without(covered.test, errors)) : QJsonValue()}};
}

} // namespace

QJsonArray rulesJson(const Diagnosis& diagnosis, const Job& job)
{
    const Result& result = diagnosis.result();
    const Selection errors = result.hasGold() ? result.errors() : Selection();
    QJsonArray models;
    for (int fold = 0; fold < sizeOf(diagnosis.run().models); ++fold) {
        const RuleCoverage& coverage = diagnosis.ruleCoverage(fold, job);
        QJsonArray rules;
        for (int rule = 0; rule < sizeOf(coverage.rules); ++rule)
            rules.append(ruleJson(result, errors, coverage, rule));
        models.append(
            QJsonObject{{"fold", fold + 1},
                        {"shape", coverage.classifier().shape() == RuleClassifier::Tree ? "tree" : "list"},
                        {"matches_stored_scores", coverage.changed.empty()},
                        {"rules", rules}});
    }
    return models;
}

} // namespace ductus
