#pragma once

#include "core/analysis/ranking/ranking.h"
#include "core/report/blocks/sheet.h"

#include <QJsonObject>

namespace ductus {

enum class RankingView : std::uint8_t { Standings, Intervals, Differences, Agreement, All };

/// One view of the ranking, or all of them one after another.
Sheet rankingSheet(const Corpus& corpus, const Ranking& ranking, RankingView view, const Job& job);

/// All views of the ranking of `runs`.
Sheet rankingSheet(const Corpus& corpus, const Runs& runs, const RankingRequest& request = {},
                   const Job& job = Job());

/// Just the headline and the first tables: one for each contest, and the drop between the genre settings.
Sheet standingsSheet(const Corpus& corpus, const Runs& runs, const RankingRequest& request = {},
                     const Job& job = Job());

/// "rankings", "drops" and more; see docs/ranking.md.
QJsonObject rankingJson(const Corpus& corpus, const Ranking& ranking, const Job& job);

} // namespace ductus
