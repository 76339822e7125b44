#pragma once

#include <functional>
#include <memory>
#include <thread>

namespace ductus {

/// The one way to start a thread. It takes its starter's language, and is joined when the object ends.
std::jthread startThread(std::function<void()> work);

/// Of the calling thread and of those that it starts from now on.
void lowerThreadPriority();

/// Starts work that nobody waits for, so it must own all that it uses. The program waits for it before it
/// exits.
void runInBackground(std::function<void()> work);

/// Frees `value` on another thread, as freeing millions of strings takes longer than a user should wait.
template <typename T>
void releaseInBackground(T value)
{
    runInBackground([own = std::make_shared<T>(std::move(value))] {});
}

} // namespace ductus
