#pragma once

#include <QString>

namespace ductus {

/// Prints the measurements on half a million invented messages whose names match `filter`, and says how many.
/// The messages are written to `folder` unless they are there.
int measureLargeCorpus(const QString& folder, const QString& filter);

/// What a process of its own does to be timed: shows the rows of a study, or the results of a sample, and ends.
[[noreturn]] void showFirstScreen(const QString& path);

} // namespace ductus
