#pragma once

#include "core/analysis/attribution/style_model.h"

namespace ductus {

/// The lengths in words at which the methods are validated.
constexpr std::array trialLengths{30, 50, 75, 100, 150, 200, 300, 500, 750, 1000, 1500, 2000, 3000};
/// Validation needs so many unrelated texts by authors who have another.
constexpr int fewestTrialGroups = 6;

/// A passage of a known text, compared by a model that never saw its group.
struct HeldOutTrial {
    int document = 0;
    int offset = 0;
    int author = 0;
    int group = 0;
    int fold = 0;
    Likeness likeness;

    /// Whether the model never saw its author either.
    bool isOutsider() const { return likeness.placeOf(author) < 0; }
};

using HeldOutTrials = std::vector<HeldOutTrial>;

/// Those of `trialLengths` that enough known texts, by enough of the authors, reach.
std::vector<int> testableLengths(const CaseMaterial& material);

/// Models that each lack a fifth of the groups, and others that each lack a fifth of the authors.
class HeldOutModels {
public:
    HeldOutModels(const CaseMaterial& material, const CountedSamples& counted, const Job& job);

    /// Each passage is tried as a candidate's text and as an outsider's, where there is a model for that.
    HeldOutTrials trials(const CaseMaterial& material, int words, bool masksTopic, const Job& job) const;

private:
    /// By fold of groups, then by fold of authors. Null where fewer than two authors are left.
    std::array<std::unique_ptr<StyleModel>, 2 * attributionFolds> m_models;
};

} // namespace ductus
