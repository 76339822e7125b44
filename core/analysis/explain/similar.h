#pragma once

#include "core/experiment/run.h"

namespace ductus {

struct Neighbour {
    int document = 0;
    double measure = 0; ///< The cosine, or else the model's own distance.
};

/// The `count` training documents of a fold nearest to `passage`: by the model's own distance if it has one,
/// and else by the cosine of its features.
std::vector<Neighbour> similarTraining(const Corpus& corpus, const Run& run, int fold, const Passage& passage,
                                       int count, const Job& job);

} // namespace ductus
