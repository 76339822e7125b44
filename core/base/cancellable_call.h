#pragma once

#include "core/base/job.h"

namespace ductus {

/// Does `work` on a thread of its own while this one waits, so that cancelling returns at once even if the work
/// is deep in a library. It may then outlive this call, so it must own all that it uses. Its own job tells it
/// to stop.
void cancellableCall(const Job& job, std::function<void(const Job& own)> work);

} // namespace ductus
