#include "core/analysis/remedies/recentring.h"

#include "core/experiment/fitting.h"

#include <numeric>

namespace ductus {
namespace {

/// Moves one class's scores so that it wins `wanted` documents. Returns by how much.
float moveClassToShare(Run& run, int label, int wanted)
{
    std::vector<float> leads;
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        const std::span<const float> scores = run.scoresAt(position);
        float best = -std::numeric_limits<float>::infinity();
        for (int other = 0; other < sizeOf(scores); ++other)
            best = other == label ? best : std::max(best, scores[other]);
        leads.push_back(scores[label] - best);
    }
    if (std::ranges::count_if(leads, [](float lead) { return lead > 0; }) == wanted)
        return 0;
    std::ranges::sort(leads, std::greater());
    leads.erase(std::ranges::find_if(leads, [](float lead) { return !std::isfinite(lead); }), leads.end());
    // Documents with the same lead go together, so the cut lies in the nearest gap between two.
    int cut = -1;
    for (int gap = 1; gap < sizeOf(leads); ++gap) {
        if (leads[gap - 1] > leads[gap] && (cut < 0 || std::abs(gap - wanted) < std::abs(cut - wanted)))
            cut = gap;
    }
    const float offset = cut < 0 ? 0 : -(leads[cut - 1] + leads[cut]) / 2;
    for (std::size_t index = label; index < run.scores.size(); index += run.classes.size())
        run.scores[index] += offset;
    return offset;
}

} // namespace

bool canRecentreScores(const Run& run)
{
    return run.task.kind == TaskKind::Closed && run.hasScores() && run.classes.size() > 1 &&
           std::ranges::all_of(run.scores, [](float score) { return std::isfinite(score); });
}

Run withScoresRecentred(const Corpus& corpus, Run run)
{
    constexpr float leastProbability = 1e-9F;
    if (std::ranges::min(run.scores) >= 0 && std::ranges::max(run.scores) <= 1) {
        for (float& score : run.scores)
            score = std::log(std::max(score, leastProbability));
    }
    const std::vector<int> labels = labelsAmong(run.classes, corpus, run.task, run.task.training());
    constexpr int mostRounds = 20;
    for (int round = 0; round < mostRounds; ++round) {
        float moved = 0;
        for (int label = 0; label < run.classes.size(); ++label) {
            const double share = ratio(double(std::ranges::count(labels, label)), sizeOf(labels));
            moved += std::abs(moveClassToShare(run, label, int(std::lround(share * sizeOf(run.documents)))));
        }
        if (moved < 1e-6F)
            break;
    }
    run.confidences.resize(run.documents.size());
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        const std::span<float> scores =
            std::span(run.scores).subspan(position * run.classes.size(), run.classes.size());
        const float mean = std::accumulate(scores.begin(), scores.end(), 0.0F) / float(scores.size());
        for (float& score : scores)
            score -= mean;
        const auto best = std::ranges::max_element(scores);
        run.confidences[position] = *best;
        if (run.predicted[position] != noAnswer)
            run.predicted[position] = int(best - scores.begin());
    }
    run.isTransductive = true;
    run.attributions.clear();
    return run;
}

} // namespace ductus
