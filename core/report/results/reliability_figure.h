#pragma once

#include "core/report/blocks/sheet.h"

namespace ductus {

/// Reliability diagrams of one system: one for each kind and setting of task whose runs have probabilities and
/// gold.
std::vector<Figure> reliabilityFigures(const Corpus& corpus, const Results& results);

} // namespace ductus
