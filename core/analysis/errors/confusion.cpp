#include "core/analysis/errors/confusion.h"

#include "core/text/ordering.h"

namespace ductus {
namespace {

/// Adds a column for each kind of non-answer that occurs, and gives their columns.
QMap<int, int> addUnansweredColumns(const Result& result, Confusion& confusion)
{
    const Run& run = *result.run;
    QMap<int, int> columnOf;
    for (const int outcome : {someoneElse, noAnswer}) {
        if (outcome == someoneElse && result.outsider >= 0)
            continue;
        if (const auto found = std::ranges::find(run.predicted, outcome); found != run.predicted.end()) {
            columnOf[outcome] = sizeOf(confusion.columns);
            confusion.columns.append(run.shownPredictionAt(int(found - run.predicted.begin())));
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
    std::vector<int> labels = descendingOrder(sizeOf(result.labels), [&](int label) -> double {
        const ClassScores& scores = result.scores.classes[label];
        if (order == ClassOrder::Recall)
            return scores.support > 0 ? scores.recall.value : -1;
        return order == ClassOrder::FalseAlarms ? scores.predicted - scores.correct
                                                : result.trainingSizes[label];
    });
    if (order == ClassOrder::Name)
        std::ranges::transform(naturallySorted(result.labels), labels.begin(),
                               [&](const QString& name) { return int(result.labels.indexOf(name)); });
    if (order == ClassOrder::Name || order == ClassOrder::TrainingSize)
        std::ranges::stable_partition(labels, [&](int label) { return label != result.outsider; });
    return labels;
}

Confusion confusionOf(const Result& result, const std::vector<int>& labels)
{
    Confusion confusion;
    for (const int label : labels)
        confusion.columns.append(result.labels[label]);
    confusion.rows = result.hasGold() ? confusion.columns : QStringList{tr("unknown")};
    QMap<int, int> placeOf = addUnansweredColumns(result, confusion);
    for (int place = 0; place < sizeOf(labels); ++place)
        placeOf[labels[place]] = place;

    const Run& run = *result.run;
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        const int row = result.hasGold() ? placeOf[result.truth[position]] : 0;
        confusion.at(row, placeOf[result.answerAt(position)]).push_back(run.documents[position]);
    }
    return confusion;
}

std::vector<int> sizeBins(const Result& result)
{
    const std::vector<int> bySize = orderedLabels(result, ClassOrder::TrainingSize);
    std::vector<int> bins(bySize.size());
    const int known = sizeOf(bySize) - int(result.outsider >= 0);
    for (int rank = 0; rank < sizeOf(bySize); ++rank)
        bins[bySize[rank]] = rank * sizeBinCount / known;
    return bins;
}

Confusion binnedConfusion(const Result& result)
{
    Confusion confusion;
    for (int bin = 1; bin <= sizeBinCount; ++bin)
        confusion.rows.append('Q' + QString::number(bin));
    if (result.outsider >= 0)
        confusion.rows.append(result.labels[result.outsider]);
    confusion.columns = QStringList{tr("Correct")} + confusion.rows;
    const Run& run = *result.run;
    const QMap<int, int> unansweredColumn = addUnansweredColumns(result, confusion);
    const std::vector<int> bins = sizeBins(result);
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        const int predicted = result.answerAt(position);
        const bool namedRightly = result.isCorrect(position) && predicted != result.outsider;
        const int wrongColumn = predicted < 0 ? unansweredColumn[predicted] : 1 + bins[predicted];
        confusion.at(bins[result.truth[position]], namedRightly ? 0 : wrongColumn)
            .push_back(run.documents[position]);
    }
    return confusion;
}

Confusion knownAgainstOutsiders(const Result& result)
{
    const QString& outsiders = result.labels[result.outsider];
    Confusion confusion{{tr("Known authors"), outsiders}, {tr("Right author"), tr("Wrong author"), outsiders}};
    const QMap<int, int> unansweredColumn = addUnansweredColumns(result, confusion);
    for (int position = 0; position < sizeOf(result.truth); ++position) {
        const int answer = result.answerAt(position);
        const int column = answer < 0                  ? unansweredColumn[answer]
                           : answer == result.outsider ? 2
                                                       : int(!result.isCorrect(position));
        confusion.at(int(result.truth[position] == result.outsider), column)
            .push_back(result.run->documents[position]);
    }
    return confusion;
}

} // namespace ductus
