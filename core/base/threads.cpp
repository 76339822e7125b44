#include "core/base/threads.h"

#include "core/base/language.h"

#include <atomic>
#include <list>
#include <mutex>
#include <tuple>
#include <utility>

#ifdef __linux__
#include <unistd.h>
#endif

namespace ductus {

std::jthread startThread(std::function<void()> work)
{
    return std::jthread([work = std::move(work), language = currentLanguage()]() mutable {
        const LanguageScope scope(language);
        std::exchange(work, nullptr)(); // So that what it owns is freed on this thread.
    });
}

void lowerThreadPriority()
{
#ifdef __linux__
    // Only Linux applies this to one thread. QThread's priorities have no effect there.
    std::ignore = nice(4); // More would let any other busy program stall the work.
#endif
}

void runInBackground(std::function<void()> work)
{
    struct Background {
        std::atomic<bool> hasEnded = false;
        std::jthread thread;
    };
    static std::mutex mutex;
    static std::list<Background> all;
    const std::scoped_lock lock(mutex);
    all.remove_if([](const Background& other) { return other.hasEnded.load(); });
    Background& own = all.emplace_back();
    own.thread = startThread([&own, work = std::move(work)]() mutable {
        lowerThreadPriority();
        std::exchange(work, nullptr)();
        own.hasEnded = true;
    });
}

} // namespace ductus
