#pragma once

#include "core/corpus/corpus.h"
#include "core/text/pattern.h"

namespace ductus {

struct Hit {
    int document = 0;
    Span span;
};

/// Every match in `documents`, in the order of the corpus. Throws Error for a bad or runaway pattern.
std::vector<Hit> search(const Corpus& corpus, const Selection& documents, const Pattern& pattern,
                        const Job& job);

Selection documentsOf(const std::vector<Hit>& hits);

} // namespace ductus
