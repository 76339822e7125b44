#pragma once

#include "core/analysis/ranking/tested_ranking.h"
#include "core/report/blocks/sheet.h"

#include <QJsonObject>

namespace ductus {

enum class RankingView : std::uint8_t { Standings, Intervals, Differences, Agreement, All };

/// One view of the ranking, or all of them one after another.
Sheet rankingSheet(const Corpus& corpus, const TestedRanking& tested, RankingView view, const Job& job);

/// "rankings", "drops" and more; see docs/systems.md#ranking.
QJsonObject rankingJson(const Corpus& corpus, const TestedRanking& tested);

} // namespace ductus
