#pragma once

#include "core/analysis/errors/confusion.h"
#include "core/report/blocks/sheet.h"
#include "core/report/blocks/table.h"

namespace ductus {

enum class CellMeasure : std::uint8_t { RowShare, ColumnShare, Count };

struct ConfusionView {
    CellMeasure measure = CellMeasure::RowShare;
    ClassOrder order = ClassOrder::TrainingSize; ///< For many classes; a few are shown by name.
};

/// One system's confusion matrices: a grid of genres and settings, or for many classes a binned and a full one.
Sheet confusionSheet(const Corpus& corpus, const Results& results, const ConfusionView& view);

/// Each pair of a true and a wrong class, the commonest first. Needs gold.
Table mistakesTable(const Result& result);

/// The shaded, linked cells of one matrix.
std::vector<MatrixPlot::Cell> confusionCells(const Result& result, const Confusion& confusion,
                                             CellMeasure measure);

} // namespace ductus
