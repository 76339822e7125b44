#include "core/formats/predictions/submission_writing.h"

#include "core/base/files.h"
#include "core/base/wording.h"
#include "core/formats/decoders/decoder.h"
#include "core/formats/predictions/pan18_answers.h"
#include "core/formats/predictions/predictions.h"
#include "core/formats/predictions/problem_answers.h"
#include "core/formats/predictions/submission_name.h"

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

QString gxgSubmission(const Run& run, const QStringList& ids, const ContactMask& mask)
{
    QString text;
    for (int position = 0; position < ids.size(); ++position) {
        if (run.predicted[position] != noAnswer)
            text += tsvField(ids[position]) + '\t' + predictionField(run, position, mask) + '\n';
    }
    return text;
}

/// The format has no "someone else": such a document is left out, like one without an answer.
QString pan11Submission(const Run& run, const QStringList& ids, const ContactMask& mask)
{
    QString text = "<results>\n";
    for (int position = 0; position < ids.size(); ++position) {
        if (run.predicted[position] >= 0 && !run.rejects(position))
            text += QString(" <text file=\"%1\">\n  <author id=\"%2\"/>\n </text>\n")
                        .arg(ids[position].toHtmlEscaped(), mask(run.predictionAt(position)).toHtmlEscaped());
    }
    return text + "</results>\n";
}

} // namespace

OutputFiles submissionFiles(const Corpus& corpus, const Runs& runs, const ContactMask& mask,
                            SubmissionFormat format)
{
    if (format == SubmissionFormat::ByTask && corpus.conventions.hasProblems)
        return pan18AnswerFiles(corpus, runs, mask);
    if (format == SubmissionFormat::ByTask && corpus.conventions.hasVerificationProblems())
        return problemAnswerFiles(corpus, runs, mask);
    OutputFiles files;
    QStringList folded; // Some file systems ignore letter case.
    for (const RunPtr& run : runs) {
        const bool isGxg =
            format == SubmissionFormat::ByTask ? !run->task.genre.isEmpty() : format == SubmissionFormat::Gxg;
        const QString name =
            safeFileName(isGxg ? gxgFileName(corpus, *run) : run->system + '_' + run->task.name + ".xml");
        if (const qsizetype twin = folded.indexOf(name.toCaseFolded()); twin >= 0) {
            throw Error({name},
                        tr("%1 and %2 would both be written to this file.")
                            .arg(inQuotes(runs[twin]->system), inQuotes(run->system)),
                        tr("Write them into different folders."));
        }
        folded.append(name.toCaseFolded());
        const QStringList ids = idsToWrite(corpus, *run, mask);
        files.push_back({name, (isGxg ? gxgSubmission : pan11Submission)(*run, ids, mask).toUtf8()});
    }
    return files;
}

} // namespace ductus
