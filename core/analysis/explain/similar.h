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

/// The preferred layer with a vector for the document; null if there is none.
std::shared_ptr<const Layer> vectorLayerOf(const Corpus& corpus, int document);

/// The `count` other documents whose vectors have the greatest cosine with that of `document`.
std::vector<Neighbour> similarVectors(const Corpus& corpus, const Layer& layer, int document, int count,
                                      const Job& job);

} // namespace ductus
