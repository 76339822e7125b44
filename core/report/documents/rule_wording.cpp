#include "core/report/documents/rule_wording.h"

namespace ductus {
namespace {

/// To four significant digits, without the zeros at the end.
QString thresholdNumber(double value)
{
    const int wholeDigits = value == 0 ? 1 : int(std::floor(std::log10(std::abs(value)))) + 1;
    int decimals = std::clamp(4 - wholeDigits, 0, 8);
    for (qint64 digits = qRound64(value * std::pow(10, decimals)); decimals > 0 && digits % 10 == 0;
         digits /= 10)
        --decimals;
    return formatNumber(value, decimals);
}

QString quantityText(const Quantity& quantity)
{
    if (quantity.unit == Quantity::Share)
        return thresholdNumber(100 * quantity.value) + '%';
    const QString number = thresholdNumber(quantity.value);
    if (quantity.unit == Quantity::Plain)
        return number;
    if (quantity.unit == Quantity::Words)
        return number == u"1" ? tr("1 word") : tr("%1 words", "a threshold").arg(number);
    return number == u"1" ? tr("1 character") : tr("%1 characters", "a threshold").arg(number);
}

/// A run of characters must not pass for a word.
QString testedName(const NamedFeature& feature)
{
    static const QStringList ofCharacters{"char-ngrams", "layout-ngrams", "masked-ngrams"};
    const QString name = inQuotes(feature.name.text());
    return ofCharacters.contains(feature.family) ? tr("the characters %1").arg(name) : name;
}

QString comparisonText(const NamedFeature& feature, const Threshold& threshold, bool isAbove)
{
    const QString name = testedName(feature);
    const QString quantity = quantityText(threshold.quantity);
    const qint64 count = qRound64(threshold.quantity.value);
    if (threshold.kind == Threshold::Count && isAbove)
        return tr("has %1 at least %2 times").arg(name, formatCount(count + 1));
    if (threshold.kind == Threshold::Count)
        return count == 1 ? tr("has %1 at most once").arg(name)
                          : tr("has %1 at most %2 times").arg(name, formatCount(count));
    if (threshold.kind == Threshold::Rate)
        return (isAbove ? tr("%1 is over %2 of its %3") : tr("%1 is at most %2 of its %3"))
            .arg(name, quantity, feature.family);
    return (isAbove ? tr("%1 over %2", "a threshold") : tr("%1 at most %2"))
        .arg(threshold.kind == Threshold::TfIdf ? tr("tf-idf of %1").arg(name) : feature.name.text(), quantity);
}

/// On text, a path is mostly a long run of rare features that are lacking. What a text has says more.
std::vector<Condition> conditionsWorthSaying(const RuleClassifier& classifier, int rule)
{
    constexpr int most = 6;
    const std::vector<Condition> path = classifier.conditionsFor(rule);
    if (classifier.shape() == RuleClassifier::List)
        return path;
    const auto worth = [&](int step) { return std::pair(path[step].side == Condition::Above, step); };
    std::vector<int> steps = firstOf(descendingOrder(sizeOf(path), worth), most);
    std::ranges::sort(steps);
    std::vector<Condition> kept;
    for (const int step : steps)
        kept.push_back(path[step]);
    return kept;
}

} // namespace

QString conditionsText(const Scorer& scorer, const TestedFeatures& features,
                       const std::vector<Condition>& conditions)
{
    QStringList has;
    QStringList lacks;
    QStringList clauses;
    for (const Condition& condition : conditions) {
        const NamedFeature& feature = features.at(condition.column);
        const bool isAbove = condition.side == Condition::Above;
        if (const Threshold threshold = thresholdOf(scorer, condition); threshold.kind == Threshold::Presence)
            (isAbove ? has : lacks).append(testedName(feature));
        else
            clauses.append(comparisonText(feature, threshold, isAbove));
    }
    if (!has.isEmpty())
        clauses.prepend(tr("has %1").arg(listed(has, sizeOf(has))));
    if (!lacks.isEmpty())
        clauses.append(tr("lacks %1").arg(listed(lacks, sizeOf(lacks))));
    return clauses.join("; ");
}

QString ruleText(const Scorer& scorer, const TestedFeatures& features, int rule)
{
    const RuleClassifier& classifier = *rulesOf(scorer);
    const std::vector<Condition> said = conditionsWorthSaying(classifier, rule);
    if (said.empty())
        return rule == 0 ? tr("any text") : tr("no other rule holds");
    const QString text = conditionsText(scorer, features, said);
    const int unsaid = sizeOf(classifier.conditionsFor(rule)) - sizeOf(said);
    return unsaid == 0 ? text : text + "; " + counted(unsaid, "and %n more test", "and %n more tests");
}

QString ruleName(const RuleClassifier& classifier, int rule)
{
    const QString number = QString::number(rule + 1);
    if (classifier.shape() == RuleClassifier::List)
        return tr("rule %1").arg(number);
    return (classifier.decides(rule) ? tr("leaf %1") : tr("branch %1")).arg(number);
}

QString decidingRuleText(const Corpus& corpus, const Run& run, int fold, int rule, const Job& job)
{
    const Scorer& scorer = run.models[fold].scorer(job);
    const RuleClassifier& classifier = *rulesOf(scorer);
    const TestedFeatures features =
        featuresTested(corpus, run, fold, conditionsWorthSaying(classifier, rule), job);
    const QString name = ruleName(classifier, rule);
    return tr("Decided by %1: %2.")
        .arg(run.models.size() > 1 ? tr("%1 of fold %2").arg(name, QString::number(fold + 1)) : name,
             ruleText(scorer, features, rule));
}

} // namespace ductus
