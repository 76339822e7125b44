#include "core/formats/pan18_answers.h"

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

} // namespace ductus
