#pragma once

#include "core/analysis/style/style_map.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

/// The map and the features behind its axes. `colour` is `byClass`, `byErrors` (those of `runs`, which are one
/// system's) or an attribute. If it is empty, a map by genre stands beside one by class where there are both.
/// `filter` is the text that chose the documents.
Sheet mapSheet(const Corpus& corpus, const StyleMap& map, const QString& colour, const Runs& runs,
               const QString& filter);

} // namespace ductus
