#include "core/analysis/ranking/ranking.h"

#include "core/base/wording.h"
#include "core/metrics/ranks.h"

namespace ductus {
namespace {

Contest::Rule contestRuleFor(const Task& task)
{
    if (task.setting == Setting::InGenre || task.setting == Setting::CrossGenre)
        return Contest::GenreMean;
    if (task.kind == TaskKind::Verification)
        return Contest::Verification;
    return task.target == attribute::author || task.kind == TaskKind::Open ? Contest::Attribution
                                                                           : Contest::Accuracy;
}

/// What one task adds to a standing, from our scores or from quoted ones, in the order of Contest::measures().
template <typename Given>
std::vector<double> contestValues(Contest::Rule rule, const Given& given, double accuracy)
{
    const Average& macro = given.macro;
    const Average& micro = given.micro;
    if (rule == Contest::Attribution)
        return {macro.precision, macro.recall, macro.f1, micro.precision, micro.recall, micro.f1};
    if (rule == Contest::Verification)
        return {macro.precision, macro.recall, macro.f1};
    return rule == Contest::Accuracy ? std::vector{accuracy, macro.f1} : std::vector{accuracy};
}

Standing ownStanding(const Corpus& corpus, const Contest& contest, const Runs& runs, const QString& system)
{
    Standing standing{system};
    std::vector<Estimate> accuracies;
    for (const Contest::Part& part : contest.parts) {
        RunPtr run = findRun(runs, system, part.task);
        if (run && run->documents != part.documents)
            run = runOn(*run, part.documents);
        const bool covers = run && run->documents == part.documents;
        const Scores& scores = standing.results.emplace_back(covers ? evaluate(corpus, run) : Result()).scores;
        if (!covers)
            standing.missing.append(part.genre.isEmpty() ? part.task : part.genre);
        accuracies.push_back(scores.accuracy);
        std::ranges::copy(contestValues(contest.rule, scores, scores.accuracy.value),
                          std::back_inserter(standing.values));
    }
    standing.accuracy = meanOfEstimates(accuracies);
    return standing;
}

Standing quotedStanding(const Contest& contest, const QuotedScores& quoted, const QString& system)
{
    Standing standing{system, true};
    std::vector<Estimate> accuracies;
    for (const Contest::Part& part : contest.parts) {
        const auto found = std::ranges::find_if(quoted, [&](const QuotedScore& score) {
            return score.task == part.task && score.system == system;
        });
        const QuotedScore score = found == quoted.end() ? QuotedScore() : *found;
        accuracies.push_back({score.accuracy});
        std::ranges::copy(contestValues(contest.rule, score, score.accuracy),
                          std::back_inserter(standing.values));
        if (contest.rule != Contest::GenreMean)
            standing.doubt = doubtAboutF1(score, contest.rule == Contest::Verification);
    }
    const QStringList measures = contest.measures();
    const int needed = contest.rule == Contest::Accuracy ? 1 : sizeOf(measures);
    for (int measure = 0; measure < needed; ++measure) {
        if (!isDefined(standing.values[measure]))
            standing.missing.append(measures[measure]);
    }
    standing.accuracy = meanOfEstimates(accuracies);
    return standing;
}

void assignRanks(Contest& contest)
{
    std::vector<Standing>& all = contest.standings;
    std::ranges::stable_sort(all, {}, &Standing::system);
    const std::span complete(all.begin(), std::ranges::stable_partition(all, &Standing::isComplete).begin());
    const auto ranksBy = [&](const auto& score) {
        std::vector<double> scores(complete.size());
        std::ranges::transform(complete, scores.begin(), score);
        return ranksOf(scores);
    };

    const int summed = contest.sumsRanks() ? sizeOf(contest.measures()) : 0;
    for (int measure = 0; measure < summed; ++measure) {
        const std::vector<int> ranks = ranksBy([&](const Standing& one) { return one.values[measure]; });
        for (int index = 0; index < sizeOf(complete); ++index) {
            complete[index].ranks.push_back(ranks[index]);
            complete[index].rankSum += ranks[index];
        }
    }
    const std::vector<int> ranks =
        ranksBy([&](const Standing& one) { return summed > 0 ? -double(one.rankSum) : one.accuracy.value; });
    for (int index = 0; index < sizeOf(complete); ++index)
        complete[index].rank = ranks[index];

    // PAN 2011 lists equal sums by macro F1.
    constexpr int macroF1 = 2;
    std::ranges::stable_sort(complete, {}, [&](const Standing& one) {
        return std::pair(one.rank, summed > 0 ? double(one.ranks[macroF1]) : -one.accuracy.value);
    });
}

void fillContest(Contest& contest, const Corpus& corpus, const Runs& runs, const QuotedScores& quoted,
                 const Job& job)
{
    QStringList own;
    QStringList others;
    for (const Contest::Part& part : contest.parts) {
        contest.documents = united(contest.documents, part.documents);
        for (const RunPtr& run : runs) {
            if (run->task.name == part.task)
                own.append(run->system);
        }
        for (const QuotedScore& score : quoted) {
            if (score.task == part.task)
                others.append(score.system);
        }
    }
    own.removeDuplicates();
    others.removeDuplicates();
    contest.standings.resize(own.size());
    job.forEach(sizeOf(own), [&](int index) {
        contest.standings[index] = ownStanding(corpus, contest, runs, own.at(index));
    });
    for (const QString& system : others)
        contest.standings.push_back(quotedStanding(contest, quoted, system));
    assignRanks(contest);
}

Contest& contestFor(std::vector<Contest>& contests, const Task& task)
{
    const QString name = contestOf(task);
    const auto found = std::ranges::find(contests, name, &Contest::name);
    return found != contests.end()
               ? *found
               : contests.emplace_back(Contest{name, contestRuleFor(task), task.setting, task.target});
}

void takeQuoted(Ranking& ranking, const RankingRequest& request, const Task& task)
{
    for (const QuotedScore& score : request.quoted) {
        if (score.task != task.name)
            continue;
        if (request.selection) {
            ++ranking.quotedLeftOut;
            continue;
        }
        ranking.quoted.push_back(score);
        if (const QString doubt = doubtAboutF1(score, task.kind == TaskKind::Verification); !doubt.isEmpty())
            ranking.warnings.push_back(
                {score.place, tr("%1 on %2: %3.").arg(inQuotes(score.system), task.name, doubt)});
    }
}

} // namespace

QStringList Contest::measures() const
{
    if (rule == Attribution)
        return {"macro_precision", "macro_recall", "macro_f1", "micro_precision", "micro_recall", "micro_f1"};
    if (rule == Verification)
        return {"precision", "recall", "f1"};
    if (rule == Accuracy)
        return {"accuracy", "macro_f1"};
    QStringList genres;
    for (const Part& part : parts)
        genres.append(part.genre);
    return genres;
}

QString contestOf(const Task& task)
{
    if (contestRuleFor(task) != Contest::GenreMean)
        return task.name;
    return task.setting == Setting::InGenre ? "in-genre" : "cross-genre";
}

Ranking rankSystems(const Corpus& corpus, const Runs& runs, const RankingRequest& request, const Job& job)
{
    job.report(tr("Ranking", "in progress"));
    Ranking ranking{.selectionName = request.selection ? request.selectionName : QString()};
    Runs scored;
    Selection tested;
    for (const Task& task : corpus.tasks) {
        Contest& contest = contestFor(ranking.contests, task);
        const bool isChosen = request.tasks.isEmpty() || request.tasks.contains(task.name);
        const Selection documents =
            request.selection ? intersected(task.test(), *request.selection) : task.test();
        const Column& target = corpus.column(task.target);
        const bool hasGold = std::ranges::all_of(documents, [&](int document) { return target.has(document); });
        const std::size_t quotedEarlier = ranking.quoted.size();
        if (isChosen)
            takeQuoted(ranking, request, task);
        for (const RunPtr& run : runs) {
            if (isChosen && run->task.name == task.name && hasGold)
                scored.push_back(run);
        }
        if (isChosen &&
            std::ranges::any_of(runs, [&](const RunPtr& run) { return run->task.name == task.name; })) {
            tested = united(tested, task.test());
            if (!hasGold)
                ranking.withoutGold.append(task.name);
        }
        if (isChosen && !documents.empty() && (hasGold || ranking.quoted.size() > quotedEarlier))
            contest.parts.push_back({task.name, task.genre, documents});
        else if (contest.rule == Contest::GenreMean)
            contest.omittedGenres.append(task.genre);
    }
    ranking.documents = sizeOf(tested);
    ranking.selected = sizeOf(request.selection ? intersected(tested, *request.selection) : tested);

    for (Contest& contest : ranking.contests)
        fillContest(contest, corpus, scored, ranking.quoted, job);
    std::erase_if(ranking.contests, [](const Contest& contest) { return contest.standings.empty(); });
    return ranking;
}

} // namespace ductus
