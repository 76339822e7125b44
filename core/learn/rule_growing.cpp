#include "core/learn/rule_growing.h"

#include "core/base/large_arrays.h"
#include "core/base/numbers.h"

#include <bit>

namespace ductus {
namespace {

/// Keeps the condition with the highest gain: p × (log₂ of its precision − log₂ of that without it).
class FoilSearch {
public:
    explicit FoilSearch(const Cover& whole)
        : m_whole(whole), m_precision(precisionOf(whole)), m_bits(-std::log2(m_precision))
    {
    }

    void offer(int ofColumn, const Cut& atCut, const Cover& gathered)
    {
        const Condition own{ofColumn, 0, atCut.gathered};
        offer(own, atCut, gathered);
        offer(own.negated(), atCut, m_whole - gathered);
    }

    // Of the best so far. Its threshold is not set.
    std::optional<Condition> condition;
    Cut cut;
    Cover cover;

private:
    static double precisionOf(const Cover& part) { return (part.positive + 1) / (part.total() + 1); }

    void offer(const Condition& offered, const Cut& atCut, const Cover& part)
    {
        // Most cannot win, and need no logarithm.
        if (part.positive * m_bits <= m_gain || part.positive + 1 <= m_precision * (part.total() + 1))
            return;
        constexpr double rounding = 1e-9;
        const double gain = part.positive * (std::log2(precisionOf(part)) + m_bits);
        if (gain <= m_gain + rounding)
            return;
        m_gain = gain;
        condition = offered;
        cut = atCut;
        cover = part;
    }

    Cover m_whole;
    double m_precision;
    double m_bits;
    double m_gain = 0;
};

} // namespace

RuleGrower::RuleGrower(const TrainingSet& training, double fewest, const Job& job)
    : m_training(training), m_job(job), m_values(training.rows, job), m_fewest(fewest),
      m_tallies(largeArray<Cover>(m_values.rankCount(), job)), m_isTallied(m_values.rankCount() / 64 + 1)
{
}

Cover RuleGrower::coverOf(int row) const
{
    const double weight = m_training.weightOf(row);
    return m_training.labels[row] == m_label ? Cover{weight, 0} : Cover{0, weight};
}

Cover RuleGrower::coverOf(const std::vector<int>& rows) const
{
    Cover cover;
    for (const int row : rows)
        cover += coverOf(row);
    return cover;
}

std::vector<int> RuleGrower::covered(std::span<const Condition> conditions, std::vector<int> rows) const
{
    for (const Condition& condition : conditions) {
        m_job.throwIfCancelled();
        std::erase_if(rows, [&](int row) { return !m_values.holds(condition, row); });
    }
    return rows;
}

std::optional<Condition> RuleGrower::bestCondition(const std::vector<int>& rows, const Cover& whole)
{
    for (const int row : rows) {
        m_job.throwIfCancelled();
        const Cover own = coverOf(row);
        for (const unsigned rank : m_values.ranksIn(row)) {
            m_tallies[rank] += own;
            m_isTallied[rank / 64] |= std::uint64_t(1) << (rank % 64);
        }
    }
    FoilSearch search(whole);
    std::vector<Tallied> tallied;
    int column = 0;
    double present = 0;
    const auto searchColumn = [&] {
        Cover gathered;
        forEachCut<Tallied>(
            tallied, present < whole.total() * (1 - 1e-10), [](const Tallied& each) { return each.value; },
            [&] { gathered = {}; }, [&](const Tallied& each) { gathered += each.cover; },
            [&](const Cut& cut) { search.offer(column, cut, gathered); });
        tallied.clear();
        present = 0;
    };
    for (int word = 0; word < sizeOf(m_isTallied); ++word) {
        if (word % 1024 == 0)
            m_job.throwIfCancelled();
        for (std::uint64_t& bits = m_isTallied[word]; bits != 0; bits &= bits - 1) {
            const int rank = 64 * word + std::countr_zero(bits);
            if (m_values.at(rank).column != column)
                searchColumn();
            column = m_values.at(rank).column;
            tallied.push_back({m_values.at(rank).value, std::exchange(m_tallies[rank], {})});
            present += tallied.back().cover.total();
        }
    }
    searchColumn();
    if (!search.condition || search.cover.positive < m_fewest - 1e-6)
        return {};
    search.condition->threshold =
        m_values.thresholdBetween(search.condition->column, search.cut.low, search.cut.high);
    return search.condition;
}

Conditions RuleGrower::grown(Conditions conditions, const std::vector<int>& rows)
{
    std::vector<int> left = covered(conditions, rows);
    for (Cover cover = coverOf(left); cover.positive > 0 && cover.negative > 0; cover = coverOf(left)) {
        const std::optional<Condition> best = bestCondition(left, cover);
        if (!best)
            break;
        const std::size_t before = left.size();
        left = covered({&*best, 1}, std::move(left));
        // With weights of very unlike sizes, rounding can show a gain where no row is lost.
        if (left.size() == before)
            break;
        conditions.push_back(*best);
    }
    return conditions;
}

Conditions RuleGrower::pruned(Conditions conditions, std::vector<int> rows, Aim aim) const
{
    if (rows.empty())
        return conditions;
    const Cover whole = coverOf(rows);
    const auto worthOf = [&](const Cover& part) {
        return aim == Precision ? (part.positive + 1) / (part.total() + 2)
                                : (part.positive + whole.negative - part.negative) / whole.total();
    };
    double best = worthOf(whole);
    int kept = 0;
    for (int length = 1; length <= sizeOf(conditions); ++length) {
        rows = covered({&conditions[length - 1], 1}, std::move(rows));
        if (const double worth = worthOf(coverOf(rows)); worth > best) {
            best = worth;
            kept = length;
        }
    }
    return firstOf(std::move(conditions), kept);
}

} // namespace ductus
