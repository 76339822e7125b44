#pragma once

#include "core/base/random.h"
#include "core/metrics/shares.h"

namespace ductus {

/// Two outcomes for each document, compared with the group as the unit. Documents lie in strata, such as
/// genres, each of which weighs the same; a group may have documents in several.
class PairedDesign {
public:
    /// For each stratum and each of its documents, the first outcome minus the second: -1, 0 or 1.
    using Differences = std::vector<std::vector<int>>;

    /// For each stratum and each of its documents, its group or `alone`.
    explicit PairedDesign(std::vector<std::vector<int>> groups);

    /// The two-sided p for the mean difference. In one stratum where no group differs by more than one
    /// document, that is McNemar's exact test. Else it is the same statistic over groups (Durkalski et al.
    /// 2003), by the normal approximation with a correction for continuity.
    double p(const Differences& differences) const;

    /// The mean difference, and its percentile interval from resampling each stratum's groups with replacement.
    Estimate difference(const Differences& differences, Seed seed) const;

    /// The least mean difference that the test finds four times in five, between outcomes that differ as these
    /// do.
    double detectableDifference(const Differences& differences) const;

    /// One resample of each stratum's groups: for each stratum and document, how often it was drawn.
    std::vector<std::vector<int>> resampledCounts(Random random) const;
    /// How much wider a resampled spread must be for resting on few groups.
    double widening() const;
    /// How many groups have a document whose outcomes differ.
    int discordantGroups(const Differences& differences) const;
    /// Whether no group has documents in two strata.
    bool hasIndependentStrata() const { return m_hasIndependentStrata; }

private:
    /// Each unit's part of the mean difference.
    std::vector<double> partsOfUnits(const Differences& differences) const;

    std::vector<std::vector<int>> m_units; ///< Groups and lone documents, numbered from 0 across strata.
    std::vector<int> m_firstUnits;         ///< Those that each stratum is the first to have; then their count.
    int m_documents = 0;
    double m_effectiveUnits = 0;
    bool m_hasIndependentStrata = true;
};

} // namespace ductus
