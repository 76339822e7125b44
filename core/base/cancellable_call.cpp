#include "core/base/cancellable_call.h"

#include "core/base/threads.h"

#include <future>

namespace ductus {

void cancellableCall(const Job& job, std::function<void(const Job& own)> work)
{
    job.throwIfCancelled();
    const auto own = std::make_shared<Job>(1);
    // Taken out of the lambda, so that what it owns is freed when it ends and not when its future does.
    const auto task = std::make_shared<std::packaged_task<void()>>(
        [own, work = std::move(work)]() mutable { std::exchange(work, nullptr)(*own); });
    std::future<void> outcome = task->get_future();
    runInBackground([task] { (*task)(); });
    while (outcome.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (job.isCancelled()) {
            own->cancel();
            throw Cancelled();
        }
    }
    outcome.get();
}

} // namespace ductus
