#include "core/learn/subsets.h"

#include "core/base/large_arrays.h"
#include "core/base/numbers.h"

#include <algorithm>
#include <map>
#include <optional>

namespace ductus {
namespace {

/// The sizes of the classes once `rows` are gone; nothing if one would have no row.
std::optional<std::vector<int>> sizesWithout(std::vector<int> sizes, const std::vector<int>& rows,
                                             const TrainingSet& training)
{
    for (const int row : rows) {
        if (--sizes[training.labels[row]] == 0)
            return {};
    }
    return sizes;
}

/// Class by class. Fixed like the folds of cross-validation, so that seeds differ only in the solver.
std::vector<std::vector<int>> groupsToDeal(const TrainingSet& training)
{
    std::vector<std::vector<int>> groups = groupsToHoldOut(training);
    Random(defaultSeed).shuffle(groups);
    std::ranges::stable_sort(groups, {},
                             [&](const std::vector<int>& rows) { return training.labels[rows[0]]; });
    return groups;
}

} // namespace

void ColumnRange::appendOwn(SparseRow row, std::vector<Entry>& own) const
{
    for (const auto [column, value] : row) {
        if (column >= first && column < end)
            own.push_back({column - first, value});
    }
}

std::vector<ColumnRange> familyRanges(const TrainingSet& training)
{
    std::vector<ColumnRange> ranges;
    for (const int start : training.familyStarts) {
        if (!ranges.empty())
            ranges.back().end = start;
        ranges.push_back({start, training.rows.columnCount});
    }
    return ranges;
}

TrainingSet subsetOf(const TrainingSet& training, const std::vector<int>& rows, ColumnRange columns,
                     const Job& job)
{
    TrainingSet subset{{columns.width()}, {}, training.classCount};
    // Room that is never written takes no memory.
    subset.rows.entries = withCapacity<Entry>(training.rows.entries.size());
    for (const int row : rows) {
        job.throwIfCancelled();
        columns.appendOwn(training.rows.row(row), subset.rows.entries);
        subset.rows.endRow();
        subset.labels.push_back(training.labels[row]);
        subset.weights.push_back(training.weightOf(row));
    }
    return subset;
}

std::vector<int> classSizesOf(const TrainingSet& training)
{
    std::vector<int> sizes(training.classCount);
    for (const int label : training.labels)
        ++sizes[label];
    return sizes;
}

std::vector<std::vector<int>> groupsToHoldOut(const TrainingSet& training)
{
    std::vector<std::vector<int>> groups(training.labels.size()); // Each at the place of its first row.
    std::map<int, int> firstRows;
    for (int row = 0; row < sizeOf(training.labels); ++row) {
        const int group = training.groups.empty() ? -1 : training.groups[row];
        groups[group < 0 ? row : firstRows.try_emplace(group, row).first->second].push_back(row);
    }
    const std::vector<int> sizes = classSizesOf(training);
    std::erase_if(groups, [&](const std::vector<int>& rows) {
        return rows.empty() || !sizesWithout(sizes, rows, training);
    });
    return groups;
}

std::vector<int> fifthToHoldOut(const TrainingSet& training)
{
    constexpr int parts = 5;
    std::vector<int> sizes = classSizesOf(training);
    std::vector<int> heldOut;
    int seen = 0;
    for (const std::vector<int>& rows : groupsToDeal(training)) {
        seen += sizeOf(rows);
        // Taking the group must bring the count nearer to a fifth of the rows seen.
        if (parts * (sizeOf(heldOut) + sizeOf(rows) / 2.0) > seen)
            continue;
        if (auto left = sizesWithout(sizes, rows, training)) {
            sizes = std::move(*left);
            heldOut.insert(heldOut.end(), rows.begin(), rows.end());
        }
    }
    std::ranges::sort(heldOut);
    return heldOut;
}

std::vector<std::vector<int>> foldsToHoldOut(const TrainingSet& training, int count)
{
    std::vector<std::vector<int>> folds(count);
    std::vector<std::vector<int>> sizes(count, classSizesOf(training));
    for (const std::vector<int>& rows : groupsToDeal(training)) {
        for (const int fold : descendingOrder(count, [&](int each) { return -sizeOf(folds[each]); })) {
            if (auto left = sizesWithout(sizes[fold], rows, training)) {
                sizes[fold] = std::move(*left);
                folds[fold].insert(folds[fold].end(), rows.begin(), rows.end());
                break;
            }
        }
    }
    for (std::vector<int>& fold : folds)
        std::ranges::sort(fold);
    return folds;
}

} // namespace ductus
