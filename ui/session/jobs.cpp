#include "ui/session/jobs.h"

#include "core/base/numbers.h"
#include "core/base/threads.h"

#include <QElapsedTimer>

#include <mutex>

namespace ductus {

struct Jobs::Running {
    Worker* worker = nullptr; ///< Null once its result is not wanted.
    QString title;
    QElapsedTimer clock;
    std::mutex mutex;
    Progress progress;
    Job job{0, [this](const QString& stage, int done, int total) {
                const std::scoped_lock lock(mutex);
                progress = {stage, done, total};
            }};
    std::function<void()> delivery;
    std::exception_ptr failure;
    std::jthread thread; ///< Last, so that it is joined before the rest goes.
};

Jobs::Jobs() = default;

Jobs::~Jobs()
{
    cancelAll();
    m_running.clear();
}

bool Jobs::isIdle() const
{
    return std::ranges::all_of(m_running, [](const auto& running) { return running->worker == nullptr; });
}

QString Jobs::preciousJob() const
{
    const auto found = std::ranges::find_if(m_running, [](const auto& running) {
        return running->worker != nullptr && running->worker->m_isPrecious;
    });
    return found == m_running.end() ? QString() : (*found)->title;
}

void Jobs::stopPreciousJobs()
{
    // By index, since a delivery may start another job.
    for (int index = 0; index < sizeOf(m_running); ++index) {
        Running& running = *m_running[index];
        if (running.worker != nullptr && running.worker->m_isPrecious) {
            running.job.cancel();
            deliver(running);
        }
    }
}

std::optional<Jobs::Progress> Jobs::progress() const
{
    constexpr int unnoticedMilliseconds = 150;
    for (const auto& running : m_running) {
        if (running->worker != nullptr && running->clock.elapsed() > unnoticedMilliseconds) {
            const std::scoped_lock lock(running->mutex);
            return running->progress;
        }
    }
    return std::nullopt;
}

void Jobs::cancelAll()
{
    for (const auto& running : m_running)
        running->job.cancel();
}

void Jobs::post(const Job& job, std::function<void()> step)
{
    const auto runIfWanted = [this, sender = &job, step = std::move(step)] {
        const auto isSender = [&](const auto& running) {
            return &running->job == sender && running->worker != nullptr;
        };
        if (std::ranges::any_of(m_running, isSender))
            step();
    };
    QMetaObject::invokeMethod(this, runIfWanted, Qt::QueuedConnection);
}

void Jobs::start(Worker* worker, const QString& title, Work work)
{
    drop(worker);
    Running* running = m_running.emplace_back(std::make_unique<Running>()).get();
    running->worker = worker;
    running->title = running->progress.stage = title;
    running->clock.start();
    running->thread = startThread([this, running, work = std::move(work)]() mutable {
        lowerThreadPriority(); // With few cores, busy jobs would starve the window.
        try {
            running->delivery = std::exchange(work, nullptr)(running->job);
        } catch (const std::exception&) {
            running->failure = std::current_exception();
        }
        QMetaObject::invokeMethod(
            this, [this, running] { finish(running); }, Qt::QueuedConnection);
    });
    worker->m_busy = true;
    emit worker->busyChanged();
}

void Jobs::drop(const Worker* worker)
{
    for (const auto& running : m_running) {
        if (running->worker == worker) {
            running->job.cancel();
            std::exchange(running->worker, nullptr)->m_busy = false;
        }
    }
}

void Jobs::await(const Worker* worker)
{
    const auto found =
        std::ranges::find_if(m_running, [&](const auto& running) { return running->worker == worker; });
    if (found != m_running.end())
        deliver(**found);
}

void Jobs::finish(const Running* finished)
{
    const auto place = std::ranges::find(m_running, finished, &std::unique_ptr<Running>::get);
    const std::unique_ptr<Running> running = std::move(*place);
    m_running.erase(place);
    deliver(*running);
}

void Jobs::deliver(Running& running)
{
    if (running.thread.joinable())
        running.thread.join();
    Worker* worker = std::exchange(running.worker, nullptr);
    if (worker == nullptr)
        return;

    worker->m_busy = false;
    emit worker->busyChanged();
    try {
        if (running.failure)
            std::rethrow_exception(running.failure);
        running.delivery();
    } catch (const Cancelled&) {
        emit worker->cancelled();
    } catch (const Error& error) {
        emit worker->failed(error);
    } catch (const std::exception& failure) {
        emit worker->failed(asError(failure));
    }
}

} // namespace ductus
