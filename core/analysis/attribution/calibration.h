#pragma once

#include "core/analysis/attribution/held_out_trials.h"
#include "core/analysis/attribution/score_fusion.h"

namespace ductus {

constexpr double confidentProbability = 0.9;

using TrialFilter = std::function<bool(const HeldOutTrial&)>;

/// Turns likeness into the probability of each candidate and of someone else. One fusion of the methods says
/// which candidate is likeliest, and a second whether the text is as like that one as a candidate's texts are.
class AuthorCalibration {
public:
    /// Learns from the trials that pass the filter. Without outsiders among them, someone else keeps the prior.
    AuthorCalibration(const HeldOutTrials& trials, const TrialFilter& filter, double outsiderPrior);

    /// For each of the likeness's authors, and last for someone else. None reaches 1: with n groups of trials,
    /// a share of 2 / (n + 2) stays with the prior. Nor does a candidate get more than the share of
    /// confident answers that came true among the trials.
    std::vector<double> probabilities(const Likeness& likeness) const;
    /// The log₁₀ odds of one of those authors before that limit, which is a scale to place texts on.
    double score(const Likeness& likeness, int place) const;
    bool knowsOutsiders() const { return m_knowsOutsiders; }
    /// Whether a method counts in either fusion.
    bool uses(StyleMethod method) const { return m_which.weights[method] + m_whether.weights[method] > 0; }

private:
    std::vector<double> amongCandidates(const Likeness& likeness) const;
    std::vector<double> logProbabilities(const Likeness& likeness) const;

    ScoreFusion m_which;
    ScoreFusion m_whether;
    double m_outsiderPrior;
    bool m_knowsOutsiders = false;
    double m_doubt = 1;
    double m_ceiling = 1;
};

/// A held-out passage against one author: its own, or for an outsider's passage another.
struct SuspectTrial {
    int trial = 0;
    int place = 0; ///< Among the trial's authors.
    bool isSameAuthor = false;
    double log10Ratio = 0;
};

/// Every author takes the suspect's part in turn.
std::vector<SuspectTrial> suspectTrials(const HeldOutTrials& trials);

/// Turns likeness to one author into a likelihood ratio, by logistic regression with both sides weighted
/// equally.
class RatioCalibration {
public:
    RatioCalibration(const HeldOutTrials& trials, const TrialFilter& filter);

    /// Within the bounds.
    double log10Ratio(const Likeness& likeness, int place) const;
    /// The same without them.
    double score(const Likeness& likeness, int place) const;

    /// The unrelated texts on each side. No ratio is above the second, or below one over the first.
    int sameAuthorGroups() const { return m_sameGroups; }
    int otherAuthorGroups() const { return m_otherGroups; }
    bool uses(StyleMethod method) const { return m_fusion.weights[method] > 0; }

private:
    ScoreFusion m_fusion;
    int m_sameGroups = 0;
    int m_otherGroups = 0;
};

/// The cost of the ratios: 0 if they are perfect, and 1 or more if they tell nothing. Undefined if a side has
/// none.
double costOfRatios(const std::vector<SuspectTrial>& trials);

} // namespace ductus
