#pragma once

#include "core/analysis/errors/class_view.h"
#include "core/corpus/corpus.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// One class or author: its scores, whom it is confused with, its cues, and how test differs from training.
Sheet classSheet(const Corpus& corpus, const ClassView& view);

} // namespace ductus
