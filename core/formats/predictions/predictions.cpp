#include "core/formats/predictions/predictions.h"

#include "core/base/files.h"

#include <QDir>
#include <QSet>

namespace ductus {
QString tsvField(QString text)
{
    return text.contains('\t') || text.contains('"') ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString predictionField(const Run& run, int position)
{
    return run.rejects(position) ? "<UNK>" : tsvField(run.classes.value(run.predicted[position]));
}

QStringList idsToWrite(const Corpus& corpus, const Run& run)
{
    // Cross-validation can span files whose ids repeat; then only keys tell the documents apart.
    QSet<QString> ids;
    for (const int document : run.documents)
        ids.insert(corpus.ids[document]);
    const bool idsRepeat = ids.size() < sizeOf(run.documents);

    QStringList written;
    for (const int document : run.documents)
        written.append(idsRepeat ? corpus.key(document) : corpus.ids[document]);
    return written;
}

QByteArray predictionsTsv(const Corpus& corpus, const Run& run)
{
    const QStringList ids = idsToWrite(corpus, run);
    QString text = "id\tpredicted\tscore\n";
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        text += tsvField(ids[position]) + '\t' + predictionField(run, position) + '\t';
        if (!run.confidences.empty())
            text += QString::number(run.confidences[position], 'f', 6);
        else if (run.hasScores() && run.task.kind != TaskKind::Verification)
            text += QString::number(std::ranges::max(run.scoresAt(position)), 'f', 6);
        text += '\n';
    }
    return text.toUtf8();
}

void writePredictions(const Corpus& corpus, const Runs& runs, const QString& folder)
{
    const bool severalSystems = systemsOf(runs).size() > 1;
    for (const RunPtr& run : runs) {
        const QDir home(severalSystems ? QDir(folder).filePath(safeFileName(run->system)) : folder);
        makeFolder(home.path());
        writeFile(home.filePath(safeFileName(run->task.name) + ".tsv"), predictionsTsv(corpus, *run));
    }
}

} // namespace ductus
