#pragma once

#include "core/learn/ranked_values.h"

#include <optional>

namespace ductus {

using Conditions = std::vector<Condition>;

/// The weight of some rows of the class that rules are sought for, and of the others.
struct Cover {
    double positive = 0;
    double negative = 0;

    double total() const { return positive + negative; }
    Cover& operator+=(const Cover& other)
    {
        positive += other.positive;
        negative += other.negative;
        return *this;
    }
    Cover operator-(const Cover& other) const { return {positive - other.positive, negative - other.negative}; }
};

/// Grows and prunes single rules for one class against the rest, as RIPPER does.
class RuleGrower {
public:
    /// What a pruned rule is best at.
    enum Aim : std::uint8_t { Precision, Accuracy };

    /// A condition must leave `fewest` in weight of the class's rows. The arguments must outlive it.
    RuleGrower(const TrainingSet& training, double fewest, const Job& job);

    void seek(int label) { m_label = label; }
    const RankedValues& values() const { return m_values; }
    Cover coverOf(int row) const;
    Cover coverOf(const std::vector<int>& rows) const;
    /// Those of `rows` that meet all of the conditions.
    std::vector<int> covered(std::span<const Condition> conditions, std::vector<int> rows) const;

    /// Adds the condition with the highest FOIL gain, until it covers only the class or none gains.
    Conditions grown(Conditions conditions, const std::vector<int>& rows);
    /// The best beginning of `conditions` on `rows`, and of equals the shortest. It may be empty.
    Conditions pruned(Conditions conditions, std::vector<int> rows, Aim aim) const;

private:
    struct Tallied {
        float value;
        Cover cover;
    };

    std::optional<Condition> bestCondition(const std::vector<int>& rows, const Cover& whole);

    const TrainingSet& m_training;
    const Job& m_job;
    RankedValues m_values;
    double m_fewest;
    int m_label = 0;
    // By rank, and all 0 between calls. The bits spare a pass over every rank for the sake of a few rows.
    std::vector<Cover> m_tallies;
    std::vector<std::uint64_t> m_isTallied;
};

} // namespace ductus
