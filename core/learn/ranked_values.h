#pragma once

#include "core/learn/rule_model.h"

namespace ductus {

/// The values of a training set, sorted once for learners that look for thresholds. A value's *rank* is its
/// place among the distinct values other than 0, by column and then by size.
class RankedValues {
public:
    /// One value in one row.
    struct Item {
        int rank;
        int row;
    };

    RankedValues(const SparseMatrix& rows, const Job& job);
    /// The most bytes that it takes, with its items.
    static double bytesFor(const TrainingSize& size);

    int rankCount() const { return int(m_values.size()); }
    /// The column and the value.
    Entry at(int rank) const { return m_values[rank]; }
    /// Ascending.
    std::span<const int> ranksIn(int row) const
    {
        return {m_ranks.data() + m_rowStarts[row], m_ranks.data() + m_rowStarts[row + 1]};
    }
    /// All of them, by rank.
    std::vector<Item> items(const Job& job) const;
    /// The distinct values of all columns, with 0 where it occurs.
    double distinctValues() const;

    bool holds(const Condition& condition, int row) const;
    /// As in C4.5, the largest value in the column that is not past the middle of two. A threshold is thus one
    /// that a text can have, and 0 where it only asks whether a feature is there.
    float thresholdBetween(int column, float low, float high) const;

private:
    std::vector<Entry> m_values;
    std::vector<int> m_firstRanks; ///< By column, and one more.
    std::vector<bool> m_hasZero;   ///< By column.
    std::vector<int> m_ranks;
    std::vector<std::size_t> m_rowStarts;
};

/// A way to part some rows by one column: between two values that are neighbours among them.
struct Cut {
    float low = 0;
    float high = 0;
    Condition::Side gathered = Condition::Above; ///< The side that does not have the zeros.
};

/// Visits every cut of one column. `items` are the values other than 0, ascending; they may repeat. Those on
/// one side are passed to `gather` before each `visit`, so the zeros, which are most, are never looked at.
/// `restart` comes before each side.
template <typename Item, typename ValueOf, typename Restart, typename Gather, typename Visit>
void forEachCut(std::span<const Item> items, bool hasZeros, const ValueOf& valueOf, const Restart& restart,
                const Gather& gather, const Visit& visit)
{
    const auto count = std::ssize(items);
    std::ptrdiff_t negatives = 0;
    restart();
    while (negatives < count && valueOf(items[negatives]) < 0) {
        const float value = valueOf(items[negatives]);
        gather(items[negatives++]);
        const float next = negatives < count ? std::min(valueOf(items[negatives]), 0.0F) : 0;
        if (next > value && (next < 0 || hasZeros))
            visit(Cut{value, next, Condition::AtMost});
    }
    restart();
    for (std::ptrdiff_t index = count - 1; index >= negatives; --index) {
        const float value = valueOf(items[index]);
        gather(items[index]);
        if (index == negatives && hasZeros)
            visit(Cut{0, value, Condition::Above});
        else if (index > 0 && valueOf(items[index - 1]) < value)
            visit(Cut{valueOf(items[index - 1]), value, Condition::Above});
    }
}

} // namespace ductus
