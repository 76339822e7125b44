#pragma once

#include "core/base/job.h"
#include "core/base/threads.h"

#include <QScopeGuard>

#include <vector>

namespace ductus {

/// A guard that, if the job is cancelled, leaves a long list to another thread to free.
template <typename T>
[[nodiscard]] auto releaseInBackgroundIfCancelled(std::vector<T>& items, const Job& job)
{
    return qScopeGuard([&items, &job] {
        constexpr std::size_t many = 50'000;
        if (job.isCancelled() && items.size() > many)
            releaseInBackground(std::move(items));
    });
}

} // namespace ductus
