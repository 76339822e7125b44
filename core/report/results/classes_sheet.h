#pragma once

#include "core/report/blocks/sheet.h"

namespace ductus {

/// One system's precision, recall and F1 for each class: by genre, or for many classes against training size.
Sheet classesSheet(const Corpus& corpus, const Results& results);

} // namespace ductus
