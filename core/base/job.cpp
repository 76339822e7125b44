#include "core/base/job.h"

#include "core/base/threads.h"

#include <QThread>

#include <mutex>
#include <vector>

namespace ductus {

Job::Job(int threads, Progress progress)
    : m_progress(std::move(progress)), m_spareThreads((threads > 0 ? threads : QThread::idealThreadCount()) - 1)
{
}

void Job::throwIfCancelled() const
{
    if (m_cancelled)
        throw Cancelled();
}

void Job::report(const QString& stage, int done, int total) const
{
    throwIfCancelled();
    if (m_progress)
        m_progress(stage, done, total);
}

bool Job::takeSpareThread() const
{
    int spare = m_spareThreads;
    while (spare > 0) {
        if (m_spareThreads.compare_exchange_weak(spare, spare - 1))
            return true;
    }
    return false;
}

void Job::forEach(int count, const std::function<void(int)>& body) const
{
    std::atomic<int> next = 0;
    std::exception_ptr failure;
    int failedIndex = count;
    std::mutex failing;
    const auto runNext = [&] {
        const int index = next++;
        if (index >= count)
            return false;
        try {
            throwIfCancelled();
            body(index);
        } catch (...) {
            // Every lower index has been started, so the lowest failure is the same at any thread count.
            const std::scoped_lock lock(failing);
            if (index < failedIndex) {
                failedIndex = index;
                failure = std::current_exception();
            }
            next = count;
        }
        return true;
    };
    const auto help = [&] {
        while (runNext()) {
        }
        ++m_spareThreads;
    };

    std::vector<std::jthread> helpers;
    do {
        for (int wanted = count - next - 1; wanted > 0 && takeSpareThread(); --wanted)
            helpers.push_back(startThread(help));
    } while (runNext());

    if (!helpers.empty()) {
        ++m_spareThreads; // While this thread only waits, an inner loop may use its core.
        helpers.clear();
        --m_spareThreads;
    }
    if (failure)
        std::rethrow_exception(failure);
}

void Job::forEachRange(int count, int size, const std::function<void(int, int)>& body) const
{
    forEach((count + size - 1) / size,
            [&](int range) { body(range * size, std::min(count, (range + 1) * size)); });
}

} // namespace ductus
