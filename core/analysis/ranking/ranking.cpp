#include "core/analysis/ranking/ranking.h"

#include "core/analysis/errors/problem_scores.h"
#include "core/base/wording.h"
#include "core/corpus/verification_problems.h"
#include "core/experiment/run_history.h"
#include "core/metrics/ranks.h"

namespace ductus {
namespace {

Leaderboard::Rule ruleFor(const Task& task)
{
    if (task.setting == Setting::InGenre || task.setting == Setting::CrossGenre)
        return Leaderboard::GenreMean;
    if (task.kind == TaskKind::Verification)
        return task.target == attribute::authorship ? Leaderboard::VerificationProblems
                                                    : Leaderboard::Verification;
    return task.target == attribute::author || task.kind == TaskKind::Open ? Leaderboard::Attribution
                                                                           : Leaderboard::Accuracy;
}

Leaderboard::Order orderFor(const Corpus& corpus, const Task& task)
{
    const Leaderboard::Rule rule = ruleFor(task);
    if (rule == Leaderboard::VerificationProblems)
        return Leaderboard::ByOfficialScore;
    const bool hasMicroAndMacro = rule == Leaderboard::Attribution;
    if (rule == Leaderboard::Verification ||
        (hasMicroAndMacro && corpus.conventions.scoring == Scoring::Pan2011))
        return Leaderboard::ByRankSum;
    if (hasMicroAndMacro && corpus.conventions.scoring == Scoring::Pan2018)
        return Leaderboard::ByMacroF1;
    // Accuracy gives nothing for rejecting, and so would rank a system that never does first.
    return task.kind == TaskKind::Open ? Leaderboard::ByMicroF1 : Leaderboard::ByAccuracy;
}

double scoreOf(const Leaderboard& board, const Standing& standing)
{
    if (board.order == Leaderboard::ByAccuracy)
        return standing.accuracy.value;
    if (board.isMean())
        return std::accumulate(standing.values.begin(), standing.values.end(), 0.0) / sizeOf(standing.values);
    if (board.order == Leaderboard::BySkew || board.order == Leaderboard::ByOfficialScore)
        return standing.values.back();
    return board.sumsRanks() ? undefined
                             : standing.values[board.measures().indexOf(
                                   board.order == Leaderboard::ByMacroF1 ? "macro_f1" : "micro_f1")];
}

/// What one task adds to a standing, from our scores or from published ones, in the order of
/// Leaderboard::measures().
template <typename Given>
std::vector<double> measureValues(const Leaderboard& board, const Given& given, double accuracy, double skew)
{
    const Leaderboard::Rule rule = board.rule;
    const Average& macro = given.macro;
    const Average& micro = given.micro;
    if (board.isMean())
        return {std::array{accuracy, macro.f1, skew}[int(board.meanOf())]};
    if (rule == Leaderboard::VerificationProblems) // Only a result has them.
        return {undefined, undefined, undefined};
    if (rule == Leaderboard::Attribution)
        return {macro.precision, macro.recall, macro.f1, micro.precision, micro.recall, micro.f1};
    if (rule == Leaderboard::Verification)
        return {macro.precision, macro.recall, macro.f1};
    return board.order == Leaderboard::BySkew ? std::vector{accuracy, macro.f1, skew}
                                              : std::vector{accuracy, macro.f1};
}

std::vector<double> resultValues(const Corpus& corpus, const Leaderboard& board, const Result& result)
{
    if (board.rule != Leaderboard::VerificationProblems)
        return measureValues(board, result.scores, result.scores.accuracy.value,
                             measureOf(result, ScoreMeasure::Skew));
    const ProblemScores scores = problemScoresOf(result);
    return {scores.auc.value, scores.cAt1, scores.official(corpus.conventions.scoring)};
}

/// The seeds of a system on a part's documents; none unless it has predicted them all.
SeedResults seedsOnPart(const Corpus& corpus, const Leaderboard::Part& part, const RunPtr& run,
                        const Runs& older)
{
    SeedResults results;
    Runs seeds = run ? seedsOf(run, older) : Runs();
    std::ranges::stable_partition(seeds, [&](const RunPtr& seed) { return seed == run; });
    for (RunPtr seed : seeds) {
        if (seed->documents != part.documents)
            seed = runOn(*seed, part.documents);
        if (seed->documents == part.documents)
            results.push_back(evaluate(corpus, seed));
    }
    return results;
}

Standing ownStanding(const Corpus& corpus, const Leaderboard& board, const Runs& runs, const Runs& older,
                     const QString& system)
{
    Standing standing{system};
    std::vector<Estimate> accuracies;
    for (const Leaderboard::Part& part : board.parts) {
        const SeedResults& seeds =
            standing.seeds.emplace_back(seedsOnPart(corpus, part, findRun(runs, system, part.task), older));
        standing.results.push_back(seeds.empty() ? Result() : seeds[0]);
        if (seeds.empty())
            standing.missing.append(part.genre.isEmpty() ? part.task : part.genre);
        accuracies.push_back(seeds.empty() ? Estimate() : accuracyOverSeeds(seeds));
        std::vector<double> means = measureValues(board, Scores(), undefined, undefined);
        for (int seed = 0; seed < sizeOf(seeds); ++seed) {
            const std::vector<double> own = resultValues(corpus, board, seeds[seed]);
            for (int measure = 0; measure < sizeOf(own); ++measure)
                means[measure] = (seed == 0 ? 0 : means[measure]) + own[measure] / sizeOf(seeds);
        }
        std::ranges::copy(means, std::back_inserter(standing.values));
    }
    standing.accuracy = meanOfEstimates(accuracies, board.hasIndependentParts);
    standing.score = scoreOf(board, standing);
    if (board.order == Leaderboard::ByOfficialScore && standing.isComplete() && !isDefined(standing.score))
        standing.missing.append(board.rankedBy());
    if (standing.isComplete())
        standing.spread = seedMean(standing.seeds, board.meanOf());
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
        accuracies.push_back({isDefined(score.accuracy) || board.order != Leaderboard::ByAccuracy
                                  ? score.accuracy
                                  : score.micro.recall});
        std::ranges::copy(measureValues(board, score, score.accuracy, undefined),
                          std::back_inserter(standing.values));
        if (!board.isMean())
            standing.doubt = [&] { return doubtAboutF1(score, board.rule == Leaderboard::Verification); };
    }
    const QStringList measures = board.measures();
    const bool needsAll = board.order == Leaderboard::ByOfficialScore || board.isMean() || board.sumsRanks() ||
                          board.tested != ScoreMeasure::Accuracy;
    for (int measure = 0; needsAll && measure < measures.size(); ++measure) {
        const bool isSpare = !board.isMean() && !board.sumsRanks() && measures[measure] != board.rankedBy();
        if (!isSpare && !isDefined(standing.values[measure]))
            standing.missing.append(measures[measure]);
    }
    standing.accuracy = meanOfEstimates(accuracies, board.hasIndependentParts);
    standing.score = scoreOf(board, standing);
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

