#include "core/analysis/confusion.h"

#include "core/text/ordering.h"

namespace ductus {
namespace {

/// Adds a column for each kind of non-answer that occurs, and gives their columns.
QMap<int, int> addUnansweredColumns(const Run& run, Confusion& confusion)
{
    QMap<int, int> columnOf;
    for (const int outcome : {someoneElse, noAnswer}) {
        if (const auto found = std::ranges::find(run.predicted, outcome); found != run.predicted.end()) {
            columnOf[outcome] = sizeOf(confusion.columns);
            confusion.columns.append(run.predictionAt(int(found - run.predicted.begin())));
        }
    }
    confusion.cells.resize(confusion.rows.size() * confusion.columns.size());
    return columnOf;
}

} // namespace

int Confusion::rowTotal(int row) const
{
    int total = 0;
    for (int column = 0; column < columns.size(); ++column)
        total += sizeOf(at(row, column));
    return total;
}

int Confusion::columnTotal(int column) const
{
    int total = 0;
    for (int row = 0; row < rows.size(); ++row)
        total += sizeOf(at(row, column));
    return total;
}

std::vector<int> orderedLabels(const Result& result, ClassOrder order)
{
    if (order == ClassOrder::Name)
        return naturalOrder(result.labels);
    return descendingOrder(sizeOf(result.labels), [&](int label) -> double {
        const ClassScores& scores = result.scores.classes[label];
        if (order == ClassOrder::Recall)
            return scores.support > 0 ? scores.recall.value : -1;
        return order == ClassOrder::FalseAlarms ? scores.predicted - scores.correct
                                                : result.trainingSizes[label];
    });
}

Confusion confusionOf(const Result& result, const std::vector<int>& labels)
{
    Confusion confusion;
    for (const int label : labels)
        confusion.columns.append(result.labels[label]);
    confusion.rows = result.hasGold() ? confusion.columns : QStringList{tr("unknown")};
    QMap<int, int> placeOf = addUnansweredColumns(*result.run, confusion);
    for (int place = 0; place < sizeOf(labels); ++place)
        placeOf[labels[place]] = place;

    const Run& run = *result.run;
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        const int row = result.hasGold() ? placeOf[result.truth[position]] : 0;
        confusion.at(row, placeOf[run.predicted[position]]).push_back(run.documents[position]);
    }
    return confusion;
}

std::vector<int> sizeBins(const Result& result)
{
    const std::vector<int> bySize = orderedLabels(result, ClassOrder::TrainingSize);
    std::vector<int> bins(bySize.size());
    for (int rank = 0; rank < sizeOf(bySize); ++rank)
        bins[bySize[rank]] = rank * sizeBinCount / sizeOf(bySize);
    return bins;
}

Confusion binnedConfusion(const Result& result)
{
    Confusion confusion;
    for (int bin = 1; bin <= sizeBinCount; ++bin)
        confusion.rows.append('Q' + QString::number(bin));
    confusion.columns = QStringList{tr("Correct")} + confusion.rows;
    const Run& run = *result.run;
    const QMap<int, int> unansweredColumn = addUnansweredColumns(run, confusion);
    const std::vector<int> bins = sizeBins(result);
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        const int predicted = run.predicted[position];
        const int wrongColumn = predicted < 0 ? unansweredColumn[predicted] : 1 + bins[predicted];
        confusion.at(bins[result.truth[position]], result.isCorrect(position) ? 0 : wrongColumn)
            .push_back(run.documents[position]);
    }
    return confusion;
}

} // namespace ductus
