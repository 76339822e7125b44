#pragma once

#include "core/learn/learner.h"

namespace ductus {

/// The columns from `first` to before `end`.
struct ColumnRange {
    int first = 0;
    int end = 0;

    int width() const { return end - first; }
    /// Appends the row's entries that lie in the range, with columns counted from its start.
    void appendOwn(SparseRow row, std::vector<Entry>& own) const;
};

/// One for each family; it is empty if the family kept no feature.
std::vector<ColumnRange> familyRanges(const TrainingSet& training);

/// The given rows and columns, with their labels and weights.
TrainingSet subsetOf(const TrainingSet& training, const std::vector<int>& rows, ColumnRange columns,
                     const Job& job);

/// The rows of each group that can be held out: each of its classes has a row in another group.
std::vector<std::vector<int>> groupsToHoldOut(const TrainingSet& training);

/// The rows of about a fifth of those groups, ascending, spread over the classes and leaving each class a row.
std::vector<int> fifthToHoldOut(const TrainingSet& training);

/// Those groups dealt into `count` folds, each like that fifth. A fold may be empty.
std::vector<std::vector<int>> foldsToHoldOut(const TrainingSet& training, int count);

/// The number of rows in each class.
std::vector<int> classSizesOf(const TrainingSet& training);

} // namespace ductus
