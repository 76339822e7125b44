#include "core/report/ranking/ranking_sheet.h"

#include "core/base/wording.h"
#include "core/report/blocks/sheet.h"
#include "core/report/ranking/ranking_blocks.h"

namespace ductus {
namespace {

QString boardPlace(const Leaderboard& board)
{
    if (board.rule == Leaderboard::ProblemMean)
        return tr("Over all problems");
    return board.rule == Leaderboard::GenreMean ? boardTitle(board) : scopeOf({.name = board.name});
}

/// What the tests allow to be said of the system in first place.
QString leadClause(const PairedSystems& paired, const Standing& leader)
{
    const int number = paired.numberOf(leader);
    if (number < 0 || paired.size() < 2)
        return {};
    int alike = 0;
    int better = 0;
    for (int other = 0; other < paired.size(); ++other) {
        alike += int(other != number && !paired.differ(number, other));
        better += int(other < number && paired.differ(number, other));
    }
    if (better > 0)
        return tr(", but %1 more accurate").arg(counted(better, "%n system is", "%n systems are"));
    if (alike > 0)
        return tr(", but %1 cannot be told apart from it").arg(counted(alike, "%n system", "%n systems"));
    return paired.board().tested == ScoreMeasure::Accuracy
               ? tr(", and is more accurate than every system that can be tested against it")
               : tr(", and is better than every system that can be tested against it");
}

QString scorePhrase(const Leaderboard& board, const Standing& standing)
{
    if (board.sumsRanks())
        return tr("a rank sum of %1").arg(formatCount(standing.rankSum));
    if (board.order == Leaderboard::BySkew)
        return (board.isMean() ? tr("a mean skew of %1") : tr("a skew of %1"))
            .arg(formatNumber(standing.score, 3));
    if (board.order == Leaderboard::ByOfficialScore)
        return tr("an official score of %1").arg(formatNumber(standing.score, 3));
    const QStringList single{tr("an accuracy of %1"), tr("a macro F1 of %1"), tr("a micro F1 of %1")};
    const QStringList mean{tr("a mean accuracy of %1"), tr("a mean macro F1 of %1")};
    return (board.isMean() ? mean : single)[board.order].arg(formatNumber(standing.score, 3));
}

QString boardSentence(const PairedSystems& paired)
{
    const Leaderboard& board = paired.board();
    const Standing& leader = board.standings[0];
    if (!leader.isComplete())
        return tr("%1, no system is complete, so none has a rank.").arg(boardPlace(board));
    const QString score = scorePhrase(board, leader);
    if (std::ranges::count_if(board.standings, &Standing::isComplete) == 1)
        return tr("%1, only %2 has a rank.").arg(boardPlace(board), standingName(leader));
    if (const auto tied = std::ranges::count(board.standings, 1, &Standing::rank); tied > 1)
        return tr("%1, %2 systems share first place with %3.").arg(boardPlace(board), formatCount(tied), score);
    return tr("%1, %2 is first with %3%4.")
        .arg(boardPlace(board), standingName(leader), score, leadClause(paired, leader));
}

QString rankingHeadline(const Ranking& ranking, const std::vector<PairedSystems>& boards)
{
    if (boards.empty()) {
        if (!ranking.withoutGold.isEmpty())
            return tr("There is no gold to rank the systems by.");
        return ranking.documents > 0 && ranking.selected == 0 ? tr("The selection holds no test document.")
                                                              : tr("There is no run to rank.");
    }
    if (boards[0].board().rule == Leaderboard::ProblemMean)
        return boardSentence(boards[0]);
    if (boards.size() <= 2) {
        QStringList sentences;
        std::ranges::transform(boards, std::back_inserter(sentences), boardSentence);
        return sentences.join(' ');
    }
    QMap<QString, int> firsts;
    for (const Leaderboard& board : ranking.boards) {
        for (const Standing& standing : board.standings)
            firsts[standingName(standing)] += int(standing.rank == 1 && board.standings.size() > 1);
    }
    const int most = *std::max_element(firsts.cbegin(), firsts.cend());
    const QString scope =
        tr("%1 ranked on %2 test sets.")
            .arg(counted(firsts.size(), "%n system is", "%n systems are"), formatCount(sizeOf(boards)));
    if (most == 0)
        return scope;
    return tr("%1 The most first places, %2, go to %3.")
        .arg(scope, formatCount(most), listed(firsts.keys(most), 2));
}

QString rankingScope(const Ranking& ranking)
{
    QStringList parts;
    if (!ranking.selectionName.isEmpty())
        parts.append(tr("Recomputed on %1: %2 of %3 test documents.")
                         .arg(inQuotes(ranking.selectionName), formatCount(ranking.selected),
                              formatCount(ranking.documents)));
    if (ranking.publishedLeftOut > 0)
        parts.append(tr("Quoted scores are left out: they are of whole test sets and cannot be recomputed."));
    if (!ranking.published.empty())
        parts.append(tr("Quoted scores come from %1; they have no intervals and take no part in tests.")
                         .arg(listed(sourcesOf(ranking.published))));
    if (std::ranges::any_of(ranking.boards, hasSeeds))
        parts.append(
            tr("A system with several seeds has their mean, and counts once in the tests. Agreement and "
               "votes use its current seed."));
    if (!ranking.withoutGold.isEmpty())
        parts.append(tr("Left out for want of true labels: %1.").arg(listed(ranking.withoutGold)));
    return parts.join(' ');
}

void addStandings(Sheet& sheet, const Ranking& ranking, const GenreDrops& drops)
{
    for (const Leaderboard& board : ranking.boards)
        sheet.blocks.emplace_back(standingsTable(board));
    if (!drops.systems.empty())
        sheet.blocks.emplace_back(dropsTable(drops));
    if (Table doubts = doubtsTable(ranking); !doubts.rows.empty())
        sheet.blocks.emplace_back(std::move(doubts));
}

Results rankedResults(const Ranking& ranking)
{
    Results all;
    for (const Leaderboard& board : ranking.boards) {
        // Each problem has a leaderboard of its own too.
        for (int place = 0; board.rule != Leaderboard::ProblemMean && place < sizeOf(board.standings); ++place)
            std::ranges::copy_if(board.standings[place].results, std::back_inserter(all),
                                 [](const Result& result) { return result.run != nullptr; });
    }
    return all;
}

/// Those of the leaderboard that its id ends in, or none.
QSet<QString> tasksRankedIn(const Block& block, const Ranking& ranking)
{
    QSet<QString> tasks;
    for (const Leaderboard& board : ranking.boards) {
        for (const Leaderboard::Part& part : board.parts) {
            if (idOf(block).endsWith('-' + board.name))
                tasks.insert(part.task);
        }
    }
    return tasks;
}

/// A table or figure that is exported on its own must still say which documents it covers.
void nameSelectionInBlocks(Sheet& sheet, const Ranking& ranking)
{
    const QString sentence =
        ' ' + tr("Selection: %1 (%2 of %3 test documents).")
                  .arg(ranking.selectionName, formatCount(ranking.selected), formatCount(ranking.documents));
    for (Block& block : sheet.blocks) {
        if (auto* table = std::get_if<Table>(&block))
            table->note += sentence;
        else if (auto* figure = std::get_if<Figure>(&block))
            figure->subtitle += sentence;
    }
}

} // namespace

Sheet rankingSheet(const Corpus& corpus, const TestedRanking& tested, RankingView view, const Job& job)
{
    const Ranking& ranking = tested.ranking;
    const std::vector<PairedSystems>& boards = tested.boards;
    const auto shows = [&](RankingView wanted) { return view == wanted || view == RankingView::All; };

    Sheet sheet{rankingHeadline(ranking, boards)};
    const auto add = [&](std::vector<Figure> figures) {
        std::ranges::move(figures, std::back_inserter(sheet.blocks));
    };
    if (shows(RankingView::Standings))
        addStandings(sheet, ranking, tested.drops);
    for (const PairedSystems& paired : boards) {
        if (shows(RankingView::Intervals) && paired.board().standings[0].isComplete()) {
            if (Figure figure = intervalsFigure(corpus, paired); !std::get<DotPlot>(figure.plot).rows.empty())
                sheet.blocks.emplace_back(std::move(figure));
        }
        if (shows(RankingView::Differences) && paired.size() > 1)
            add(significanceFigures(corpus, paired, job));
        if (shows(RankingView::Agreement) && paired.size() > 1) {
            sheet.blocks.emplace_back(jointTable(paired));
            add(agreementFigures(corpus, paired, job));
        }
    }
    if (sheet.blocks.empty() && !boards.empty())
        sheet.blocks.emplace_back(
            Remark{tr("This view compares predictions, so it needs two complete systems "
                      "that are not quoted. Train another recipe or import submissions.")});
    if (!ranking.selectionName.isEmpty())
        nameSelectionInBlocks(sheet, ranking);
    if (const QString scope = rankingScope(ranking); !scope.isEmpty())
        sheet.blocks.insert(sheet.blocks.begin(), Remark{scope});
    return withCautions(std::move(sheet), corpus, rankedResults(ranking), false,
                        [&](const Block& block) { return tasksRankedIn(block, ranking); });
}

} // namespace ductus
