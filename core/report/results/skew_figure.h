#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/result.h"
#include "core/report/blocks/figure.h"

namespace ductus {

/// Over-prediction at a glance: a bar for each genre, or else for the classes of the first result. All
/// `results` need gold.
Figure skewFigure(const Corpus& corpus, const Results& results);

} // namespace ductus
