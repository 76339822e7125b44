#include "core/learn/rule_model.h"

#include "core/corpus/selection.h"
#include "core/learn/stored.h"

#include <map>

namespace ductus {
namespace {

std::vector<float> smoothedLogOdds(const std::vector<double>& weights)
{
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    const double added = 2.0 / sizeOf(weights);
    std::vector<float> scores;
    for (const double weight : weights)
        scores.push_back(float(std::log(weight + added) - std::log(total - weight + 2 - added)));
    return scores;
}

} // namespace

std::vector<Condition> withoutImplied(const std::vector<Condition>& conditions)
{
    std::vector<Condition> kept;
    std::map<std::pair<int, Condition::Side>, int> places;
    for (const Condition& condition : conditions) {
        const auto [place, isNew] = places.try_emplace({condition.column, condition.side}, sizeOf(kept));
        if (isNew)
            kept.push_back(condition);
        else if (kept[place->second].holdsFor(condition.threshold))
            kept[place->second] = condition;
    }
    return kept;
}

RuleClassifier::RuleClassifier(Shape shape, std::vector<Rule> rules, const TrainingSet& training,
                               const Job& job)
    : m_shape(shape), m_rules(std::move(rules)), m_weights{training.classCount}
{
    index();
    std::vector<std::map<int, double>> weights(m_rules.size());
    std::vector<float> highest(m_columns.size(), std::numeric_limits<float>::lowest());
    m_examples.resize(m_columns.size());
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        job.throwIfCancelled();
        weights[ruleFor(training.rows.row(row))][training.labels[row]] += training.weightOf(row);
        for (const auto [column, value] : training.rows.row(row)) {
            if (const int place = positionIn(m_columns, column); place >= 0 && value > highest[place]) {
                highest[place] = value;
                m_examples[place] = row;
            }
        }
    }
    for (const std::map<int, double>& ofRule : weights) {
        for (const auto& [label, weight] : ofRule)
            m_weights.entries.push_back({label, float(weight)});
        m_weights.endRow();
    }
}

RuleClassifier::RuleClassifier(Shape shape, const NamedBlobs& blobs, int columnCount, int classCount)
    : m_shape(shape), m_weights(storedMatrix(blobs, "learner/weights", classCount))
{
    const int count = m_weights.rowCount();
    requireIntact(count > 0 &&
                  std::ranges::all_of(m_weights.entries, [](Entry entry) { return entry.value >= 0; }));
    const std::vector<int> ends = storedArray<int>(blobs, "learner/ends", count);
    const std::vector<int> lengths = storedArray<int>(blobs, "learner/lengths", count);
    const std::vector<Condition> conditions = arrayFrom<Condition>(blobs["learner/conditions"]);
    for (const auto& [column, threshold, side] : conditions)
        requireIntact(column >= 0 && column < columnCount && std::isfinite(threshold) &&
                      (side == Condition::AtMost || side == Condition::Above));
    auto next = conditions.begin();
    for (int rule = 0; rule < count; ++rule) {
        requireIntact(lengths[rule] >= 0 && lengths[rule] <= conditions.end() - next);
        m_rules.push_back({{next, next + lengths[rule]}, ends[rule]});
        next += lengths[rule];
    }
    requireIntact(next == conditions.end());
    index();
    m_examples = storedArray<int>(blobs, "learner/examples", m_columns.size());
}

/// Also checks that every level ends in a rule that always holds, so that every walk finds one that decides.
void RuleClassifier::index()
{
    int parent = -1;
    for (int rule = 0; rule < sizeOf(m_rules); ++rule) {
        while (parent >= 0 && m_rules[parent].end == rule)
            parent = m_parents[parent];
        const auto& [conditions, end] = m_rules[rule];
        const int levelEnd = parent < 0 ? sizeOf(m_rules) : m_rules[parent].end;
        requireIntact(end > rule && end <= levelEnd && conditions.empty() == (end == levelEnd));
        requireIntact(m_shape == Tree ? conditions.size() <= 1 : decides(rule));
        m_parents.push_back(std::exchange(parent, rule));
        for (const Condition& condition : conditions)
            m_columns.push_back(condition.column);
    }
    std::ranges::sort(m_columns);
    m_columns.erase(std::unique(m_columns.begin(), m_columns.end()), m_columns.end());
}

void RuleClassifier::save(NamedBlobs& blobs) const
{
    std::vector<int> ends;
    std::vector<int> lengths;
    std::vector<Condition> conditions;
    for (const Rule& rule : m_rules) {
        ends.push_back(rule.end);
        lengths.push_back(sizeOf(rule.conditions));
        conditions.insert(conditions.end(), rule.conditions.begin(), rule.conditions.end());
    }
    blobs["learner/ends"] = copiedBytesOf(ends);
    blobs["learner/lengths"] = copiedBytesOf(lengths);
    blobs["learner/conditions"] = copiedBytesOf(conditions);
    blobs["learner/examples"] = bytesOf(m_examples);
    storeMatrix(blobs, "learner/weights", m_weights);
}

int RuleClassifier::ruleFor(SparseRow row) const
{
    std::vector<float> values(m_columns.size());
    for (const auto [column, value] : row) {
        if (const int place = positionIn(m_columns, column); place >= 0)
            values[place] = value;
    }
    const auto holds = [&](const Condition& condition) {
        return condition.holdsFor(values[positionIn(m_columns, condition.column)]);
    };
    int rule = 0;
    while (true) {
        if (!std::ranges::all_of(m_rules[rule].conditions, holds))
            rule = m_rules[rule].end;
        else if (decides(rule))
            return rule;
        else
            ++rule;
    }
}

std::vector<Condition> RuleClassifier::conditionsFor(int rule) const
{
    if (m_shape == List)
        return m_rules[rule].conditions;
    std::vector<Condition> path;
    for (int step = 0; step <= rule;) {
        const bool isTaken = rule < m_rules[step].end;
        for (const Condition& condition : m_rules[step].conditions)
            path.push_back(isTaken ? condition : condition.negated());
        step = isTaken ? step + 1 : m_rules[step].end;
    }
    return withoutImplied(path);
}

std::vector<double> RuleClassifier::weightsIn(int firstRule, int endRule) const
{
    std::vector<double> weights(m_weights.columnCount);
    for (int rule = firstRule; rule < endRule; ++rule) {
        for (const auto [label, weight] : m_weights.row(rule))
            weights[label] += weight;
    }
    return weights;
}

std::vector<float> RuleClassifier::scoresOf(int rule) const
{
    return smoothedLogOdds(weightsIn(rule, m_rules[rule].end));
}

std::vector<float> RuleClassifier::priorScores() const
{
    return smoothedLogOdds(weightsIn(0, sizeOf(m_rules)));
}

int RuleClassifier::labelOf(int rule) const
{
    const std::vector<float> own = scoresOf(rule);
    return int(std::ranges::max_element(own) - own.begin());
}

int RuleClassifier::exampleOf(int column) const
{
    return m_examples[positionIn(m_columns, column)];
}

} // namespace ductus
