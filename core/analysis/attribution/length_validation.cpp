#include "core/analysis/attribution/length_validation.h"

namespace ductus {
namespace {

double nearestDistance(const Likeness& likeness)
{
    return -likeness.scores[likeness.placeOf(likeness.nearestBy(ByPhrasing))][ByPhrasing];
}

double nearlyHighest(const HeldOutTrials& trials, const std::function<double(const Likeness&)>& measure)
{
    std::vector<double> values;
    for (const HeldOutTrial& trial : trials)
        values.push_back(measure(trial.likeness));
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() * 99 / 100];
}

} // namespace

LengthValidation::LengthValidation(int length, HeldOutTrials heldOut, bool forSuspect, double outsiderPrior,
                                   const Job& job)
    : words(length), trials(std::move(heldOut)), m_mostSurprise(nearlyHighest(trials, &Likeness::surprise)),
      m_mostDistance(nearlyHighest(trials, nearestDistance))
{
    // A suspect's calibration is tested on authors that it never saw; that of candidates, on groups.
    const auto partOf = [&](const HeldOutTrial& trial) {
        return forSuspect ? trial.author % attributionFolds : trial.fold;
    };
    if (forSuspect)
        pairs = suspectTrials(trials);
    else
        answers.resize(trials.size());
    job.forEach(attributionFolds + 1, [&](int part) {
        const TrialFilter isSeen = [&](const HeldOutTrial& trial) { return partOf(trial) != part; };
        if (forSuspect) {
            const RatioCalibration calibration(trials, isSeen);
            for (SuspectTrial& pair : pairs) {
                if (!isSeen(trials[pair.trial]))
                    pair.log10Ratio = calibration.log10Ratio(trials[pair.trial].likeness, pair.place);
            }
            if (part == attributionFolds)
                ratios = calibration;
            return;
        }
        const AuthorCalibration calibration(trials, isSeen, outsiderPrior);
        for (int index = 0; index < sizeOf(trials); ++index) {
            if (!isSeen(trials[index]))
                answers[index] = answerBy(calibration, trials[index].likeness);
        }
        if (part == attributionFolds)
            authors = calibration;
    });
    cllr = costOfRatios(pairs);
}

bool LengthValidation::isUnlikeTrials(const Likeness& likeness) const
{
    return likeness.surprise > m_mostSurprise || nearestDistance(likeness) > m_mostDistance;
}

AuthorAnswer LengthValidation::answerBy(const AuthorCalibration& calibration, const Likeness& likeness) const
{
    std::vector<double> chances = calibration.probabilities(likeness);
    const auto best = std::max_element(chances.begin(), chances.end() - 1);
    AuthorAnswer answer{.nearest = likeness.authors[best - chances.begin()]};
    const bool isSomeoneElse = chances.back() > *best;
    if (isUnlikeTrials(likeness)) {
        answer.obstacle = AuthorAnswer::UnlikeKnownTexts;
        return answer;
    }
    answer.probability = std::max(*best, chances.back());
    answer.probabilities = std::move(chances);
    if (answer.probability < answeringProbability)
        answer.obstacle = AuthorAnswer::Undecided;
    else
        answer.kind = isSomeoneElse ? AuthorAnswer::SomeoneElse : AuthorAnswer::Author;
    return answer;
}

AuthorAnswer LengthValidation::whoWrote(const Likeness& likeness) const
{
    return answerBy(*authors, likeness);
}

AuthorAnswer LengthValidation::didSuspectWrite(const Likeness& likeness, int suspect) const
{
    AuthorAnswer answer{.nearest = suspect};
    if (!isDefined(cllr) || cllr >= 1 || isUnlikeTrials(likeness)) {
        answer.obstacle = cllr < 1 ? AuthorAnswer::UnlikeKnownTexts : AuthorAnswer::Uninformative;
        return answer;
    }
    answer.log10Ratio = ratios->log10Ratio(likeness, likeness.placeOf(suspect));
    answer.probability = 1 / (1 + std::pow(10, -std::abs(answer.log10Ratio)));
    if (std::abs(answer.log10Ratio) < std::log10(answeringRatio))
        answer.obstacle = AuthorAnswer::Undecided;
    else
        answer.kind = answer.log10Ratio > 0 ? AuthorAnswer::Author : AuthorAnswer::SomeoneElse;
    return answer;
}

double LengthValidation::score(const Likeness& likeness, int author) const
{
    const int place = likeness.placeOf(author);
    return ratios ? ratios->score(likeness, place) : authors->score(likeness, place);
}

} // namespace ductus
