#include "core/metrics/scores.h"

#include "core/metrics/shares.h"

namespace ductus {
namespace {

/// F1 is 2J / (1 + J) for the share J = correct / (predicted or true), so J's Wilson interval carries over.
Estimate f1Of(const ClassScores& counts, const Estimate& overlap)
{
    const auto toF1 = [](double share) { return 2 * share / (1 + share); };
    return {ratio(2.0 * counts.correct, counts.predicted + counts.support), toF1(overlap.low),
            toF1(overlap.high)};
}

/// The mean over the classes in the truth.
double meanOverClasses(const std::vector<ClassScores>& classes, Estimate ClassScores::*measure, bool bySupport,
                       Unpredicted unpredicted)
{
    double sum = 0;
    double weights = 0;
    for (const ClassScores& scores : classes) {
        const double value = (scores.*measure).value;
        if (scores.support == 0 || (!isDefined(value) && unpredicted == Unpredicted::Skip))
            continue;
        const double weight = bySupport ? scores.support : 1;
        sum += isDefined(value) ? weight * value : 0;
        weights += weight;
    }
    return ratio(sum, weights);
}

void takeMeans(Scores& scores, const std::vector<ClassScores>& classes)
{
    const auto average = [&](bool bySupport) {
        const auto mean = [&](Estimate ClassScores::*measure) {
            return meanOverClasses(classes, measure, bySupport, scores.unpredicted);
        };
        return Average{mean(&ClassScores::precision), mean(&ClassScores::recall), mean(&ClassScores::f1)};
    };
    scores.macro = average(false);
    scores.weighted = average(true);
    scores.macroClasses = scores.macroPrecisionClasses = 0;
    for (const ClassScores& counts : classes) {
        scores.macroClasses += int(counts.support > 0);
        scores.macroPrecisionClasses +=
            int(counts.support > 0 && (counts.predicted > 0 || scores.unpredicted == Unpredicted::CountAsZero));
    }
}

} // namespace

void scoreFirstClassOnly(Scores& scores)
{
    const ClassScores& first = scores.classes[0];
    scores.micro = scores.macro = scores.weighted = {first.precision.value, first.recall.value, first.f1.value};
    scores.macroClasses = first.support > 0 ? 1 : 0;
    scores.macroPrecisionClasses = first.predicted > 0 ? 1 : 0;
}

void leaveOutOfMeans(Scores& scores, int label)
{
    std::vector<ClassScores> rest = scores.classes;
    rest[label] = {};
    takeMeans(scores, rest);
}

Scores score(std::span<const int> truth, std::span<const int> predicted, int classCount,
             std::span<const int> groups, Unpredicted unpredicted)
{
    Scores scores{.documents = sizeOf(predicted),
                  .unpredicted = unpredicted,
                  .classes = std::vector<ClassScores>(classCount)};
    for (const int label : predicted) {
        if (label >= 0) {
            ++scores.classes[label].predicted;
            ++scores.answered;
        }
    }
    if (truth.empty())
        return scores;

    GroupedShare accuracy;
    std::vector<GroupedShare> precisions(classCount);
    std::vector<GroupedShare> recalls(classCount);
    std::vector<GroupedShare> overlaps(classCount);
    for (int position = 0; position < sizeOf(truth); ++position) {
        const int group = groupAt(groups, position);
        const int answer = predicted[position];
        const bool isRight = answer == truth[position];
        accuracy.add(group, isRight);
        recalls[truth[position]].add(group, isRight);
        overlaps[truth[position]].add(group, isRight);
        if (answer >= 0)
            precisions[answer].add(group, isRight);
        if (answer >= 0 && !isRight)
            overlaps[answer].add(group, false);
    }
    for (int label = 0; label < classCount; ++label) {
        ClassScores& counts = scores.classes[label];
        counts.support = recalls[label].whole();
        counts.correct = recalls[label].part();
        counts.precision = precisions[label].estimate();
        counts.recall = recalls[label].estimate();
        counts.f1 = f1Of(counts, overlaps[label].estimate());
    }
    scores.correct = accuracy.part();
    scores.accuracy = accuracy.estimate();
    scores.micro = {ratio(scores.correct, scores.answered), scores.accuracy.value,
                    ratio(2.0 * scores.correct, scores.answered + scores.documents)};
    takeMeans(scores, scores.classes);
    return scores;
}

} // namespace ductus
