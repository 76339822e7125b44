#include "core/paper/standard_report.h"

#include "core/analysis/explain/rule_coverage.h"
#include "core/formats/readers/reading_summary.h"
#include "core/report/blind/blind_sheet.h"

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

class OverviewSheets {
public:
    OverviewSheets(const Answers& answers, const Job& job)
        : m_answers(answers), m_names(displayNames()), m_job(job)
    {
    }

    /// With `idStart`, only the blocks whose ids begin so.
    Sheet& add(const QString& title, const Question& question, const QString& idStart = {})
    {
        const auto translator = m_answers.translator(question, m_names, m_job);
        Sheet& sheet = m_sheets.emplace_back(translator->in(currentLanguage(), m_job));
        std::tie(sheet.title, sheet.question, sheet.translator) = std::tie(title, question, translator);
        std::erase_if(sheet.blocks, [&](const Block& block) { return !idOf(block).startsWith(idStart); });
        return sheet;
    }

    std::vector<Sheet> take() { return std::move(m_sheets); }

private:
    const Answers& m_answers;
    DisplayNames m_names;
    const Job& m_job;
    std::vector<Sheet> m_sheets;
};

/// With `hasChosenTasks`, only those of the tasks that are left with runs.
void addBlindReadings(OverviewSheets& sheets, const Study& study, bool hasChosenTasks)
{
    const Corpus& corpus = *study.corpus;
    for (const BlindExperiment& experiment : blindExperiments(corpus, study.annotations)) {
        const BlindSample& sample = experiment.sample;
        const auto isOfSample = [&](const RunPtr& run) {
            return asksTheSame(corpus, run->task, corpus.task(sample.design.task));
        };
        if (!experiment.readersWho(BlindReading::Finished).isEmpty() &&
            (!hasChosenTasks || std::ranges::any_of(study.runs, isOfSample)))
            sheets.add(tr("Blind reading: %1").arg(blindSampleTitle(corpus, sample)),
                       blindQuestion(sample.design));
    }
}

int rowsOf(const Block& block)
{
    if (const auto* table = std::get_if<Table>(&block))
        return sizeOf(table->rows);
    const auto* dots = std::get_if<DotPlot>(&std::get<Figure>(block).plot);
    return dots != nullptr ? sizeOf(dots->rows) : 0;
}

} // namespace

std::vector<Sheet> standardSheets(const Answers& answers, const ReportFocus& focus, Language language,
                                  const Job& job)
{
    const Study& study = answers.study();
    const bool isRanked = systemsOf(study.runs).size() > 1 || (!study.runs.empty() && !study.published.empty());
    const auto ranking = isRanked ? answers.ranking({"ranking"}, job) : nullptr;
    const std::vector<Results> systems =
        systemsBestFirst(*study.corpus, study.runs, ranking ? ranking->ranking : Ranking());
    const auto chosen = std::ranges::find_if(systems, [&](const Results& results) {
        return focus.system.isEmpty() || results[0].run->system == focus.system;
    });
    if (chosen == systems.end() && !focus.system.isEmpty())
        throw Error(tr("There is no run of %1.").arg(inQuotes(focus.system)),
                    suggest(focus.system, systemsOf(study.runs)));

    const LanguageScope scope(language);
    OverviewSheets sheets(answers, job);
    // How the files were read is nothing that a paper tells.
    std::erase_if(sheets.add(tr("Corpus"), {"corpus"}).blocks, [&](const Block& block) {
        return std::holds_alternative<Remark>(block) &&
               std::get<Remark>(block).text == readingSummary(*study.corpus);
    });
    if (chosen == systems.end()) {
        addBlindReadings(sheets, study, focus.everyTask);
        return sheets.take();
    }
    if (ranking)
        sheets.add(tr("Ranking"), {.kind = "ranking", .options = {{"view", "standings"}}});
    // With more test sets there would be a figure for each.
    if (ranking && ranking->boards.size() <= 2)
        sheets.add({}, {.kind = "ranking", .options = {{"view", "intervals"}}}, "ranking-intervals");

    const QString& system = chosen->front().run->system;
    const Results detailed = focus.everyTask ? *chosen : resultsInDetail(*chosen);
    QStringList tasks;
    QStringList titles;
    for (const Result& result : detailed.size() < chosen->size() ? detailed : Results()) {
        tasks.append(result.task().name);
        titles.append(taskTitle(result.task()));
    }
    Sheet& scores = sheets.add(tr("Results of %1").arg(shownSystem(system)), {"scores", system});
    if (systems.size() > 1)
        scores.subline += ' ' + tr("From here on, only this system is shown.");
    if (!tasks.isEmpty())
        scores.subline += ' ' + tr("The later sections cover %1.").arg(listed(titles));
    sheets.add(tr("Comparison and skew"), {"compare", system, tasks});
    sheets.add({}, {"summary", system, tasks}, "over-predicted");
    sheets.add(
        tr("Confusion"),
        {"confusion", system, tasks, {{"cells", choices::cells[0]}, {"order", choices::classOrders[0]}}});
    sheets.add(tr("Classes"), {"classes", system, tasks});
    if (!detailed.empty() && !detailed[0].run->curves.empty())
        sheets.add(tr("Learning curves"), {"learning", system, tasks});
    for (const Result& result : detailed) {
        if (hasRules(*result.run, job))
            sheets.add(tr("The model of %1").arg(taskTitle(result.task())),
                       {"diagnosis", system, {result.task().name}, {{"view", "model"}}});
    }
    addBlindReadings(sheets, study, focus.everyTask);
    return sheets.take();
}

bool isMainExhibit(const Block& block, const Sheet& sheet)
{
    constexpr int mostRows = 16;
    constexpr int mostBoards = 2;
    const QString id = idOf(block);
    const auto hasBlock = [&](const QString& other) {
        return std::ranges::count(sheet.blocks, other, idOf) > 0;
    };
    if (rowsOf(block) > mostRows)
        return false;
    if (id.startsWith("blind-"))
        return id == u"blind-accuracy" || id == u"blind-pairs";
    if (const auto* table = std::get_if<Table>(&block)) {
        const auto tables = std::ranges::count_if(
            sheet.blocks, [](const Block& each) { return std::holds_alternative<Table>(each); });
        if (id.startsWith("ranking-"))
            return id != u"ranking-drop" && tables - int(hasBlock("ranking-drop")) <= mostBoards;
        return table->id == u"sets" || id == u"seed-means" || id == u"verification" ||
               (id == u"scores" && !hasBlock("seed-means"));
    }
    if (id == u"classes-in-genre")
        return !hasBlock("classes-cross-genre");
    if (id == u"accuracy" || id.startsWith("ranking-intervals-"))
        return rowsOf(block) > 1;
    const QStringList starts{"over-predicted", "confusion", "classes-", "rejection-rates"};
    return !id.startsWith("confusion-full-") &&
           std::ranges::any_of(starts, [&](const QString& start) { return id.startsWith(start); });
}

int rowsInOverview(const Block& block)
{
    constexpr int mostRows = 15;
    const QStringList starts{"mistakes-", "rules-", "tree-", "leaves-"};
    const auto begins = [&](const QString& start) { return idOf(block).startsWith(start); };
    return std::ranges::any_of(starts, begins) || idOf(block) == u"class-sizes" ? mostRows : 0;
}

} // namespace ductus
