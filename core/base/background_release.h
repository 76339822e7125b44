#pragma once

#include "core/base/job.h"

#include <QScopeGuard>

#include <thread>
#include <vector>

namespace ductus {

/// A guard that, if the job is cancelled, leaves a long list to another thread to free. Freeing millions of
/// strings takes longer than a user should wait.
template <typename T>
[[nodiscard]] auto releaseInBackgroundIfCancelled(std::vector<T>& items, const Job& job)
{
    return qScopeGuard([&items, &job] {
        constexpr std::size_t many = 50'000;
        if (job.isCancelled() && items.size() > many)
            std::thread([own = std::move(items)] {}).detach();
    });
}

} // namespace ductus
