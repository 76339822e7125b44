// With each view's held-out scores sᵥ standardised, a class of n rows scores Σᵥ pᵥ aᵥ sᵥ + β ln n, where pᵥ is
// the view's prior share. This minimises
//     −Σᵢ cᵢ ln softmax(scoresᵢ)[yᵢ] + ½ shrinkage · Σᵥ (ln aᵥ − mean ln a)² + ½ β²
// so that few rows leave the views near their priors, and many overrule them. β undoes the pull of a linear
// model towards its large classes; an offset for each class would be mostly noise.

#include "core/learn/stacking.h"

#include "core/base/numbers.h"
#include "core/learn/cholesky.h"
#include "core/learn/subsets.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ductus {
namespace {

/// Centres each row's scores, and returns their standard deviation about each class's mean.
double centreScores(std::vector<float>& scores, int classCount)
{
    const double rowCount = double(scores.size()) / classCount;
    std::vector<double> classMeans(classCount);
    double squares = 0;
    for (auto row = scores.begin(); row != scores.end(); row += classCount) {
        const auto mean = float(std::accumulate(row, row + classCount, 0.0) / classCount);
        for (int label = 0; label < classCount; ++label) {
            row[label] -= mean;
            classMeans[label] += row[label] / rowCount;
            squares += row[label] * row[label] / rowCount;
        }
    }
    squares -= std::inner_product(classMeans.begin(), classMeans.end(), classMeans.begin(), 0.0);
    return std::sqrt(std::max(0.0, squares) / classCount);
}

/// Puts the views on one scale, and returns what each was divided by.
std::vector<double> standardise(std::vector<std::vector<float>>& views, int classCount)
{
    std::vector<double> spreads;
    for (std::vector<float>& scores : views)
        spreads.push_back(centreScores(scores, classCount));
    // A view that is silent on most rows must not shout on the others.
    const double least = std::accumulate(spreads.begin(), spreads.end(), 0.0) / std::max(1, sizeOf(views)) / 2;
    constexpr double rounding = 1e-4;
    for (int view = 0; view < sizeOf(views); ++view) {
        spreads[view] = least > rounding ? std::max(spreads[view], least) : 1;
        for (float& score : views[view])
            score /= float(spreads[view]);
    }
    return spreads;
}

std::vector<double> centredLogSizes(const TrainingSet& training)
{
    std::vector<double> logs;
    for (const int size : classSizesOf(training))
        logs.push_back(std::log(std::max(1, size)));
    const double mean = std::accumulate(logs.begin(), logs.end(), 0.0) / sizeOf(logs);
    for (double& value : logs)
        value -= mean;
    return logs;
}

/// A point has ln aᵥ for each view, and then β.
struct StackingObjective {
    struct Value {
        double loss = 0;
        std::vector<double> gradient;
        std::vector<double> curvature; ///< The Fisher information and the priors', row by row.
    };

    const TrainingSet& training;
    const std::vector<int>& rows;
    const std::vector<std::vector<float>>& terms; ///< Each view's scores, and then the classes' log sizes.
    const std::vector<double>& logPriors;
    double shrinkage;
    const Job& job;

    std::vector<double> factorsAt(std::vector<double> point) const
    {
        for (int view = 0; view < sizeOf(logPriors); ++view)
            point[view] = std::exp(logPriors[view] + point[view]);
        return point;
    }

    std::vector<double> scoresOf(int index, const std::vector<double>& factors) const
    {
        std::vector<double> scores(training.classCount);
        for (int term = 0; term < sizeOf(terms); ++term) {
            for (int label = 0; label < training.classCount; ++label)
                scores[label] += factors[term] * terms[term][std::size_t(index) * training.classCount + label];
        }
        return scores;
    }

    Value priorAt(const std::vector<double>& point) const
    {
        // The views' common scale is all but free: this only keeps it finite.
        constexpr double ofScale = 0.1;
        const int size = sizeOf(point);
        const int views = size - 1;
        Value value{0, std::vector<double>(size), std::vector<double>(std::size_t(size) * size)};
        for (int one = 0; one < views; ++one) {
            for (int other = 0; other < views; ++other)
                value.curvature[one * size + other] =
                    shrinkage * (int(one == other) - 1.0 / views) + ofScale / views / views;
        }
        value.curvature.back() = 1;
        for (int one = 0; one < size; ++one) {
            value.gradient[one] =
                std::inner_product(point.begin(), point.end(), &value.curvature[one * size], 0.0);
            value.loss += value.gradient[one] * point[one] / 2;
        }
        return value;
    }

