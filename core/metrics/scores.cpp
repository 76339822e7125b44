#include "core/metrics/scores.h"

namespace ductus {
namespace {

/// F1 is 2J / (1 + J) for the share J = correct / (predicted or true), so J's Wilson interval carries over.
Estimate f1Of(const ClassScores& counts)
{
    const Estimate overlap = wilson(counts.correct, counts.predicted + counts.support - counts.correct);
    const auto toF1 = [](double share) { return 2 * share / (1 + share); };
    return {ratio(2.0 * counts.correct, counts.predicted + counts.support), toF1(overlap.low),
            toF1(overlap.high)};
}

/// The mean over the classes in the truth, skipping those whose `measure` is undefined.
double meanOverClasses(const std::vector<ClassScores>& classes, Estimate ClassScores::*measure, bool bySupport)
{
    double sum = 0;
    double weights = 0;
    for (const ClassScores& scores : classes) {
        const double value = (scores.*measure).value;
        if (scores.support == 0 || !isDefined(value))
            continue;
        const double weight = bySupport ? scores.support : 1;
        sum += weight * value;
        weights += weight;
    }
    return ratio(sum, weights);
}

Average averageOf(const std::vector<ClassScores>& classes, bool bySupport)
{
    return {meanOverClasses(classes, &ClassScores::precision, bySupport),
            meanOverClasses(classes, &ClassScores::recall, bySupport),
            meanOverClasses(classes, &ClassScores::f1, bySupport)};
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
    const ClassScores left = std::exchange(rest[label], {});
    scores.macro = averageOf(rest, false);
    scores.weighted = averageOf(rest, true);
    scores.macroClasses -= left.support > 0 ? 1 : 0;
    scores.macroPrecisionClasses -= left.support > 0 && left.predicted > 0 ? 1 : 0;
}

Scores score(std::span<const int> truth, std::span<const int> predicted, int classCount)
{
    Scores scores{.documents = sizeOf(predicted), .classes = std::vector<ClassScores>(classCount)};
    for (const int label : predicted) {
        if (label >= 0) {
            ++scores.classes[label].predicted;
            ++scores.answered;
        }
    }
    if (truth.empty())
        return scores;

    for (int position = 0; position < sizeOf(truth); ++position) {
        ClassScores& counts = scores.classes[truth[position]];
        ++counts.support;
        counts.correct += truth[position] == predicted[position] ? 1 : 0;
    }
    for (ClassScores& counts : scores.classes) {
        counts.precision = wilson(counts.correct, counts.predicted);
        counts.recall = wilson(counts.correct, counts.support);
        counts.f1 = f1Of(counts);
        scores.correct += counts.correct;
        scores.macroClasses += counts.support > 0 ? 1 : 0;
        scores.macroPrecisionClasses += counts.support > 0 && counts.predicted > 0 ? 1 : 0;
    }
    scores.accuracy = wilson(scores.correct, scores.documents);
    scores.micro = {ratio(scores.correct, scores.answered), scores.accuracy.value,
                    ratio(2.0 * scores.correct, scores.answered + scores.documents)};
    scores.macro = averageOf(scores.classes, false);
    scores.weighted = averageOf(scores.classes, true);
    return scores;
}

} // namespace ductus
