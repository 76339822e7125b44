#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/run.h"
#include "core/report/blocks/sheet.h"

#include <QString>

namespace ductus {

/// Every system against every task in one grid, and under it the scores of the `chosen` system.
Sheet runsSheet(const Corpus& corpus, const Runs& runs, const Runs& older, const QString& chosen);

} // namespace ductus
