#pragma once

#include "core/experiment/runner.h"

namespace ductus {

/// One model that a run will fit. The recipe is definite, and the task is as trained.
struct PlannedModel {
    const Recipe& recipe;
    const Task& task;
    const Selection& training;
    int scoredCount = 0;
};

/// The bytes that a run will need, estimated before it starts.
struct MemoryPlan {
    qint64 counts = 0;   ///< The counts that all models share.
    qint64 counting = 0; ///< More while those are made.
    qint64 results = 0;  ///< Scores, and the models that are kept.
    /// More while each model is fitted, the largest first.
    std::vector<qint64> fitting;
    QString remedy; ///< What to reduce.

    qint64 peak(int modelsAtOnce) const;
    /// How many models can be fitted side by side in `available` bytes; at least one.
    int modelsAtOnce(qint64 available) const;
};

/// Counts the features of a fiftieth of the `documents`, and works out the rest from them.
MemoryPlan planMemory(const Corpus& corpus, const Selection& documents, const std::vector<PlannedModel>& models,
                      const RunSettings& settings, const Job& job);
/// The plan that runTrials() would make.
MemoryPlan memoryFor(const Corpus& corpus, std::vector<Trial> trials, const RunSettings& settings,
                     const Job& job);

} // namespace ductus
