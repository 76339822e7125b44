#include "core/analysis/ranking/ranking.h"

#include "core/base/wording.h"
#include "core/metrics/ranks.h"

namespace ductus {
namespace {

Leaderboard::Rule ruleFor(const Task& task)
{
    if (task.setting == Setting::InGenre || task.setting == Setting::CrossGenre)
        return Leaderboard::GenreMean;
    if (task.kind == TaskKind::Verification)
        return Leaderboard::Verification;
    return task.target == attribute::author || task.kind == TaskKind::Open ? Leaderboard::Attribution
                                                                           : Leaderboard::Accuracy;
}

/// What one task adds to a standing, from our scores or from published ones, in the order of
/// Leaderboard::measures().
template <typename Given>
std::vector<double> measureValues(Leaderboard::Rule rule, const Given& given, double accuracy)
{
    const Average& macro = given.macro;
    const Average& micro = given.micro;
    if (rule == Leaderboard::Attribution)
        return {macro.precision, macro.recall, macro.f1, micro.precision, micro.recall, micro.f1};
    if (rule == Leaderboard::Verification)
        return {macro.precision, macro.recall, macro.f1};
    return rule == Leaderboard::Accuracy ? std::vector{accuracy, macro.f1} : std::vector{accuracy};
}

Standing ownStanding(const Corpus& corpus, const Leaderboard& board, const Runs& runs, const QString& system)
{
    Standing standing{system};
    std::vector<Estimate> accuracies;
    for (const Leaderboard::Part& part : board.parts) {
        RunPtr run = findRun(runs, system, part.task);
        if (run && run->documents != part.documents)
            run = runOn(*run, part.documents);
        const bool covers = run && run->documents == part.documents;
        const Scores& scores = standing.results.emplace_back(covers ? evaluate(corpus, run) : Result()).scores;
        if (!covers)
            standing.missing.append(part.genre.isEmpty() ? part.task : part.genre);
        accuracies.push_back(scores.accuracy);
        std::ranges::copy(measureValues(board.rule, scores, scores.accuracy.value),
                          std::back_inserter(standing.values));
    }
    standing.accuracy = meanOfEstimates(accuracies);
    return standing;
}

Standing publishedStanding(const Leaderboard& board, const PublishedScores& published, const QString& system)
{
    Standing standing{system, true};
    std::vector<Estimate> accuracies;
    for (const Leaderboard::Part& part : board.parts) {
        const auto found = std::ranges::find_if(published, [&](const PublishedScore& score) {
            return score.task == part.task && score.system == system;
        });
        const PublishedScore score = found == published.end() ? PublishedScore() : *found;
        accuracies.push_back({score.accuracy});
        std::ranges::copy(measureValues(board.rule, score, score.accuracy),
                          std::back_inserter(standing.values));
        if (board.rule != Leaderboard::GenreMean)
            standing.doubt = [&] { return doubtAboutF1(score, board.rule == Leaderboard::Verification); };
    }
    const QStringList measures = board.measures();
    const int needed = board.rule == Leaderboard::Accuracy ? 1 : sizeOf(measures);
    for (int measure = 0; measure < needed; ++measure) {
        if (!isDefined(standing.values[measure]))
            standing.missing.append(measures[measure]);
    }
    standing.accuracy = meanOfEstimates(accuracies);
    return standing;
}

void assignRanks(Leaderboard& board)
{
    std::vector<Standing>& all = board.standings;
    std::ranges::stable_sort(all, {}, &Standing::system);
    const std::span complete(all.begin(), std::ranges::stable_partition(all, &Standing::isComplete).begin());
    const auto ranksBy = [&](const auto& score) {
        std::vector<double> scores(complete.size());
        std::ranges::transform(complete, scores.begin(), score);
        return ranksOf(scores);
    };

    const int summed = board.sumsRanks() ? sizeOf(board.measures()) : 0;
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

void fillBoard(Leaderboard& board, const Corpus& corpus, const Runs& runs, const PublishedScores& published,
               const Job& job)
{
    QStringList own;
    QStringList others;
    for (const Leaderboard::Part& part : board.parts) {
        board.documents = united(board.documents, part.documents);
        for (const RunPtr& run : runs) {
            if (run->task.name == part.task)
                own.append(run->system);
        }
        for (const PublishedScore& score : published) {
            if (score.task == part.task)
                others.append(score.system);
        }
    }
    own.removeDuplicates();
    others.removeDuplicates();
    board.standings.resize(own.size());
    job.forEach(sizeOf(own),
                [&](int index) { board.standings[index] = ownStanding(corpus, board, runs, own.at(index)); });
    for (const QString& system : others)
        board.standings.push_back(publishedStanding(board, published, system));
    assignRanks(board);
}

Leaderboard& boardFor(std::vector<Leaderboard>& boards, const Task& task)
{
    const QString name = boardOf(task);
    const auto found = std::ranges::find(boards, name, &Leaderboard::name);
    return found != boards.end()
               ? *found
               : boards.emplace_back(Leaderboard{name, ruleFor(task), task.setting, task.target});
}

void takePublished(Ranking& ranking, const RankingRequest& request, const Task& task)
{
    for (const PublishedScore& score : request.published) {
        if (score.task != task.name)
            continue;
        if (request.selection) {
            ++ranking.publishedLeftOut;
            continue;
        }
        ranking.published.push_back(score);
        if (const QString doubt = doubtAboutF1(score, task.kind == TaskKind::Verification); !doubt.isEmpty())
            ranking.warnings.push_back(
                {score.place, tr("%1 on %2: %3.").arg(inQuotes(score.system), task.name, doubt)});
    }
}

} // namespace

QStringList Leaderboard::measures() const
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

QString boardOf(const Task& task)
{
    if (ruleFor(task) != Leaderboard::GenreMean)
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
        Leaderboard& board = boardFor(ranking.boards, task);
        const bool isChosen = request.tasks.isEmpty() || request.tasks.contains(task.name);
        const Selection documents =
            request.selection ? intersected(task.test(), *request.selection) : task.test();
        const Column& target = corpus.column(task.target);
        const bool hasGold = std::ranges::all_of(documents, [&](int document) { return target.has(document); });
        const std::size_t publishedEarlier = ranking.published.size();
        if (isChosen)
            takePublished(ranking, request, task);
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
        if (isChosen && !documents.empty() && (hasGold || ranking.published.size() > publishedEarlier))
            board.parts.push_back({task.name, task.genre, documents});
        else if (board.rule == Leaderboard::GenreMean)
            board.omittedGenres.append(task.genre);
    }
    ranking.documents = sizeOf(tested);
    ranking.selected = sizeOf(request.selection ? intersected(tested, *request.selection) : tested);

    for (Leaderboard& board : ranking.boards)
        fillBoard(board, corpus, scored, ranking.published, job);
    std::erase_if(ranking.boards, [](const Leaderboard& board) { return board.standings.empty(); });
    return ranking;
}

} // namespace ductus
