#include "core/analysis/ranking/measures.h"

#include "core/base/wording.h"
#include "core/experiment/fitting.h"
#include "core/experiment/run_history.h"
#include "core/metrics/ranks.h"

#include <boost/math/distributions/students_t.hpp>

#include <numeric>

namespace ductus {
namespace {

/// A result's answers beside the truth as the official scores see it, to be measured under any resampling.
class WeighableResult {
public:
    WeighableResult(const Corpus& corpus, const Result& result) : m_run(result.run.get()), m_truth(result.truth)
    {
        QStringList labels = result.labels;
        if (result.task().kind == TaskKind::Open) {
            labels = m_run->classes + result.outsideAuthors.keys();
            m_truth = labelsAmong(labels, corpus, result.task(), m_run->documents);
        }
        for (int label = 0; label < labels.size(); ++label)
            m_isInMean.push_back(result.verifies()
                                     ? label == 0
                                     : labels[label] != unknownAuthor || label < m_run->classes.size());
    }

    double measured(ScoreMeasure measure, const std::vector<int>& drawn) const
    {
        struct Counts {
            int support = 0;
            int predicted = 0;
            int correct = 0;
        };
        std::vector<Counts> classes(m_isInMean.size());
        for (std::size_t position = 0; position < drawn.size(); ++position) {
            const int answer = m_run->predicted[position];
            Counts& own = classes[m_truth[position]];
            own.support += drawn[position];
            own.correct += answer == m_truth[position] ? drawn[position] : 0;
            if (answer >= 0)
                classes[answer].predicted += drawn[position];
        }
        Counts all;
        int excess = 0;
        double f1Sum = 0;
        int f1Count = 0;
        for (int label = 0; label < sizeOf(classes); ++label) {
            const auto [support, predicted, correct] = classes[label];
            all.support += support;
            all.correct += correct;
            excess = std::max(excess, predicted - support);
            if (support > 0 && m_isInMean[label]) {
                f1Sum += 2.0 * correct / (predicted + support);
                ++f1Count;
            }
        }
        return measure == ScoreMeasure::MacroF1
                   ? ratio(f1Sum, f1Count)
                   : ratio(measure == ScoreMeasure::Skew ? excess : all.correct, all.support);
    }

private:
    const Run* m_run;
    std::vector<int> m_truth;
    std::vector<bool> m_isInMean;
};

/// Of a difference or a mean whose variance comes partly from a few seeds (Satterthwaite 1946).
boost::math::students_t distributionFor(double variance, std::initializer_list<SeedMean> sides)
{
    constexpr double asGoodAsNormal = 1e6;
    double uncertain = 0;
    for (const SeedMean& side : sides)
        uncertain += side.seeds > 1 ? std::pow(side.varianceOfMean(), 2) / (side.seeds - 1) : 0;
    return {uncertain > 0 ? std::clamp(variance * variance / uncertain, 1.0, asGoodAsNormal) : asGoodAsNormal};
}

} // namespace

QStringList measureNames()
{
    return {"accuracy", "macro-f1", "skew"};
}

ScoreMeasure measureNamed(const QString& name)
{
    const auto index = measureNames().indexOf(name.toLower().replace('_', '-'));
    if (index < 0)
        throw Error(tr("The measure %1 is unknown.").arg(inQuotes(name)), suggest(name, measureNames()));
    return ScoreMeasure(index);
}

QString measureTitle(ScoreMeasure measure)
{
    return QStringList{tr("Accuracy"), tr("Macro F1"), tr("Skew")}[int(measure)];
}

double measureOf(const Result& result, ScoreMeasure measure)
{
    if (measure != ScoreMeasure::Skew)
        return measure == ScoreMeasure::Accuracy ? result.scores.accuracy.value : result.scores.macro.f1;
    if (!result.hasGold())
        return undefined;
    int excess = 0;
    for (const ClassScores& counts : std::span(result.scores.classes).first(result.run->classes.size()))
        excess = std::max(excess, counts.predicted - counts.support);
    return ratio(excess, result.scores.documents);
}

SeedResults evaluateSeeds(const Corpus& corpus, const RunPtr& run, const Runs& older)
{
    SeedResults results{evaluate(corpus, run)};
    for (const RunPtr& seed : seedsOf(run, older)) {
        if (seed != run)
            results.push_back(evaluate(corpus, seed));
    }
    return results;
}

SeedMean seedMean(std::span<const SeedResults> tasks, ScoreMeasure measure)
{
    std::map<Seed, std::vector<double>> bySeed;
    std::vector<double> means;
    double variances = 0;
    int most = 0;
    for (const SeedResults& seeds : tasks) {
        std::vector<double> values;
        for (const Result& result : seeds)
            bySeed[result.run->seed].push_back(values.emplace_back(measureOf(result, measure)));
        means.push_back(std::accumulate(values.begin(), values.end(), 0.0) / sizeOf(values));
        variances += values.size() > 1 ? std::pow(standardDeviation(values), 2) : 0;
        most = std::max(most, sizeOf(seeds));
    }
    SeedMean over{most, ratio(std::accumulate(means.begin(), means.end(), 0.0), sizeOf(means))};
    std::vector<double> seedMeans;
    for (const auto& [seed, values] : bySeed) {
        if (values.size() == tasks.size())
            seedMeans.push_back(meanOfDefined(values));
    }
    // Where the tasks have different seeds, they count as independent.
    if (most > 1)
        over.sd =
            sizeOf(seedMeans) == most ? standardDeviation(seedMeans) : std::sqrt(variances) / sizeOf(tasks);
    return over;
}

Estimate accuracyOverSeeds(const SeedResults& seeds)
{
    std::vector<Estimate> own;
    for (const Result& result : seeds)
        own.push_back(result.scores.accuracy);
    if (own.size() == 1)
        return own[0];
    const Estimate mean = meanOfEstimates(own, false);
    const double spread = z95 * std::sqrt(seedMean({&seeds, 1}, ScoreMeasure::Accuracy).varianceOfMean());
    return {mean.value, std::max(0.0, mean.value - std::hypot(mean.value - mean.low, spread)),
            std::min(1.0, mean.value + std::hypot(mean.high - mean.value, spread))};
}

std::vector<int> missesOf(const SeedResults& seeds)
{
    std::vector<int> misses(seeds[0].run->documents.size());
    for (const Result& result : seeds) {
        for (int position = 0; position < sizeOf(result.truth); ++position)
            misses[position] += int(!result.isCorrect(position));
    }
    return misses;
}

Selection rightInMostSeeds(const SeedResults& seeds)
{
    return seeds[0].documentsWhere([&](int position) {
        return 2 * std::ranges::count_if(seeds, [&](const Result& one) { return earnsPoint(one, position); }) >
               sizeOf(seeds);
    });
}

MeasuredSystems::MeasuredSystems(const Corpus& corpus, std::vector<std::vector<SeedResults>> systems,
                                 ScoreMeasure measure, const Job& job)
    : m_corpus(&corpus), m_systems(std::move(systems)), m_measure(measure)
{
    const std::vector<int> tasks = indices(m_systems.empty() ? 0 : sizeOf(m_systems[0]));
    const auto isPlain = [&](int system) { return hasExactTest(system, system, tasks); };
    if (std::ranges::all_of(indices(sizeOf(m_systems)), isPlain))
        return;
    int documents = 0;
    for (const SeedResults& seeds : m_systems[0])
        documents += seeds[0].scores.documents;
    const int resamples = documents > 50'000 ? 200 : 1000;
    std::vector<std::vector<std::vector<WeighableResult>>> weighable(m_systems.size());
    for (int system = 0; system < sizeOf(m_systems); ++system) {
        for (const SeedResults& seeds : m_systems[system]) {
            std::vector<WeighableResult>& own = weighable[system].emplace_back();
            for (const Result& result : seeds)
                own.emplace_back(corpus, result);
        }
    }
    m_resampled.assign(m_systems.size(), std::vector(tasks.size(), std::vector<double>(resamples)));
    const PairedDesign& design = designOf(tasks);
    job.forEach(resamples, [&](int resample) {
        job.report(tr("Resampling"), resample, resamples);
        const std::vector<std::vector<int>> drawn = design.resampledCounts(Random(defaultSeed, resample));
        for (int system = 0; system < sizeOf(weighable); ++system) {
            for (const int task : tasks) {
                for (const WeighableResult& seed : weighable[system][task])
                    m_resampled[system][task][resample] +=
                        seed.measured(measure, drawn[task]) / sizeOf(weighable[system][task]);
            }
        }
    });
}

const PairedDesign& MeasuredSystems::designOf(const std::vector<int>& tasks) const
{
    const std::scoped_lock lock(*m_designing);
    if (const auto known = m_designs.find(tasks); known != m_designs.end())
        return known->second;
    std::vector<Selection> strata;
    for (const int task : tasks)
        strata.push_back(m_systems[0][task][0].run->documents);
    return m_designs.emplace(tasks, pairedDesignOf(*m_corpus, strata)).first->second;
}

bool MeasuredSystems::hasExactTest(int first, int second, const std::vector<int>& tasks) const
{
    return m_measure == ScoreMeasure::Accuracy && std::ranges::all_of(tasks, [&](int task) {
               return m_systems[first][task].size() == 1 && m_systems[second][task].size() == 1;
           });
}

SeedMean MeasuredSystems::mean(int system, const std::vector<int>& tasks) const
{
    if (tasks.size() == m_systems[system].size())
        return seedMean(m_systems[system], m_measure);
    std::vector<SeedResults> chosen;
    for (const int task : tasks)
        chosen.push_back(m_systems[system][task]);
    return seedMean(chosen, m_measure);
}

double MeasuredSystems::resampledVariance(int first, int second, const std::vector<int>& tasks) const
{
    std::vector<double> values(m_resampled[first][0].size());
    for (const int task : tasks) {
        for (int resample = 0; resample < sizeOf(values); ++resample) {
            const double other = second < 0 ? 0 : m_resampled[second][task][resample];
            values[resample] += (m_resampled[first][task][resample] - other) / sizeOf(tasks);
        }
    }
    std::erase_if(values, std::not_fn(isDefined));
    return std::pow(designOf(tasks).widening() * standardDeviation(values), 2);
}

Estimate MeasuredSystems::estimate(int system, const std::vector<int>& tasks) const
{
    if (m_measure == ScoreMeasure::Accuracy) {
        std::vector<Estimate> own;
        for (const int task : tasks)
            own.push_back(accuracyOverSeeds(m_systems[system][task]));
        return meanOfEstimates(own, designOf(tasks).hasIndependentStrata());
    }
    const SeedMean own = mean(system, tasks);
    const double variance = resampledVariance(system, -1, tasks) + own.varianceOfMean();
    if (!isDefined(variance) || variance < 1e-20)
        return {own.mean};
    const double reach = quantile(distributionFor(variance, {own}), 0.975) * std::sqrt(variance);
    return {own.mean, std::max(0.0, own.mean - reach), std::min(1.0, own.mean + reach)};
}

PairedDesign::Differences MeasuredSystems::pointDifferences(int first, int second,
                                                            const std::vector<int>& tasks) const
{
    PairedDesign::Differences differences;
    for (const int task : tasks) {
        const Result& one = m_systems[first][task][0];
        const Result& other = m_systems[second][task][0];
        std::vector<int>& own = differences.emplace_back(one.truth.size());
        for (int position = 0; position < sizeOf(own); ++position)
            own[position] = int(earnsPoint(one, position)) - int(earnsPoint(other, position));
    }
    return differences;
}

double MeasuredSystems::leastP(int first, int second, const std::vector<int>& tasks) const
{
    PairedDesign::Differences differs;
    for (const int task : tasks) {
        const Run& reference = *m_systems[first][task][0].run;
        std::vector<int>& own = differs.emplace_back(reference.documents.size());
        for (const int system : {first, second}) {
            for (const Result& seed : m_systems[system][task]) {
                std::vector<int> sameClass;
                for (const QString& label : seed.run->classes)
                    sameClass.push_back(int(reference.classes.indexOf(label)));
                for (int position = 0; position < sizeOf(own); ++position) {
                    const int answer = seed.run->predicted[position];
                    own[position] |=
                        int((answer < 0 ? answer : sameClass[answer]) != reference.predicted[position]);
                }
            }
        }
    }
    return std::min(1.0, std::ldexp(2.0, -designOf(tasks).discordantGroups(differs)));
}

MeasuredSystems::Difference MeasuredSystems::resampledDifference(int first, int second,
                                                                 const std::vector<int>& tasks) const
{
    const SeedMean one = mean(first, tasks);
    const SeedMean other = mean(second, tasks);
    const double value = one.mean - other.mean;
    const double variance =
        resampledVariance(first, second, tasks) + one.varianceOfMean() + other.varianceOfMean();
    if (!isDefined(value) || !isDefined(variance))
        return {{value}, 1};
    const double least = leastP(first, second, tasks);
    if (variance < 1e-20)
        return {{value}, std::abs(value) < 1e-12 ? 1 : least};
    // The correction for continuity is what one document weighs.
    int fewest = std::numeric_limits<int>::max();
    for (const int task : tasks)
        fewest = std::min(fewest, m_systems[first][task][0].scores.documents);
    const double beyond = std::max(0.0, std::abs(value) - 1.0 / fewest / sizeOf(tasks));
    const boost::math::students_t distribution = distributionFor(variance, {one, other});
    const double reach = quantile(distribution, 0.975) * std::sqrt(variance);
    return {{value, std::max(-1.0, value - reach), std::min(1.0, value + reach)},
            std::max(least, 2 * cdf(complement(distribution, beyond / std::sqrt(variance))))};
}

MeasuredSystems::Difference MeasuredSystems::difference(int first, int second,
                                                        const std::vector<int>& tasks) const
{
    if (!hasExactTest(first, second, tasks))
        return resampledDifference(first, second, tasks);
    const PairedDesign::Differences differences = pointDifferences(first, second, tasks);
    return {designOf(tasks).difference(differences, defaultSeed), designOf(tasks).p(differences)};
}

double MeasuredSystems::p(int first, int second, const std::vector<int>& tasks) const
{
    return hasExactTest(first, second, tasks) ? designOf(tasks).p(pointDifferences(first, second, tasks))
                                              : resampledDifference(first, second, tasks).p;
}

} // namespace ductus
