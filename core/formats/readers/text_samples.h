#pragma once

#include "core/corpus/building.h"

namespace ductus {

/// Cuts each document into consecutive samples of `words` words, which have its id as the attribute `work`.
/// What is left at the end is dropped, as in stylo; a document shorter than one sample stays whole.
std::vector<Document> cutIntoSamples(const std::vector<Document>& documents, int words, const Job& job);

} // namespace ductus
