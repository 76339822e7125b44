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
    std::array<Timing, trialsPerMedian> trials;
    std::ranges::generate(trials, trial);
    std::ranges::sort(trials, {}, &Timing::milliseconds);
    return trials[trials.size() / 2];
}

ProgramTrial medianTrial(std::vector<ProgramTrial> trials)
{
    std::ranges::sort(trials, {}, &ProgramTrial::milliseconds);
    return trials[trials.size() / 2];
}

ProgramTrial programTrial(const QStringList& command)
{
    QProcess process;
    // Through GNU time, because a direct child's peak would include this process's memory.
    const Timing timing = timed([&] {
        process.start("time", QStringList{"--format=%M"} + command);
        process.waitForFinished(-1);
    });
    if (process.error() == QProcess::FailedToStart)
        throw Error(QString("GNU time is not installed."));
    const QString messages = process.readAllStandardError().trimmed();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(QString("%1 failed:\n%2").arg(command.join(' '), messages));
    return {timing.milliseconds, messages.section('\n', -1).toLongLong(), process.readAllStandardOutput()};
}

Timing timedProgram(const QStringList& arguments)
{
    return median([&] {
        const ProgramTrial trial = programTrial(QStringList{DUCTUS_PROGRAM} + arguments);
        return Timing{trial.milliseconds, QString("peak %1 MiB").arg(trial.peakKib / 1024)};
    });
}

} // namespace ductus
