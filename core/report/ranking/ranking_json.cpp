#include "core/report/blocks/json.h"
#include "core/report/ranking/ranking_blocks.h"
#include "core/report/ranking/ranking_sheet.h"

namespace ductus {
namespace {

QJsonObject standingJson(const Contenders& contenders, const Standing& standing)
{
    const QStringList measures = contenders.contest().measures();
    QJsonObject scores;
    QJsonObject ranks;
    for (int measure = 0; measure < measures.size(); ++measure) {
        scores[measures[measure]] = jsonNumber(standing.values[measure]);
        if (!standing.ranks.empty())
            ranks[measures[measure]] = standing.ranks[measure];
    }
    QJsonArray groups;
    for (int group = 0; group < sizeOf(contenders.groups()); ++group) {
        if (contenders.groups()[group].contains(contenders.numberOf(standing)))
            groups.append(groupName(group));
    }
    return {{"system", standing.system},
            {"rank", jsonNumber(standing.isComplete() ? standing.rank : undefined)},
            {"quoted", standing.isQuoted},
            {"transductive", standing.isTransductive()},
            {"missing", QJsonArray::fromStringList(standing.missing)},
            {"accuracy", jsonNumber(standing.accuracy.value)},
            {"interval", jsonInterval(standing.accuracy)},
            {"scores", scores},
            {"ranks", ranks},
            {"rank_sum", jsonNumber(standing.ranks.empty() ? undefined : standing.rankSum)},
            {"groups", groups}};
}

QJsonObject contestJson(const Contenders& contenders)
{
    const Contest& contest = contenders.contest();
    QJsonArray tasks;
    for (const Contest::Part& part : contest.parts)
        tasks.append(part.task);
    QJsonArray systems;
    for (const Standing& standing : contest.standings)
        systems.append(standingJson(contenders, standing));
    QJsonArray pairs;
    for (int first = 0; first < contenders.size(); ++first) {
        for (int second = first + 1; second < contenders.size(); ++second) {
            const int apart = sizeOf(contenders.disagreements(first, second));
            pairs.append(QJsonObject{{"first", contenders.standing(first).system},
                                     {"second", contenders.standing(second).system},
                                     {"p", contenders.p(first, second)},
                                     {"agreement", 1 - ratio(apart, sizeOf(contest.documents))}});
        }
    }
    const int count = contenders.size();
    return {{"name", contest.name},
            {"ranked_by", contest.sumsRanks() ? "rank_sum" : "accuracy"},
            {"tasks", tasks},
            {"omitted_genres", QJsonArray::fromStringList(contest.omittedGenres)},
            {"documents", sizeOf(contest.documents)},
            {"systems", systems},
            {"pairs", pairs},
            {"majority_vote", jsonNumber(count > 2 ? contenders.majorityVote().accuracy.value : undefined)},
            {"oracle", jsonNumber(count > 1 ? contenders.rightInAtLeast(1).accuracy.value : undefined)}};
}

} // namespace

QJsonObject rankingJson(const Corpus& corpus, const Ranking& ranking, const Job& job)
{
    QJsonArray contests;
    for (const Contest& contest : ranking.contests)
        contests.append(contestJson(Contenders(corpus, contest, job)));
    QJsonArray drops;
    for (const GenreDrop& drop : genreDrops(corpus, ranking).systems) {
        drops.append(QJsonObject{{"system", drop.standing->system},
                                 {"quoted", drop.standing->isQuoted},
                                 {"in_genre", drop.inGenre},
                                 {"cross_genre", drop.crossGenre},
                                 {"drop", drop.drop()},
                                 {"p", jsonNumber(drop.p)}});
    }
    return {{"rankings", contests},
            {"drops", drops},
            {"selection", ranking.selectionName.isEmpty() ? QJsonValue() : ranking.selectionName},
            {"without_gold", QJsonArray::fromStringList(ranking.withoutGold)},
            {"quoted_left_out", ranking.quotedLeftOut}};
}

} // namespace ductus
