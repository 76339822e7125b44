#include "core/formats/predictions/predictions.h"

#include "core/base/files.h"
#include "core/formats/decoders/decoder.h"

#include <QSet>

namespace ductus {

QString predictionField(const Run& run, int position, const ContactMask& mask)
{
    return run.rejects(position) ? "<UNK>" : tsvField(mask(run.classes.value(run.predicted[position])));
}

QStringList idsToWrite(const Corpus& corpus, const Run& run, const ContactMask& mask)
{
    // Cross-validation can span files whose ids repeat; then only keys tell the documents apart.
    QSet<QString> ids;
    for (const int document : run.documents)
        ids.insert(corpus.ids[document]);
    const bool idsRepeat = ids.size() < sizeOf(run.documents);

    QStringList written;
    for (const int document : run.documents)
        written.append(mask.id(idsRepeat ? corpus.key(document) : corpus.ids[document], document));
    return written;
}

QByteArray predictionsTsv(const Corpus& corpus, const Run& run, const ContactMask& mask)
{
    const QStringList ids = idsToWrite(corpus, run, mask);
    QString text = "id\tpredicted\tscore\n";
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        text += tsvField(ids[position]) + '\t' + predictionField(run, position, mask) + '\t';
        if (!run.confidences.empty())
            text += QString::number(run.confidences[position], 'f', 6);
        else if (run.hasScores() && run.task.kind != TaskKind::Verification)
            text += QString::number(std::ranges::max(run.scoresAt(position)), 'f', 6);
        text += '\n';
    }
    return text.toUtf8();
}

QString predictionsPath(const Runs& runs, const Run& run, const QString& name)
{
    return (systemsOf(runs).size() > 1 ? safeFileName(run.system) + '/' : QString()) + safeFileName(name);
}

OutputFiles predictionFiles(const Corpus& corpus, const Runs& runs, const ContactMask& mask)
{
    OutputFiles files;
    for (const RunPtr& run : runs) {
        const bool hasOtherSeeds = std::ranges::any_of(runs, [&](const RunPtr& other) {
            return other != run && other->system == run->system && other->task.name == run->task.name;
        });
        const QString name = run->task.name + (hasOtherSeeds ? QString(".seed%1").arg(run->seed) : QString());
        files.push_back({predictionsPath(runs, *run, name + ".tsv"), predictionsTsv(corpus, *run, mask)});
    }
    return files;
}

} // namespace ductus