    void addRow(int index, double weight, const std::vector<double>& factors, Value& value) const
    {
        const int size = sizeOf(terms);
        const std::vector<double> scores = scoresOf(index, factors);
        const double highest = std::ranges::max(scores);
        double sum = 0;
        for (const double score : scores)
            sum += std::exp(score - highest);
        const double logSum = highest + std::log(sum);

        // As in Platt's method, a sample without errors does not claim certainty.
        const double doubt = 2.0 / (sizeOf(rows) + 2);
        std::vector<double> slopes(size);
        std::vector<double> meanSlopes(size);
        for (int label = 0; label < training.classCount; ++label) {
            const double probability = std::exp(scores[label] - logSum);
            const double truth =
                doubt / training.classCount + (label == training.labels[rows[index]] ? 1 - doubt : 0);
            value.loss += weight * truth * (logSum - scores[label]);
            for (int one = 0; one < size; ++one) {
                slopes[one] = terms[one][std::size_t(index) * training.classCount + label] *
                              (one + 1 < size ? factors[one] : 1);
                meanSlopes[one] += probability * slopes[one];
                value.gradient[one] += weight * (probability - truth) * slopes[one];
                for (int other = 0; other <= one; ++other)
                    value.curvature[one * size + other] += weight * probability * slopes[one] * slopes[other];
            }
        }
        for (int one = 0; one < size; ++one) {
            for (int other = 0; other <= one; ++other)
                value.curvature[one * size + other] -= weight * meanSlopes[one] * meanSlopes[other];
        }
    }

    Value at(const std::vector<double>& point) const
    {
        Value value = priorAt(point);
        const std::vector<double> factors = factorsAt(point);
        double meanWeight = 0;
        for (const int row : rows)
            meanWeight += double(training.weightOf(row)) / sizeOf(rows);
        for (int index = 0; index < sizeOf(rows); ++index) {
            job.throwIfCancelled();
            addRow(index, training.weightOf(rows[index]) / meanWeight, factors, value);
        }
        return value;
    }
};

/// Fisher scoring, with each step halved until it lowers the loss.
std::vector<double> minimum(const StackingObjective& objective)
{
    constexpr int maxTrials = 100;
    constexpr double smallestStep = 1e-3;
    std::vector<double> point(objective.terms.size());
    StackingObjective::Value value = objective.at(point);
    double longest = 1;
    for (int trial = 0; trial < maxTrials; ++trial) {
        const std::vector<double> step =
            Cholesky(value.curvature, sizeOf(point), objective.job).solve(value.gradient);
        const double length = std::abs(std::ranges::max(step, {}, [](double part) { return std::abs(part); }));
        if (std::min(length, longest) < smallestStep)
            break;
        std::vector<double> next = point;
        for (int index = 0; index < sizeOf(point); ++index)
            next[index] -= step[index] * std::min(1.0, longest / length);
        if (StackingObjective::Value there = objective.at(next); there.loss < value.loss) {
            point = std::move(next);
            value = std::move(there);
        } else {
            longest = std::min(length, longest) / 2;
        }
    }
    return point;
}

} // namespace

Stacking fitStacking(const TrainingSet& training, const std::vector<int>& rows,
                     std::vector<std::vector<float>> viewScores, const std::vector<double>& priors,
                     double shrinkage, const Job& job)
{
    std::vector<int> views;
    std::vector<std::vector<float>> terms;
    std::vector<double> logPriors;
    for (int view = 0; view < sizeOf(priors); ++view) {
        if (priors[view] == 0)
            continue;
        views.push_back(view);
        terms.push_back(std::move(viewScores[view]));
        logPriors.push_back(std::log(priors[view] / std::accumulate(priors.begin(), priors.end(), 0.0)));
    }
    const std::vector<double> spreads = standardise(terms, training.classCount);
    const std::vector<double> logSizes = centredLogSizes(training);
    std::vector<float>& ofSize = terms.emplace_back();
    for (std::size_t index = 0; index < rows.size(); ++index)
        ofSize.insert(ofSize.end(), logSizes.begin(), logSizes.end());

    const StackingObjective objective{training, rows, terms, logPriors, shrinkage, job};
    std::vector<double> factors = objective.factorsAt(minimum(objective));
    const double sizeFactor = factors.back();

    // A view that counts for next to nothing is not worth fitting again.
    const double negligible = 0.01 * std::accumulate(factors.begin(), factors.end() - 1, 0.0);
    std::replace_if(
        factors.begin(), factors.end() - 1, [&](double factor) { return factor < negligible; }, 0);
    const double total = std::accumulate(factors.begin(), factors.end() - 1, 0.0);

    Stacking stacking{std::vector<double>(priors.size()), {}, {rows, {}, std::vector<double>(priors.size())}};
    for (int term = 0; term < sizeOf(views); ++term) {
        stacking.factors[views[term]] = factors[term] / spreads[term];
        stacking.validation.viewShares[views[term]] = factors[term] / total;
    }
    for (const double logSize : logSizes)
        stacking.offsets.push_back(sizeFactor * logSize);
    for (int index = 0; index < sizeOf(rows); ++index) {
        for (const double score : objective.scoresOf(index, factors))
            stacking.validation.scores.push_back(float(score));
    }
    return stacking;
}

} // namespace ductus
