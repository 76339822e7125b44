#include "core/analysis/errors/rejection.h"

#include "core/metrics/thresholds.h"

namespace ductus {
namespace {

/// The class that the run names, or would name under a low enough threshold; negative if that is unknown.
int proposalAt(const Run& run, int position)
{
    if (!run.rejects(position))
        return run.predicted[position];
    if (run.task.kind == TaskKind::Verification)
        return 0;
    if (!run.hasScores())
        return someoneElse;
    const std::span<const float> scores = run.scoresAt(position);
    return int(std::ranges::max_element(scores) - scores.begin());
}

void addVerificationScores(Rejection& rejection, const Result& result)
{
    const double documents = result.scores.documents;
    const double unanswered = double(std::ranges::count(result.run->predicted, noAnswer));
    const double correct = documents - sizeOf(result.errors());
    rejection.cAt1 = ratio(correct + unanswered * ratio(correct, documents), documents);

    const ClassScores& author = result.scores.classes[0];
    const int missed = sizeOf(intersected(result.belongingTo(0), result.predictedAs(result.outsider)));
    const double found = 1.25 * author.correct;
    rejection.f05u = ratio(found, found + 0.25 * (missed + unanswered) + author.predicted - author.correct);
}

} // namespace

Rejection rejectionOf(const Result& result)
{
    if (!result.hasGold() || result.outsider < 0)
        return {};
    const ClassScores& counts = result.scores.classes[result.outsider];
    const int known = result.scores.documents - counts.support;
    Rejection rejection{.outsidersRejected = counts.recall,
                        .knownRejected =
                            result.share(result.predictedAs(result.outsider),
                                         without(result.run->documents, result.belongingTo(result.outsider))),
                        .known = known,
                        .outsiders = counts.support};
    ScoreSample sample;
    for (int position = 0; position < sizeOf(result.run->confidences); ++position)
        sample.add(result.run->confidences[position], result.truth[position] != result.outsider,
                   result.groups[position]);
    rejection.auc = areaUnderRoc(sample);
    if (result.verifies())
        addVerificationScores(rejection, result);
    return rejection;
}

bool hasThreshold(const Run& run)
{
    return run.task.kind != TaskKind::Closed && !run.confidences.empty();
}

double ownThreshold(const Run& run)
{
    if (!hasThreshold(run))
        return 0;
    if (std::isfinite(run.threshold))
        return run.threshold;
    double lowestAccepted = undefined;
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        if (!run.rejects(position) && run.predicted[position] != noAnswer)
            lowestAccepted = std::fmin(lowestAccepted, run.confidences[position]);
    }
    constexpr double step = 1e-6;
    return isDefined(lowestAccepted) ? lowestAccepted - step : std::ranges::max(run.confidences) + step;
}

Result withConfidenceThreshold(const Corpus& corpus, const Result& result, double threshold)
{
    if (threshold == ownThreshold(*result.run))
        return result;
    Run run = *result.run;
    run.threshold = threshold;
    for (int position = 0; position < sizeOf(run.documents); ++position) {
        if (run.predicted[position] == noAnswer)
            continue;
        run.predicted[position] = run.confidences[position] >= threshold ? proposalAt(*result.run, position)
                                  : result.verifies()                    ? result.outsider
                                                                         : someoneElse;
    }
    return evaluate(corpus, std::make_shared<const Run>(std::move(run)));
}

QList<QPointF> precisionAgainstRecall(const Result& result)
{
    const Run& run = *result.run;
    std::vector<Answer> answers;
    for (int position = 0; position < sizeOf(run.confidences); ++position) {
        if (const int proposal = proposalAt(run, position); proposal >= 0)
            answers.push_back({run.confidences[position], proposal == result.truth[position]});
    }
    const int sought = result.verifies() ? result.scores.classes[0].support : result.scores.documents;
    QList<QPointF> curve;
    for (const Cutoff& cut : sought > 0 ? cutoffsOf(std::move(answers)) : std::vector<Cutoff>())
        curve.append({ratio(cut.right, sought), ratio(cut.right, cut.answered)});
    return curve;
}

} // namespace ductus
