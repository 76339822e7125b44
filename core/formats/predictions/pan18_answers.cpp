#include "core/formats/predictions/pan18_answers.h"

#include "core/formats/predictions/predictions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {
namespace {

QByteArray pan18Answers(const Corpus& corpus, const Run& run, const ContactMask& mask)
{
    QJsonArray answers;
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        if (run.predicted[position] == noAnswer)
            continue;
        answers.append(
            QJsonObject{{"unknown-text", corpus.ids[run.documents[position]]},
                        {"predicted-author",
                         run.rejects(position) ? unknownAuthor : mask(run.classes[run.predicted[position]])}});
    }
    return QJsonDocument(answers).toJson();
}

} // namespace

OutputFiles pan18AnswerFiles(const Corpus& corpus, const Runs& runs, const ContactMask& mask)
{
    OutputFiles files;
    for (const RunPtr& run : runs)
        files.push_back({predictionsPath(runs, *run, "answers-" + run->task.name + ".json"),
                         pan18Answers(corpus, *run, mask)});
    return files;
}

} // namespace ductus
