#pragma once

#include "core/analysis/errors/comparison.h"
#include "core/experiment/grid.h"

namespace ductus {

/// The score that suits a result's kind of task: accuracy, micro F1 with outsiders, or AUC in verification.
/// Micro F1 has no interval.
Estimate leadingScore(const Result& result);

/// One entry of a grid against its group's reference: the whole recipe in an ablation, else the best entry.
struct GridScore {
    Estimate score;     ///< The mean over the group's tasks; with an interval only if there is one task.
    int reference = -1; ///< Among the entries; -1 if the group has none that ran.
    /// The score minus the reference's. Only a difference in accuracy has an interval, by paired bootstrap.
    Estimate difference;
    double p = undefined; ///< The paired test of the errors, with Holm's correction within the group.
    Selection fixed;      ///< Right here and wrong in the reference.
    Selection broken;
};

/// One for each entry.
std::vector<GridScore> scoreGrid(const Corpus& corpus, const Grid& grid, const Job& job);

} // namespace ductus
