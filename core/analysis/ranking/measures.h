#pragma once

#include "core/experiment/result.h"

#include <map>
#include <mutex>
#include <span>

namespace ductus {

/// What systems are compared by. Skew is the largest excess of a class's predicted share over its true one, and
/// so lower is better.
enum class ScoreMeasure : std::uint8_t { Accuracy, MacroF1, Skew };

/// The stable names used by `--measure` and in JSON, in the order of ScoreMeasure.
QStringList measureNames();
/// Throws Error if it is none of them.
ScoreMeasure measureNamed(const QString& name);
/// "Macro F1".
QString measureTitle(ScoreMeasure measure);

/// Undefined without gold.
double measureOf(const Result& result, ScoreMeasure measure);

/// Whether the answer counts towards accuracy. Unlike Result::isCorrect(), rejecting an outsider does not.
inline bool earnsPoint(const Result& result, int position)
{
    return result.truth[position] == result.run->predicted[position];
}

/// One system's results on one task, one for each seed; that of the current run comes first.
using SeedResults = Results;

SeedResults evaluateSeeds(const Corpus& corpus, const RunPtr& run, const Runs& older);

/// A measure over seeds. Over several tasks, it is of their mean.
struct SeedMean {
    int seeds = 0;
    double mean = undefined;
    double sd = undefined; ///< Between the seeds.

    double varianceOfMean() const { return seeds > 1 ? sd * sd / seeds : 0; }
};

SeedMean seedMean(std::span<const SeedResults> tasks, ScoreMeasure measure);

/// The seeds' mean accuracy, with their Wilson intervals widened by their spread.
Estimate accuracyOverSeeds(const SeedResults& seeds);

/// For each document, how many seeds get it wrong.
std::vector<int> missesOf(const SeedResults& seeds);

/// The documents that most seeds give their true class. As in accuracy, rejecting an outsider does not count.
Selection rightInMostSeeds(const SeedResults& seeds);

/// Systems that predict the same documents of the same tasks, with gold. Groups are resampled once for all of
/// them, which pairs any two. A system is the mean of its seeds, whose spread adds to every interval and test.
class MeasuredSystems {
public:
    struct Difference {
        Estimate estimate;
        double p = undefined;
    };

    /// For each system and task, its seeds. The corpus must outlive it.
    MeasuredSystems(const Corpus& corpus, std::vector<std::vector<SeedResults>> systems, ScoreMeasure measure,
                    const Job& job);

    // `tasks` are positions among the systems' tasks. Several weigh the same.
    SeedMean mean(int system, const std::vector<int>& tasks) const;
    Estimate estimate(int system, const std::vector<int>& tasks) const;
    /// The first minus the second. Accuracy without seeds has PairedDesign's exact test.
    Difference difference(int first, int second, const std::vector<int>& tasks) const;
    /// Its `p` alone, which is quicker.
    double p(int first, int second, const std::vector<int>& tasks) const;

private:
    const PairedDesign& designOf(const std::vector<int>& tasks) const;
    bool hasExactTest(int first, int second, const std::vector<int>& tasks) const;
    PairedDesign::Differences pointDifferences(int first, int second, const std::vector<int>& tasks) const;
    /// The least p that swapping the two systems' answers within groups could give.
    double leastP(int first, int second, const std::vector<int>& tasks) const;
    /// Of the first system's resampled mean less the second's; -1 stands for none.
    double resampledVariance(int first, int second, const std::vector<int>& tasks) const;
    Difference resampledDifference(int first, int second, const std::vector<int>& tasks) const;

    const Corpus* m_corpus;
    std::vector<std::vector<SeedResults>> m_systems;
    ScoreMeasure m_measure;
    std::vector<std::vector<std::vector<double>>> m_resampled; ///< By system, task and resample.
    mutable std::map<std::vector<int>, PairedDesign> m_designs;
    std::shared_ptr<std::mutex> m_designing = std::make_shared<std::mutex>();
};

} // namespace ductus
