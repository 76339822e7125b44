#pragma once

#include "core/experiment/recipe.h"
#include "core/study/study.h"
#include "tests/bench/timing.h"

namespace ductus {

/// The slowest surrogate of the study's runs, taken as imported ones. The first includes indexing the words.
Timing fitSlowestSurrogate(const Study& study);

/// The evidence of a model without weights for 1,000 words of GxG's journalism.
Timing occludeThousandWords(const Corpus& gxg, const Recipe& recipe);

} // namespace ductus
