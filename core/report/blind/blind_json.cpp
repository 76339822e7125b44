#include "core/report/blind/blind_json.h"

#include "core/report/blind/blind_sheet.h"
#include "core/report/blocks/json.h"

#include <QJsonArray>

namespace ductus {
namespace {

QJsonObject blindSystemJson(const BlindScores& scores, const BlindScores::System& system)
{
    QJsonArray answers;
    for (const int label : system.seeds[0].run->predicted)
        answers.append(textOrNull(scores.labels.value(label)));
    return {{"system", system.name},
            {"kind", system.isReader ? "reader" : "model"},
            {"task", system.run->task.name},
            {"rank", system.rank},
            {"seeds", sizeOf(system.seeds)},
            {"accuracy", jsonNumber(system.accuracy.value)},
            {"interval", jsonInterval(system.accuracy)},
            {"unanswered", sizeOf(system.unanswered)},
            {"accuracy_when_answered", jsonNumber(system.accuracyWhenAnswered.value)},
            {"answers", answers}};
}

QJsonObject blindPairJson(const BlindScores& scores, const BlindScores::Pair& pair)
{
    const BlindScores::System& other = scores.systems[pair.other];
    return {{"reader", scores.systems[pair.reader].name},
            {"other", other.name},
            {"other_task", other.isReader ? QJsonValue() : QJsonValue(other.run->task.name)},
            {"difference", jsonNumber(pair.difference.value)},
            {"interval", jsonInterval(pair.difference)},
            {"p", jsonNumber(pair.p)},
            {"kappa", jsonNumber(pair.kappa.value)},
            {"kappa_interval", jsonInterval(pair.kappa)},
            {"both_answered", sizeOf(pair.bothAnswered)},
            {"disagreements", sizeOf(pair.disagreements)}};
}

} // namespace

QJsonObject blindJson(const Corpus& corpus, const BlindScores& scores)
{
    QJsonArray unfinished;
    for (const BlindReading& reading : scores.experiment.readings) {
        if (reading.state == BlindReading::Unfinished)
            unfinished.append(QJsonObject{{"reader", reading.reader}, {"answered", reading.answeredCount()}});
    }
    QJsonArray documents;
    for (int position = 0; const int document : scores.documents)
        documents.append(QJsonObject{{"document", corpus.key(document)},
                                     {"class", scores.labels[scores.systems[0].seeds[0].truth[position++]]}});
    QJsonArray systems;
    for (const BlindScores::System& system : scores.systems)
        systems.append(blindSystemJson(scores, system));
    QJsonArray pairs;
    for (const BlindScores::Pair& pair : scores.pairs)
        pairs.append(blindPairJson(scores, pair));
    QJsonArray cautions;
    for (const Sheet sheet = blindSheet(corpus, scores); const Link& caution : sheet.cautions)
        cautions.append(QJsonObject{{"kind", caution.detail}, {"message", caution.caption}});
    const BlindSample& sample = scores.experiment.sample;
    return {{"task", sample.design.task},
            {"size", sample.design.size},
            {"seed", qint64(sample.design.seed)},
            {"drawn", sizeOf(sample.documents)},
            {"unfinished", unfinished},
            {"documents", documents},
            {"systems", systems},
            {"pairs", pairs},
            {"incomplete", QJsonArray::fromStringList(scores.incomplete)},
            {"cautions", cautions}};
}

} // namespace ductus
