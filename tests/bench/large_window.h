#pragma once

#include <QString>

#include <functional>

namespace ductus {

// Each prints the measurements whose names match `filter`, with the longest stall of the window during each,
// and says how many there were.

using PathWhenNeeded = std::function<QString()>;

/// Filters, sorts, searches and scrolls.
int measureBrowsing(const PathWhenNeeded& study, const QString& filter);

struct CancellingFiles {
    PathWhenNeeded table;
    PathWhenNeeded studyToTrainOn;
    QString scratch;
};

/// Cancels each long job later and later until it ends first, and gives the longest wait.
int measureCancelling(const CancellingFiles& files, const QString& filter);

} // namespace ductus
