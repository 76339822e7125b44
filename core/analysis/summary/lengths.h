#pragma once

#include "core/corpus/corpus.h"
#include "core/metrics/estimate.h"

namespace ductus {

/// The median number of words, between its quartiles.
Estimate lengthQuartiles(const Corpus& corpus, const Selection& documents);

struct LengthBin {
    int shortest = 0;
    int longest = 0;
    Selection documents;

    /// "5–9 words".
    QString name() const;
};

/// At most `count` bins of about equal size, shortest first. Documents of one length stay together.
std::vector<LengthBin> lengthBins(const Corpus& corpus, const Selection& documents, int count);

} // namespace ductus
