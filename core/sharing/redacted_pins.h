#pragma once

#include "core/study/study.h"

namespace ductus {

using TextMap = std::function<QString(const QString&)>;

/// The paper of `study`, made anew for its copy with every text passed through `redacted`. `copiedRuns` has the
/// counterpart of each of allRunsOf(). Entries that this version does not know are left behind.
QMap<QString, QString> redactedPaper(const Study& study, const Runs& copiedRuns, const TextMap& redacted);

} // namespace ductus
