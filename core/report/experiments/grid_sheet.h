#pragma once

#include "core/analysis/ranking/grid_scores.h"
#include "core/report/blocks/sheet.h"

#include <QJsonObject>

namespace ductus {

/// The figure and tables of a grid, an ablation or a sweep. The links of an entry have its index as their
/// `detail`.
Sheet gridSheet(const Corpus& corpus, const Grid& grid, const std::vector<GridScore>& scores);

/// "grid", "results" and more.
QJsonObject gridJson(const Corpus& corpus, const Grid& grid, const std::vector<GridScore>& scores);

} // namespace ductus
