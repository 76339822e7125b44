#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/result.h"
#include "core/report/blocks/sheet.h"

#include <vector>

namespace ductus {

/// The main numbers of a corpus and, if there are any, of one system's results with gold.
std::vector<Tile> summaryTiles(const Corpus& corpus, const Results& scored);

/// A share with its interval.
Tile shareTile(const QString& title, const Estimate& share, Link link);

} // namespace ductus
