#pragma once

#include "core/corpus/corpus.h"
#include "core/metrics/estimate.h"

namespace ductus {

/// The documents of one set and genre.
struct CorpusPart {
    QString set;
    QString genre; ///< Empty in a corpus without genres.
    Selection documents;
    int tokens = 0;
    int words = 0;
    int empty = 0;
    Estimate length; ///< The median number of words, between its quartiles.

    QString name() const { return genre.isEmpty() ? set : genre + " · " + set; }
};

std::vector<CorpusPart> partsOf(const Corpus& corpus);

/// Every document that some task trains on.
Selection trainingDocuments(const Corpus& corpus);

} // namespace ductus
