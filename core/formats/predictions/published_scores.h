#pragma once

#include "core/corpus/corpus.h"
#include "core/metrics/published_score.h"

namespace ductus {

/// Reads a table of published scores, a row for each system and task; see docs/systems.md#ranking.
/// Rows on tasks that the corpus lacks are left out with a warning. Throws Error if no row remains.
PublishedScores readPublishedScores(const QString& path, const Corpus& corpus, std::vector<Warning>& warnings,
                                    const QString& encoding = "UTF-8");

} // namespace ductus
