#include "core/base/cancellable_call.h"

#include <future>
#include <mutex>
#include <utility>

namespace ductus {
namespace {

/// Keeps a cancelled task until it has ended. The program waits for it before it exits.
void abandonTask(std::future<void> task)
{
    static std::mutex mutex;
    static std::vector<std::future<void>> tasks;
    const std::scoped_lock lock(mutex);
    std::erase_if(tasks, [](const std::future<void>& other) {
        return other.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    tasks.push_back(std::move(task));
}

} // namespace

void cancellableCall(const Job& job, std::function<void(const Job& own)> work)
{
    job.throwIfCancelled();
    const auto own = std::make_shared<Job>(1);
    // Taken out of the lambda, so that what it owns is freed when it ends and not when its future does.
    std::future<void> task = std::async(
        std::launch::async, [own, work = std::move(work)]() mutable { std::exchange(work, nullptr)(*own); });
    while (task.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (job.isCancelled()) {
            own->cancel();
            abandonTask(std::move(task));
            throw Cancelled();
        }
    }
    task.get();
}

} // namespace ductus
