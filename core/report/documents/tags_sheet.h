#pragma once

#include "core/corpus/annotations.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// The tags among `documents`, counted by genre, class and the outcome in each of `results`; then the notes.
Sheet tagsSheet(const Corpus& corpus, const Annotations& annotations, const Selection& documents,
                const Results& results);

} // namespace ductus
