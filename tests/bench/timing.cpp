#include "tests/bench/timing.h"

#include "core/base/error.h"

#include <QElapsedTimer>
#include <QProcess>

#include <array>

namespace ductus {

Timing timed(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return {double(timer.nsecsElapsed()) / 1e6};
}

Timing median(const std::function<Timing()>& trial)
{
    std::array<Timing, 5> trials;
    std::ranges::generate(trials, trial);
    std::ranges::sort(trials, {}, &Timing::milliseconds);
    return trials[trials.size() / 2];
}

Timing timedProgram(const QStringList& arguments)
{
    return median([&] {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        // Through GNU time, because a direct child's peak would include this process's memory.
        Timing timing = timed([&] {
            process.start("time", QStringList{"--format=%M", DUCTUS_PROGRAM} + arguments);
            process.waitForFinished(-1);
        });
        if (process.error() == QProcess::FailedToStart)
            throw Error(QString("GNU time is not installed."));
        const QString messages = process.readAllStandardError().trimmed();
        if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
            throw Error(QString("ductus %1 failed:\n%2").arg(arguments.join(' '), messages));
        timing.note = QString("peak %1 MiB").arg(messages.section('\n', -1).toLongLong() / 1024);
        return timing;
    });
}

} // namespace ductus
