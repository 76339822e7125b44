#include "core/analysis/ranking/grid_scores.h"

#include "core/analysis/errors/rejection.h"
#include "core/metrics/significance.h"

namespace ductus {
namespace {

Estimate meanLeadingScore(const Results& results)
{
    if (results.size() == 1)
        return leadingScore(results[0]);
    std::vector<double> values;
    for (const Result& result : results)
        values.push_back(leadingScore(result).value);
    return {meanOfDefined(values)};
}

int referenceAmong(const std::vector<int>& members, const Grid& grid, const std::vector<GridScore>& scores)
{
    const std::vector<int> scored = where(grid.isAblation() ? firstOf(members, 1) : members,
                                          [&](int entry) { return isDefined(scores[entry].score.value); });
    return scored.empty() ? -1
                          : std::ranges::max(scored, {}, [&](int entry) { return scores[entry].score.value; });
}

} // namespace

Estimate leadingScore(const Result& result)
{
    if (result.verifies())
        return rejectionOf(result).auc;
    return result.task().kind == TaskKind::Open ? Estimate{result.scores.micro.f1} : result.scores.accuracy;
}

std::vector<GridScore> scoreGrid(const Corpus& corpus, const Grid& grid, const Job& job)
{
    std::vector<GridScore> scores;
    for (int group = 0; group < sizeOf(grid.groups); ++group) {
        const std::vector<int> members =
            where(indices(sizeOf(grid.entries)), [&](int entry) { return grid.entries[entry].group == group; });
        for (const int entry : members)
            scores.push_back({meanLeadingScore(grid.entries[entry].results)});
        const int reference = referenceAmong(members, grid, scores);
        std::vector<GridScore> own(scores.begin() + members[0], scores.end());
        job.report(tr("Comparing"));
        job.forEach(sizeOf(members), [&](int index) {
            GridScore& entry = own[index];
            entry.reference = reference;
            if (reference < 0 || members[index] == reference || !isDefined(entry.score.value))
                return;
            Comparison comparison =
                compareOverTasks(corpus, grid.entries[members[index]].results, grid.entries[reference].results);
            if (grid.groups[group].kind() == TaskKind::Closed)
                entry.difference = comparison.difference;
            entry.difference.value = entry.score.value - scores[reference].score.value;
            entry.p = comparison.p;
            entry.fixed = std::move(comparison.onlyFirst);
            entry.broken = std::move(comparison.onlySecond);
        });
        correctByHolm(own, &GridScore::p);
        std::ranges::move(own, scores.begin() + members[0]);
    }
    return scores;
}

} // namespace ductus
