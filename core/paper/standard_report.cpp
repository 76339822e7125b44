#include "core/paper/standard_report.h"

#include "core/base/wording.h"
#include "core/report/overview/overview_sheet.h"
#include "core/report/ranking/ranking_sheet.h"
#include "core/report/results/classes_sheet.h"
#include "core/report/results/compare_sheet.h"
#include "core/report/results/confusion_sheet.h"
#include "core/report/results/scores_sheet.h"
#include "core/report/results/seed_blocks.h"

namespace ductus {
namespace {

/// Accuracy says little where most documents are by someone else.
double overviewScore(const Result& result)
{
    return result.task().kind == TaskKind::Closed ? result.scores.accuracy.value : result.scores.micro.f1;
}

int sumOfRanks(const Ranking& ranking, const QString& system)
{
    int sum = 0;
    for (const Leaderboard& board : ranking.boards) {
        const auto own = std::ranges::find_if(board.standings, [&](const Standing& standing) {
            return standing.system == system && !standing.isPublished && standing.isComplete();
        });
        sum += own != board.standings.end() ? own->rank : sizeOf(board.standings);
        if (board.rule == Leaderboard::ProblemMean)
            break; // It is the official one.
    }
    return sum;
}

/// Each system's results: first those scored on the most tasks, among them by rank, and then by mean score.
std::vector<Results> systemsBestFirst(const Corpus& corpus, const Runs& runs, const Ranking& ranking)
{
    std::vector<Results> systems;
    std::vector<std::tuple<int, int, double>> merits;
    for (const QString& system : systemsOf(runs)) {
        Results results = evaluateSystem(corpus, runs, system);
        if (results.empty())
            continue;
        auto& [tasks, standing, sum] = merits.emplace_back();
        standing = -sumOfRanks(ranking, system);
        for (const Result& result : results) {
            tasks += result.hasGold() ? 1 : 0;
            sum += isDefined(overviewScore(result)) ? overviewScore(result) : 0;
        }
        systems.push_back(std::move(results));
    }
    std::vector<Results> ordered;
    for (const int index : descendingOrder(sizeOf(systems), [&](int each) { return merits[each]; }))
        ordered.push_back(std::move(systems[index]));
    return ordered;
}

/// The standings and, unless there is a figure for each of many test sets, their intervals.
Sheet severalSystemsSheet(const Corpus& corpus, const TestedRanking& ranking, const Job& job)
{
    Sheet sheet = rankingSheet(corpus, ranking, RankingView::Standings, job);
    if (ranking.boards.size() <= 2) {
        for (Block& block : rankingSheet(corpus, ranking, RankingView::Intervals, job).blocks) {
            if (std::holds_alternative<Figure>(block))
                sheet.blocks.push_back(std::move(block));
        }
    }
    return sheet;
}

/// Genres share their figures. Of the other tasks, this keeps one: if it can, the closed test with most
/// classes.
Results resultsInDetail(const Results& results)
{
    const auto weight = [](const Result& result) {
        return std::tuple(result.hasGold(), result.task().kind == TaskKind::Closed,
                          !result.task().validation.empty(), result.labels.size());
    };
    Results kept;
    for (const Result& result : results) {
        const auto isAhead = [&](const Result& other) {
            return weight(other) > weight(result) || (weight(other) == weight(result) && &other < &result);
        };
        const bool sharesFigures = !result.task().genre.isEmpty() && !result.hasManyClasses();
        if (sharesFigures || std::ranges::none_of(results, isAhead))
            kept.push_back(result);
    }
    return kept;
}

/// Cuts the lists that are ranked by size and can run to hundreds of rows.
void shortenRankedTables(Sheet& sheet)
{
    constexpr int maxRows = 15;
    for (Block& block : sheet.blocks) {
        auto* table = std::get_if<Table>(&block);
        if (table == nullptr || sizeOf(table->rows) <= maxRows ||
            !(table->id.startsWith("mistakes-") || table->id == "class-sizes"))
            continue;
        table->note = tr("The largest %1 of %2. %3")
                          .arg(formatCount(maxRows), formatCount(sizeOf(table->rows)), table->note)
                          .trimmed();
        table->rows.resize(maxRows);
    }
}

} // namespace

StandardReport::StandardReport(const Corpus& corpus, const Runs& runs, const ReportFocus& focus, const Job& job)
    : m_corpus(&corpus), m_older(focus.older)
{
    if (systemsOf(runs).size() > 1 || (!runs.empty() && !focus.published.empty()))
        m_ranking = std::make_shared<const TestedRanking>(
            corpus, runs, RankingRequest{.published = focus.published, .older = focus.older}, job);
    const std::vector<Results> systems =
        systemsBestFirst(corpus, runs, m_ranking ? m_ranking->ranking : Ranking());
    const auto chosen = std::ranges::find_if(systems, [&](const Results& results) {
        return focus.system.isEmpty() || results[0].run->system == focus.system;
    });
    if (chosen == systems.end() && !focus.system.isEmpty())
        throw Error(tr("There is no run of %1.").arg(inQuotes(focus.system)),
                    suggest(focus.system, systemsOf(runs)));
    if (chosen == systems.end())
        return;
    m_hasOtherSystems = systems.size() > 1;
    m_results = *chosen;
    m_detailed = focus.everyTask ? m_results : resultsInDetail(m_results);
}

std::vector<Sheet> StandardReport::sheets(const Job& job) const
{
    const Corpus& corpus = *m_corpus;
    std::vector<Sheet> sheets;
    const auto add = [&](const QString& title, Sheet sheet) {
        sheet.title = title;
        shortenRankedTables(sheet);
        sheets.push_back(std::move(sheet));
    };
    add(tr("Corpus"), overviewSheet(corpus));

    if (m_results.empty())
        return sheets;
    if (m_ranking)
        add(tr("Ranking"), severalSystemsSheet(corpus, *m_ranking, job));

    const QString& system = m_detailed[0].run->system;
    Runs runs;
    std::ranges::transform(m_results, std::back_inserter(runs), &Result::run);
    Sheet scores = withSeeds(scoresSheet(corpus, m_results), corpus, runs, m_older);
    if (m_hasOtherSystems)
        scores.subline += ' ' + tr("From here on, only this system is shown.");
    if (m_detailed.size() < m_results.size()) {
        QStringList tasks;
        for (const Result& result : m_detailed)
            tasks.append(result.task().name);
        scores.subline += ' ' + tr("The later sections cover %1.").arg(listed(tasks));
    }
    add(tr("Results of %1").arg(system), scores);
    add(tr("Confusion"), confusionSheet(corpus, m_detailed, {}));
    add(tr("Classes"), classesSheet(corpus, m_detailed));
    add(tr("Comparison and skew"), compareSheet(corpus, m_detailed));
    return sheets;
}

} // namespace ductus
