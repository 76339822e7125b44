#pragma once

#include "core/analysis/attribution/calibration.h"

#include <optional>

namespace ductus {

constexpr double answeringProbability = 0.6;

constexpr double answeringRatio = 10;
constexpr int fewestReferenceAuthors = 5;

/// The answer for one passage or text.
struct AuthorAnswer {
    enum Kind : std::uint8_t { Author, SomeoneElse, CannotTell };
    /// Why it cannot tell.
    enum Obstacle : std::uint8_t {
        None,
        TooShort,
        TooFewKnownTexts,
        TooFewReferenceAuthors,
        Uninformative, ///< Cllr is 1 or more.
        UnlikeKnownTexts,
        Undecided,
    };

    Kind kind = CannotTell;
    Obstacle obstacle = None;
    int nearest = -1; ///< The likeliest candidate, or the suspect; -1 if nothing was compared.
    /// Of the answer, or else of the likeliest one. For a suspect, at even prior odds.
    double probability = undefined;
    double log10Ratio = undefined;
    /// For each author compared, and last for someone else. Empty for a suspect, or if none can be given.
    std::vector<double> probabilities;
};

/// The calibration for texts of one length, and how it did on trials that it did not see.
class LengthValidation {
public:
    LengthValidation(int length, HeldOutTrials heldOut, bool forSuspect, double outsiderPrior, const Job& job);

    AuthorAnswer whoWrote(const Likeness& likeness) const;
    AuthorAnswer didSuspectWrite(const Likeness& likeness, int suspect) const;
    /// Higher the more the likeness speaks for one of its authors.
    double score(const Likeness& likeness, int author) const;
    bool uses(StyleMethod method) const { return ratios ? ratios->uses(method) : authors->uses(method); }

    int words;
    HeldOutTrials trials;
    // Either these two, with an answer for each trial…
    std::optional<AuthorCalibration> authors;
    std::vector<AuthorAnswer> answers;
    // …or these three.
    std::optional<RatioCalibration> ratios;
    std::vector<SuspectTrial> pairs;
    double cllr = undefined;

private:
    /// Beyond nearly all trials, a calibration would only guess.
    bool isUnlikeTrials(const Likeness& likeness) const;
    AuthorAnswer answerBy(const AuthorCalibration& calibration, const Likeness& likeness) const;

    double m_mostSurprise = 0;
    double m_mostDistance = 0;
};

} // namespace ductus
