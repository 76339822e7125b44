#pragma once

#include "core/experiment/recipe.h"
#include "core/experiment/result.h"

namespace ductus {

/// A recipe trained on each genre alone and tested on each.
struct Transfer {
    struct Cell {
        Result result;
        double overlap = undefined; ///< Of the training and test vocabularies.
    };
    QStringList trainedOn;
    QStringList testedOn;
    std::vector<Cell> cells; ///< Row by row. Empty unless the corpus has genre tasks.
};

Transfer transferOf(const Corpus& corpus, const Recipe& recipe, Seed seed, const Job& job);

} // namespace ductus
