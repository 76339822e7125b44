#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace ductus {

struct Timing {
    double milliseconds = 0;
    QString note;
};

/// One run of a whole program.
struct ProgramTrial {
    double milliseconds = 0;
    qint64 peakKib = 0; ///< The peak resident memory of its largest process.
    QByteArray output;
};

constexpr int trialsPerMedian = 5;

/// The wall time of one call.
Timing timed(const std::function<void()>& work);

/// The median of five trials, with that trial's note.
Timing median(const std::function<Timing()>& trial);

/// The trial in the middle by time.
ProgramTrial medianTrial(std::vector<ProgramTrial> trials);

/// Runs a program and its arguments once. Throws Error if it fails.
ProgramTrial programTrial(const QStringList& command);

/// The median wall time of the whole program, with its peak memory. Throws Error if it fails.
Timing timedProgram(const QStringList& arguments);

} // namespace ductus
