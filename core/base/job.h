#pragma once

#include <QString>

#include <atomic>
#include <exception>
#include <functional>

namespace ductus {

/// Unwinds a job that the user cancelled.
class Cancelled : public std::exception {};

/// What slow work needs from its caller: threads, a way to report progress, and a signal to stop.
class Job {
public:
    /// Called from any thread. A `total` of 0 means that the length is unknown.
    using Progress = std::function<void(const QString& stage, int done, int total)>;

    /// `threads` of 0 uses every core.
    explicit Job(int threads = 0, Progress progress = {});

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    void throwIfCancelled() const;
    void report(const QString& stage, int done = 0, int total = 0) const;

    /// Calls `body` for 0..count-1 in parallel and rethrows the first failure. Loops may nest: they share
    /// the job's threads, and an inner loop picks up those that the outer one no longer needs.
    void forEach(int count, const std::function<void(int)>& body) const;

    /// The same over consecutive ranges [begin, end) of at most `size` items.
    void forEachRange(int count, int size, const std::function<void(int begin, int end)>& body) const;

private:
    bool takeSpareThread() const;

    Progress m_progress;
    std::atomic<bool> m_cancelled = false;
    mutable std::atomic<int> m_spareThreads;
};

} // namespace ductus
