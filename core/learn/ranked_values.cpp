#include "core/learn/ranked_values.h"

#include "core/base/large_arrays.h"
#include "core/base/numbers.h"

namespace ductus {

RankedValues::RankedValues(const SparseMatrix& rows, const Job& job) : m_rowStarts{0}
{
    struct Placed {
        float value;
        int row;
    };
    std::vector<std::size_t> starts(rows.columnCount + 1);
    for (int row = 0; row < rows.rowCount(); ++row) {
        job.throwIfCancelled();
        m_rowStarts.push_back(m_rowStarts.back());
        for (const auto [column, value] : rows.row(row)) {
            starts[column + 1] += int(value != 0);
            m_rowStarts.back() += int(value != 0);
        }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Placed> placed = largeArray<Placed>(starts.back(), job);
    std::vector<std::size_t> next = starts;
    for (int row = 0; row < rows.rowCount(); ++row) {
        job.throwIfCancelled();
        for (const auto [column, value] : rows.row(row)) {
            if (value != 0)
                placed[next[column]++] = {value, row};
        }
    }
    const auto inColumn = [&](int column) {
        return std::span(placed).subspan(starts[column], starts[column + 1] - starts[column]);
    };
    job.forEachRange(rows.columnCount, 256, [&](int begin, int end) {
        for (int column = begin; column < end; ++column) {
            job.throwIfCancelled();
            std::ranges::sort(inColumn(column), {}, &Placed::value);
        }
    });

    m_values = withCapacity<Entry>(placed.size());
    m_ranks = largeArray<int>(placed.size(), job);
    next = m_rowStarts;
    for (int column = 0; column < rows.columnCount; ++column) {
        job.throwIfCancelled();
        m_firstRanks.push_back(rankCount());
        m_hasZero.push_back(sizeOf(inColumn(column)) < rows.rowCount());
        for (const auto [value, row] : inColumn(column)) {
            if (rankCount() == m_firstRanks.back() || m_values.back().value != value)
                m_values.push_back({column, value});
            m_ranks[next[row]++] = rankCount() - 1;
        }
    }
    m_firstRanks.push_back(rankCount());
}

double RankedValues::bytesFor(const TrainingSize& size)
{
    return size.entries * (sizeof(Entry) + sizeof(int) + sizeof(Item)) +
           (size.rows + size.columns) * 3 * sizeof(std::size_t);
}

std::vector<RankedValues::Item> RankedValues::items(const Job& job) const
{
    const int rowCount = sizeOf(m_rowStarts) - 1;
    std::vector<std::size_t> next = largeArray<std::size_t>(m_values.size() + 1, job);
    for (int row = 0; row < rowCount; ++row) {
        job.throwIfCancelled();
        for (const int rank : ranksIn(row))
            ++next[rank + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Item> all = largeArray<Item>(m_ranks.size(), job);
    for (int row = 0; row < rowCount; ++row) {
        job.throwIfCancelled();
        for (const int rank : ranksIn(row))
            all[next[rank]++] = {rank, row};
    }
    return all;
}

double RankedValues::distinctValues() const
{
    return double(rankCount()) + double(std::count(m_hasZero.begin(), m_hasZero.end(), true));
}

bool RankedValues::holds(const Condition& condition, int row) const
{
    const std::span<const int> ranks = ranksIn(row);
    const auto found = std::ranges::lower_bound(ranks, m_firstRanks[condition.column]);
    const bool has = found != ranks.end() && *found < m_firstRanks[condition.column + 1];
    return condition.holdsFor(has ? m_values[*found].value : 0);
}

float RankedValues::thresholdBetween(int column, float low, float high) const
{
    const double middle = (double(low) + high) / 2;
    const auto first = m_values.begin() + m_firstRanks[column];
    const auto past = std::ranges::upper_bound(first, m_values.begin() + m_firstRanks[column + 1], middle, {},
                                               [](Entry entry) { return double(entry.value); });
    const float largest = past == first ? low : std::prev(past)->value;
    return m_hasZero[column] && middle >= 0 ? std::max(largest, 0.0F) : largest;
}

} // namespace ductus
