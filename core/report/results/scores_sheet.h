#pragma once

#include "core/report/blocks/sheet.h"

namespace ductus {

/// A row for each run: accuracy with its interval, micro and macro F1, and the over-predicted class.
Table scoresTable(const Results& results);

/// Micro, macro and weighted precision, recall and F1, each with the number of classes that it covers.
Table averagesTable(const Results& results);

/// Just the headline and subline of scoresSheet().
Sheet scoresSummary(const Corpus& corpus, const Results& results);
/// The scores of one system.
Sheet scoresSheet(const Corpus& corpus, const Results& results);

} // namespace ductus
