#include "core/formats/predictions/problem_answers.h"

#include "core/corpus/verification_problems.h"
#include "core/formats/predictions/predictions.h"
#include "core/formats/predictions/submission_table.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {
namespace {

QString answerFromScore(const QString& cell, const Place& place)
{
    const std::optional<double> score = numberIn(cell);
    if (!score || *score < 0 || *score > 1)
        throw Error(place, tr("The answer %1 is not a score from 0 to 1.").arg(inQuotes(cell)),
                    tr("Write more than 0.5 for the same author, less for another, and 0.5 for no answer."));
    return *score == undecidedScore ? QString() : *score > undecidedScore ? knownAuthorClass : outsiderClass;
}

double scoreToSubmit(const Run& run, int position)
{
    if (run.predicted[position] == noAnswer)
        return undecidedScore;
    const bool isSame = !run.rejects(position);
    // An imported run may have scores on a scale of its own, or none.
    const double score = run.confidences.empty() ? undefined : run.confidences[position];
    const bool agrees = isSame ? score > undecidedScore && score <= 1 : score < undecidedScore && score >= 0;
    return agrees ? std::round(1e6 * score) / 1e6 : double(isSame);
}

} // namespace

Records withProblemAnswers(Records records)
{
    const auto width = records.rows[0].cells.size();
    const bool isHeaded = !records.headings.isEmpty();
    if (!isHeaded && (width == 2 || width == 3) && !numberIn(records.rows[0].cells[1])) {
        // PAN 2013 answers Y, N or a dash, perhaps with a score.
        records.headings = QStringList{"id", "predicted", "score"}.first(width);
        for (TableRow& row : records.rows)
            row.cells.replace(1, row.cells[1].trimmed() == u"-" ? QString() : row.cells[1]);
        return records;
    }
    const int id = isHeaded ? records.column(submitted_headings::id + QStringList{"problem", "name"}) : 0;
    const int score = width == 2 ? 1 - id : records.column({"value"});
    const auto isNumber = [&](const TableRow& row) { return numberIn(row.cells[score]).has_value(); };
    if (id < 0 || score < 0 || std::ranges::none_of(records.rows, isNumber) ||
        (!isHeaded &&
         std::ranges::all_of(indices(2), [&](int column) { return holdsFractions(records, column); })))
        return records;
    records.headings = {"id", "predicted", "score"};
    records.listColumns.clear();
    for (TableRow& row : records.rows)
        row.cells = QStringList{row.cells[id], answerFromScore(row.cells[score], {records.file, row.line}),
                                row.cells[score]};
    return records;
}

OutputFiles problemAnswerFiles(const Corpus& corpus, const Runs& runs, const ContactMask& mask)
{
    const bool arePairs = corpus.conventions.scoring == Scoring::Pan2020;
    OutputFiles files;
    for (const RunPtr& run : runs) {
        const QStringList ids = idsToWrite(corpus, *run, mask);
        QByteArray text;
        for (int position = 0; position < ids.size(); ++position) {
            const double score = scoreToSubmit(*run, position);
            text += arePairs ? QJsonDocument(QJsonObject{{"id", ids[position]}, {"value", score}})
                                   .toJson(QJsonDocument::Compact)
                             : ids[position].toUtf8() + ' ' + QByteArray::number(score, 'f', 6);
            text += '\n';
        }
        const QString name =
            corpus.tasks.size() == 1 ? QString("answers") : QString("answers-" + run->task.name);
        files.push_back({predictionsPath(runs, *run, name + (arePairs ? ".jsonl" : ".txt")), text});
    }
    return files;
}

} // namespace ductus
