#include "core/formats/predictions/submission_writing.h"

#include "core/base/files.h"
#include "core/base/wording.h"
#include "core/formats/predictions/pan18_answers.h"
#include "core/formats/predictions/predictions.h"
#include "core/formats/predictions/submission_name.h"

#include <QDir>
#include <QRegularExpression>

namespace ductus {
namespace {

QString gxgFileName(const Corpus& corpus, const Run& run)
{
    if (run.task.genre.isEmpty())
        return run.system + '_' + run.task.name + ".tsv";
    static const QRegularExpression teamAndNumber(R"(^(.+)_(\d+)$)");
    const QRegularExpressionMatch match = teamAndNumber.match(run.system);
    return QStringList{match.hasMatch() ? match.captured(1) : run.system,
                       run.task.setting == Setting::InGenre ? "IN" : "OUT", genreCode(corpus, run.task.genre),
                       match.hasMatch() ? match.captured(2) : "1"}
        .join('_');
}

QString gxgSubmission(const Run& run, const QStringList& ids)
{
    QString text;
    for (int position = 0; position < ids.size(); ++position) {
        if (run.predicted[position] != noAnswer)
            text += tsvField(ids[position]) + '\t' + predictionField(run, position) + '\n';
    }
    return text;
}

/// The format has no "someone else": such a document is left out, like one without an answer.
QString pan11Submission(const Run& run, const QStringList& ids)
{
    QString text = "<results>\n";
    for (int position = 0; position < ids.size(); ++position) {
        if (run.predicted[position] >= 0 && !run.rejects(position))
            text += QString(" <text file=\"%1\">\n  <author id=\"%2\"/>\n </text>\n")
                        .arg(ids[position].toHtmlEscaped(), run.predictionAt(position).toHtmlEscaped());
    }
    return text + "</results>\n";
}

} // namespace

QStringList writeSubmissions(const Corpus& corpus, const Runs& runs, const QString& folder,
                             SubmissionFormat format)
{
    if (format == SubmissionFormat::ByTask && corpus.conventions.hasProblems)
        return writePan18Answers(corpus, runs, folder);
    const auto isGxg = [format](const Run& run) {
        return format == SubmissionFormat::ByTask ? !run.task.genre.isEmpty() : format == SubmissionFormat::Gxg;
    };
    QStringList paths;
    QStringList folded; // Some file systems ignore letter case.
    for (const RunPtr& run : runs) {
        const QString path = QDir(folder).filePath(safeFileName(
            isGxg(*run) ? gxgFileName(corpus, *run) : run->system + '_' + run->task.name + ".xml"));
        if (const qsizetype twin = folded.indexOf(path.toCaseFolded()); twin >= 0) {
            throw Error({path},
                        tr("%1 and %2 would both be written to this file.")
                            .arg(inQuotes(runs[twin]->system), inQuotes(run->system)),
                        tr("Write them into different folders."));
        }
        paths.append(path);
        folded.append(path.toCaseFolded());
    }
    makeFolder(folder);
    for (int index = 0; index < paths.size(); ++index) {
        const Run& run = *runs[index];
        const QStringList ids = idsToWrite(corpus, run);
        writeFile(paths[index], (isGxg(run) ? gxgSubmission(run, ids) : pan11Submission(run, ids)).toUtf8());
    }
    return paths;
}

} // namespace ductus
