#pragma once

#include "core/experiment/run.h"

namespace ductus {

struct Neighbour {
    int document = 0;
    double similarity = 0;
};

/// The `count` training documents of a fold nearest to `passage`, by the cosine of the model's own features.
std::vector<Neighbour> similarTraining(const Corpus& corpus, const Run& run, int fold, const Passage& passage,
                                       int count, const Job& job);

} // namespace ductus