    const double sign = board.order == Leaderboard::BySkew ? -1 : 1;
    const int summed = board.sumsRanks() ? sizeOf(board.measures()) : 0;
    for (int measure = 0; measure < summed; ++measure) {
        const std::vector<int> ranks = ranksBy([&](const Standing& one) { return one.values[measure]; });
        for (int index = 0; index < sizeOf(complete); ++index) {
            complete[index].ranks.push_back(ranks[index]);
            complete[index].rankSum += ranks[index];
        }
    }
    const std::vector<int> ranks =
        ranksBy([&](const Standing& one) { return summed > 0 ? -double(one.rankSum) : sign * one.score; });
    for (int index = 0; index < sizeOf(complete); ++index)
        complete[index].rank = ranks[index];

    // PAN 2011 lists equal sums by macro F1.
    constexpr int macroF1 = 2;
    std::ranges::stable_sort(complete, {}, [&](const Standing& one) {
        return std::pair(one.rank, summed > 0 ? double(one.ranks[macroF1]) : -sign * one.score);
    });
}

void fillBoard(Leaderboard& board, const Corpus& corpus, const Runs& runs, const Runs& older,
               const PublishedScores& published, const Job& job)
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
    std::vector<Selection> strata;
    std::ranges::transform(board.parts, std::back_inserter(strata), &Leaderboard::Part::documents);
    board.hasIndependentParts = pairedDesignOf(corpus, strata).hasIndependentStrata();
    own.removeDuplicates();
    others.removeDuplicates();
    board.standings.resize(own.size());
    job.forEach(sizeOf(own), [&](int index) {
        board.standings[index] = ownStanding(corpus, board, runs, older, own.at(index));
    });
    for (const QString& system : others)
        board.standings.push_back(publishedStanding(board, published, system));
    assignRanks(board);
}

