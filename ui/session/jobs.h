#pragma once

#include "core/base/error.h"
#include "core/base/job.h"

#include <QObject>

#include <memory>
#include <optional>

namespace ductus {

class Worker;

/// Everything that runs off the GUI thread. Destroying it cancels the jobs and waits for them.
class Jobs : public QObject {
    Q_OBJECT

public:
    struct Progress {
        QString stage;
        int done = 0;
        int total = 0;
    };

    Jobs();
    ~Jobs() override;

    /// Whether no result is still to come.
    bool isIdle() const;
    /// The title of a job that the user would not want to lose; empty if none is running.
    QString preciousJob() const;
    /// Cancels all such jobs, and waits for them.
    void stopPreciousJobs();
    /// Of the oldest job, once it has run long enough to be worth showing.
    std::optional<Progress> progress() const;
    void cancelAll();
    /// For a job to hand over a part of its result: `step` runs on the GUI thread, unless the job is dropped
    /// first.
    void post(const Job& job, std::function<void()> step);

private:
    friend class Worker;
    struct Running;
    /// Runs on the job's thread, and returns what then runs on the GUI thread.
    using Work = std::function<std::function<void()>(const Job&)>;

    void start(Worker* worker, const QString& title, Work work);
    void drop(const Worker* worker);
    void await(const Worker* worker);
    void deliver(Running& running);
    void finish(const Running* finished);

    std::vector<std::unique_ptr<Running>> m_running;
};

/// Runs one job at a time for its owner. Starting another, or destroying the worker, drops the last one's
/// result, so a result never arrives stale.
class Worker : public QObject {
    Q_OBJECT

public:
    explicit Worker(Jobs& jobs) : m_jobs(jobs) {}
    ~Worker() override { drop(); }

    /// `work(job)` must own all that it reads. `done(result)` runs on the GUI thread.
    template <typename Work, typename Done>
    void start(const QString& title, Work work, Done done)
    {
        m_jobs.start(this, title,
                     [work = std::move(work), done = std::move(done)](const Job& job) -> std::function<void()> {
                         return [done, result = std::make_shared<decltype(work(job))>(work(job))] {
                             done(std::move(*result));
                         };
                     });
    }

    /// Whether leaving the study must ask before it drops this worker's job.
    void setPrecious(bool precious) { m_isPrecious = precious; }

    bool isBusy() const { return m_busy; }
    void drop() { m_jobs.drop(this); }
    /// Blocks until the job has ended and its result is delivered. Only for short jobs that must not be lost.
    void await() { m_jobs.await(this); }

signals:
    void busyChanged();
    void failed(const ductus::Error& error);
    void cancelled();

private:
    friend class Jobs;

    Jobs& m_jobs;
    bool m_busy = false;
    bool m_isPrecious = false;
};

} // namespace ductus
