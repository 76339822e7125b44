#include "core/formats/predictions/pan18_answers.h"

#include "core/base/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {

QByteArray pan18Answers(const Corpus& corpus, const Run& run)
{
    QJsonArray answers;
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        if (run.predicted[position] == noAnswer)
            continue;
        answers.append(
            QJsonObject{{"unknown-text", corpus.ids[run.documents[position]]},
                        {"predicted-author",
                         run.rejects(position) ? unknownAuthor : run.classes[run.predicted[position]]}});
    }
    return QJsonDocument(answers).toJson();
}

QStringList writePan18Answers(const Corpus& corpus, const Runs& runs, const QString& folder)
{
    QStringList paths;
    for (const RunPtr& run : runs) {
        const QDir home(systemsOf(runs).size() > 1 ? QDir(folder).filePath(safeFileName(run->system)) : folder);
        makeFolder(home.path());
        paths.append(home.filePath(safeFileName("answers-" + run->task.name + ".json")));
        writeFile(paths.last(), pan18Answers(corpus, *run));
    }
    return paths;
}

} // namespace ductus
