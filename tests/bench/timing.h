#pragma once

#include <QStringList>

#include <functional>

namespace ductus {

struct Timing {
    double milliseconds = 0;
    QString note;
};

/// The wall time of one call.
Timing timed(const std::function<void()>& work);

/// The median of five trials, with that trial's note.
Timing median(const std::function<Timing()>& trial);

/// The median wall time of the whole program, with its peak memory. Throws Error if it fails.
Timing timedProgram(const QStringList& arguments);

} // namespace ductus
