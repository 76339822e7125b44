#pragma once

#include "core/features/family.h"

namespace ductus {

/// An extractor whose measures of a text are means over its tokens, so that a sequence can have each token's
/// own.
class TokenMeasurer : public Extractor {
public:
    /// Appends to `found` amounts that are already z-scores.
    virtual void measure(const Passage& passage, const Token& token, std::vector<Occurrence>& found) const = 0;
};

} // namespace ductus
