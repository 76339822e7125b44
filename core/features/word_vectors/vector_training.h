#pragma once

#include "core/features/family.h"

namespace ductus {

/// Skip-gram vectors of the words in `documents`, and of their parts, as the blobs of two VectorTables.
NamedBlobs trainWordVectors(const FamilyChoice& choice, const Corpus& corpus, const Selection& documents,
                            Seed seed, const Job& job);

FamilyMemory memoryToTrainWordVectors(int dimensions, double tokens);

} // namespace ductus
