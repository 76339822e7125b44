#pragma once

#include "core/corpus/building.h"

namespace ductus {

/// One file of the PAN 2011 authorship corpus: training, testing or ground truth.
struct Pan11File {
    QString root; ///< "training", "testing" or "results".
    /// Its <text> records. Those of ground truth have an author and no text.
    std::vector<Document> records;
};

/// Throws Error if anything is missing or out of place. With `withBodies`, every record needs a body.
Pan11File parsePan11(const QString& path, const QString& text, bool withBodies, std::vector<Warning>& warnings);

} // namespace ductus
