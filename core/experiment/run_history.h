#pragma once

#include "core/experiment/run.h"

namespace ductus {

// A system has one current run on a task: its latest. Those before it are kept, as other seeds or earlier
// versions.

/// Makes each of `added` current, and moves the run that it follows to `older`, unless the two are the same.
/// A hidden run goes straight to `older`.
void addRuns(Runs& current, Runs& older, const Runs& added);

/// `run`, and for each other seed the latest of `older` that was made in the same way, by seed.
Runs seedsOf(const RunPtr& run, const Runs& older);

/// Runs as a study would hold them, had they been added in this order.
struct RunHistory {
    explicit RunHistory(const Runs& added) { addRuns(current, older, added); }

    Runs current;
    Runs older;
};

/// Those of `older` that are neither hidden nor among the seeds of a current run.
Runs earlierVersions(const Runs& current, const Runs& older);

} // namespace ductus
