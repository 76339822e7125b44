#include "core/analysis/errors/separation.h"

#include "core/analysis/errors/rejection.h"

namespace ductus {
namespace {

int bestOther(std::span<const float> scores, int label)
{
    int best = label == 0 ? 1 : 0;
    for (int other = 0; other < sizeOf(scores); ++other) {
        if (other != label && scores[other] > scores[best])
            best = other;
    }
    return best;
}

} // namespace

std::vector<double> classScores(const Run& run, int label)
{
    std::vector<double> scores;
    for (int position = 0; position < sizeOf(run.documents); ++position)
        scores.push_back(run.scoresAt(position)[label]);
    return scores;
}

std::vector<double> decisionScores(const Run& run, int label)
{
    std::vector<double> leads;
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        const std::span<const float> scores = run.scoresAt(position);
        // Two classes' scores mirror each other, so half the lead is the class's own.
        leads.push_back((double(scores[label]) - scores[bestOther(scores, label)]) /
                        (scores.size() == 2 ? 2 : 1));
    }
    return leads;
}

ScoreSample splitByTruth(const Result& result, int label, const std::vector<double>& scores)
{
    ScoreSample sample;
    for (int position = 0; position < sizeOf(scores); ++position)
        sample.add(scores[position], result.truth[position] == label, result.groups[position]);
    return sample;
}

Estimate aucOf(const Result& result, int label)
{
    if (result.verifies() && hasThreshold(*result.run))
        return rejectionOf(result).auc;
    if (!result.hasGold() || !result.run->hasScores())
        return {};
    return areaUnderRoc(splitByTruth(result, label, classScores(*result.run, label)));
}

Result withThreshold(const Corpus& corpus, const Result& result, int label, double threshold)
{
    Run run = *result.run;
    const std::vector<double> scores = decisionScores(run, label);
    for (int position = 0; position < sizeOf(scores); ++position) {
        if (scores[position] != threshold && run.predicted[position] >= 0)
            run.predicted[position] =
                scores[position] > threshold ? label : bestOther(run.scoresAt(position), label);
    }
    return evaluate(corpus, std::make_shared<const Run>(std::move(run)));
}

} // namespace ductus
