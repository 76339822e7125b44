#pragma once

#include "core/analysis/ranking/ranking_pairs.h"
#include "core/report/blocks/sheet.h"

namespace ductus {

// The parts of the ranking's sheets.

/// "In-genre", or the task's name.
QString boardTitle(const Leaderboard& board);

/// The system's name, marked if it is published or incomplete.
QString standingName(const Standing& standing);

/// Whether any of its systems has several seeds.
bool hasSeeds(const Leaderboard& board);

/// "A" for the first group, "AA" for the 27th.
QString groupName(int group);

/// The groups that a system is in, as "B" or "A–C".
QString groupsOf(const PairedSystems& paired, int system);

/// Documents of a leaderboard, with the predictions of `system` beside them if the leaderboard is a single
/// task.
Link boardLink(const Leaderboard& board, const QString& what, Selection documents, const QString& system = {});

Table standingsTable(const Leaderboard& board);
Table dropsTable(const GenreDrops& drops);
/// The published F1 scores that cannot be right. It has no rows if there are none.
Table doubtsTable(const Ranking& ranking);
/// The best system, the majority vote and the oracle.
Table jointTable(const PairedSystems& paired);

Figure intervalsFigure(const Corpus& corpus, const PairedSystems& paired);
// Many systems take several figures, so that every row keeps its name and every cell its number.
std::vector<Figure> significanceFigures(const Corpus& corpus, const PairedSystems& paired, const Job& job);
std::vector<Figure> agreementFigures(const Corpus& corpus, const PairedSystems& paired, const Job& job);

} // namespace ductus
