#pragma once

#include "core/experiment/result.h"

namespace ductus {

/// Which documents of each true class got each prediction.
struct Confusion {
    QStringList rows;
    QStringList columns;
    std::vector<Selection> cells; ///< Row by row.

    const Selection& at(int row, int column) const { return cells[std::size_t(row) * columns.size() + column]; }
    Selection& at(int row, int column) { return cells[std::size_t(row) * columns.size() + column]; }
    int rowTotal(int row) const;
    int columnTotal(int column) const;
};

enum class ClassOrder : std::uint8_t { TrainingSize, Name, Recall, FalseAlarms };

/// By training size and by name, "Someone else" comes last.
std::vector<int> orderedLabels(const Result& result, ClassOrder order);

/// Rows and columns follow `labels`; "Someone else" and "No answer" are added as columns if they occur.
/// Without gold there is one row, of all documents.
Confusion confusionOf(const Result& result, const std::vector<int>& labels);

constexpr int sizeBinCount = 4;

/// For each label its quarter of the classes by training size, 0 being the largest. "Someone else" has
/// `sizeBinCount`.
std::vector<int> sizeBins(const Result& result);

/// Rows are quarters by training size. Column 0 is the correct documents, and the others the quarter of the
/// class that was predicted instead. In open attribution "Someone else" adds a row and a column. Needs gold.
Confusion binnedConfusion(const Result& result);

/// Open attribution at a glance: known authors and outsiders, against the right author, a wrong one and
/// "Someone else". Needs gold.
Confusion knownAgainstOutsiders(const Result& result);

} // namespace ductus