Leaderboard& boardFor(std::vector<Leaderboard>& boards, const Corpus& corpus, const Task& task)
{
    const QString name = boardOf(task);
    const auto found = std::ranges::find(boards, name, &Leaderboard::name);
    return found != boards.end() ? *found
                                 : boards.emplace_back(Leaderboard{name, ruleFor(task), orderFor(corpus, task),
                                                                   task.setting, task.target});
}

/// The mean over a collection's problems, each of which has one of `boards`.
Leaderboard boardOfAllProblems(const std::vector<Leaderboard>& boards)
{
    Leaderboard all{allProblems, Leaderboard::ProblemMean, Leaderboard::ByMacroF1, Setting::Split,
                    boards[0].target};
    for (const Leaderboard& board : boards) {
        if (board.parts.empty())
            all.omittedGenres.append(board.name);
        else
            all.parts.push_back(board.parts[0]);
    }
    return all;
}

void rankBy(Leaderboard& board, ScoreMeasure measure)
{
    board.tested = measure;
    board.order =
        std::array{Leaderboard::ByAccuracy, Leaderboard::ByMacroF1, Leaderboard::BySkew}[int(measure)];
    if (!board.isMean())
        board.rule = Leaderboard::Accuracy;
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
    if (rule == VerificationProblems)
        return {"auc", "c_at_1", "official"};
    if (rule == Accuracy)
        return QStringList{"accuracy", "macro_f1", "skew"}.first(order == BySkew ? 3 : 2);
    QStringList genres;
    for (const Part& part : parts)
        genres.append(rule == GenreMean ? part.genre : part.task);
    return genres;
}

QString Leaderboard::rankedBy() const
{
    return QStringList{"accuracy", "macro_f1", "micro_f1", "rank_sum", "skew", "official"}[order];
}

QString boardOf(const Task& task)
{
    return ruleFor(task) == Leaderboard::GenreMean ? nameOf(task.setting) : task.name;
}

Ranking rankSystems(const Corpus& corpus, const Runs& runs, const RankingRequest& request, const Job& job)
{
    job.report(tr("Ranking", "in progress"));
    Ranking ranking{.selectionName = request.selection ? request.selectionName : QString()};
    Runs scored;
    Selection tested;
    for (const Task& task : corpus.tasks) {
        Leaderboard& board = boardFor(ranking.boards, corpus, task);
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

    if (corpus.conventions.scoring == Scoring::Pan2018 && !ranking.boards.empty()) {
        if (Leaderboard all = boardOfAllProblems(ranking.boards); all.parts.size() > 1)
            ranking.boards.insert(ranking.boards.begin(), std::move(all));
    }
    for (Leaderboard& board : ranking.boards) {
        if (request.measure)
            rankBy(board, *request.measure);
        fillBoard(board, corpus, scored, request.older, ranking.published, job);
    }
    std::erase_if(ranking.boards, [](const Leaderboard& board) { return board.standings.empty(); });
    return ranking;
}

} // namespace ductus
