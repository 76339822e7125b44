#pragma once

#include "core/study/study.h"

namespace ductus {

using TextMap = std::function<QString(const QString&)>;

/// The paper of `study`, made anew for `copy` with every text passed through `redacted`. The copy has the same
/// runs in the same order. Entries that this version does not know are left behind.
QMap<QString, QString> redactedPaper(const Study& study, const Study& copy, const TextMap& redacted);

} // namespace ductus
