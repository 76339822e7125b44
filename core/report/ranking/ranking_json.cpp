#include "core/report/blocks/json.h"
#include "core/report/ranking/ranking_blocks.h"
#include "core/report/ranking/ranking_sheet.h"
#include "core/report/results/results_json.h"

namespace ductus {
namespace {

QJsonObject standingJson(const Corpus& corpus, const PairedSystems& paired, const Standing& standing)
{
    QJsonArray cautions;
    for (const Result& result : standing.results) {
        for (const auto& caution : result.run ? jsonCautions(corpus, result) : QJsonArray()) {
            QJsonObject onTask = caution.toObject();
            onTask["task"] = result.task().name;
            cautions.append(onTask);
        }
    }
    const QStringList measures = paired.board().measures();
    QJsonObject scores;
    QJsonObject ranks;
    for (int measure = 0; measure < measures.size(); ++measure) {
        scores[measures[measure]] = jsonNumber(standing.values[measure]);
        if (!standing.ranks.empty())
            ranks[measures[measure]] = standing.ranks[measure];
    }
    QJsonArray groups;
    for (int group = 0; group < sizeOf(paired.groups()); ++group) {
        if (paired.groups()[group].contains(paired.numberOf(standing)))
            groups.append(groupName(group));
    }
    return {{"system", standing.system},
            {"rank", jsonNumber(standing.isComplete() ? standing.rank : undefined)},
            {"quoted", standing.isPublished},
            {"transductive", standing.isTransductive()},
            {"missing", QJsonArray::fromStringList(standing.missing)},
            {"accuracy", jsonNumber(standing.accuracy.value)},
            {"interval", jsonInterval(standing.accuracy)},
            {"score", jsonNumber(standing.score)},
            {"seeds", jsonNumber(standing.spread.seeds > 0 ? standing.spread.seeds : undefined)},
            {"sd", jsonNumber(standing.spread.sd)},
            {"cautions", cautions},
            {"scores", scores},
            {"ranks", ranks},
            {"rank_sum", jsonNumber(standing.ranks.empty() ? undefined : standing.rankSum)},
            {"groups", groups}};
}

QJsonObject boardJson(const Corpus& corpus, const PairedSystems& paired)
{
    const Leaderboard& board = paired.board();
    QJsonArray tasks;
    for (const Leaderboard::Part& part : board.parts)
        tasks.append(part.task);
    QJsonArray systems;
    for (const Standing& standing : board.standings)
        systems.append(standingJson(corpus, paired, standing));
    QJsonArray pairs;
    for (int first = 0; first < paired.size(); ++first) {
        for (int second = first + 1; second < paired.size(); ++second) {
            const int apart = sizeOf(paired.disagreements(first, second));
            pairs.append(QJsonObject{{"first", paired.standing(first).system},
                                     {"second", paired.standing(second).system},
                                     {"p", paired.p(first, second)},
                                     {"agreement", 1 - ratio(apart, sizeOf(board.documents))}});
        }
    }
    const int count = paired.size();
    return {{"name", board.name},
            {"ranked_by", board.rankedBy()},
            {"tested", measureNames()[int(board.tested)]},
            {"tasks", tasks},
            {"omitted_genres", QJsonArray::fromStringList(board.omittedGenres)},
            {"documents", sizeOf(board.documents)},
            {"systems", systems},
            {"pairs", pairs},
            {"majority_vote", jsonNumber(count > 2 ? paired.majorityVote().accuracy : undefined)},
            {"oracle", jsonNumber(count > 1 ? paired.rightInAtLeast(1).accuracy : undefined)}};
}

} // namespace

QJsonObject rankingJson(const Corpus& corpus, const TestedRanking& tested)
{
    const Ranking& ranking = tested.ranking;
    QJsonArray boards;
    for (const PairedSystems& paired : tested.boards)
        boards.append(boardJson(corpus, paired));
    QJsonArray drops;
    for (const GenreDrop& drop : tested.drops.systems) {
        drops.append(QJsonObject{{"system", drop.standing->system},
                                 {"quoted", drop.standing->isPublished},
                                 {"in_genre", drop.inGenre},
                                 {"cross_genre", drop.crossGenre},
                                 {"drop", drop.drop()},
                                 {"p", jsonNumber(drop.p)}});
    }
    return {{"rankings", boards},
            {"drops", drops},
            {"selection", textOrNull(ranking.selectionName)},
            {"without_gold", QJsonArray::fromStringList(ranking.withoutGold)},
            {"quoted_left_out", ranking.publishedLeftOut}};
}

} // namespace ductus
