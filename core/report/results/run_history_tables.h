#pragma once

#include "core/report/blocks/table.h"

#include <QJsonObject>

namespace ductus {

/// A row for each run, as inHistoryOrder() has them.
Table runHistoryTable(const Corpus& corpus, const Runs& current, const Runs& older);
/// "runs", in the same order.
QJsonObject runHistoryJson(const Corpus& corpus, const Runs& current, const Runs& older);

/// Each current run, followed by those that it had before, the latest first; then the hidden ones.
Runs inHistoryOrder(const Runs& current, const Runs& older);

} // namespace ductus
