#pragma once

#include "core/analysis/ranking/ranking_pairs.h"

namespace ductus {

/// A ranking with the tests between its systems. Its parts point into each other, so it stays where it is made.
struct TestedRanking {
    TestedRanking(const Corpus& corpus, const Runs& runs, const RankingRequest& request, const Job& job)
        : ranking(rankSystems(corpus, runs, request, job)), drops(genreDrops(corpus, ranking, job))
    {
        for (const Leaderboard& board : ranking.boards)
            boards.emplace_back(corpus, board, job);
    }
    Q_DISABLE_COPY_MOVE(TestedRanking)

    Ranking ranking;
    GenreDrops drops;
    std::vector<PairedSystems> boards; ///< One for each of the ranking's.
};

} // namespace ductus
