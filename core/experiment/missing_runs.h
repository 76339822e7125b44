#pragma once

#include "core/experiment/run.h"

namespace ductus {

/// A task that a system has no run on, or not with every seed that it has on other tasks.
struct MissingRun {
    QString system;
    QString task;
    std::vector<Seed> seeds; ///< Empty if the system has none.
};

/// For each of `systems`, among `runs` with all their seeds. Tasks on which nothing can be trained are not
/// missed.
std::vector<MissingRun> missingRuns(const Corpus& corpus, const QStringList& systems, const QStringList& tasks,
                                    const Runs& runs);

} // namespace ductus
