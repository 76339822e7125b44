#include "core/analysis/attribution/calibration.h"

#include <map>
#include <numbers>
#include <set>

namespace ductus {
namespace {

constexpr auto methodCount = int(styleMethods.size());

/// A normal prior with a deviation of 2 on each weight, where a group is one observation.
double penaltyFor(int groups)
{
    return 1 / (4.0 * std::max(1, groups));
}

/// The trials of one kind that a calibration learns from. Every author counts the same among them.
struct TrialSide {
    TrialSide(const HeldOutTrials& trials, const TrialFilter& filter, bool ofOutsiders)
    {
        for (const HeldOutTrial& trial : trials) {
            if (trial.isOutsider() == ofOutsiders && filter(trial)) {
                members.push_back(&trial);
                groups.insert(trial.group);
                ++countOfAuthor[trial.author];
            }
        }
    }

    /// They add up to 1.
    double weightOf(const HeldOutTrial& trial) const
    {
        return 1.0 / countOfAuthor.at(trial.author) / sizeOf(countOfAuthor);
    }

    std::vector<const HeldOutTrial*> members;
    std::set<int> groups;
    std::map<int, int> countOfAuthor;
};

int highestPlace(const std::vector<double>& values)
{
    return int(std::ranges::max_element(values) - values.begin());
}

/// The methods' scores, and the lead over the nearest other author by word rates.
std::vector<double> scoresWithLead(const Likeness& likeness, int place)
{
    double nearestOther = std::numeric_limits<double>::lowest();
    for (int other = 0; other < sizeOf(likeness.scores); ++other) {
        if (other != place)
            nearestOther = std::max(nearestOther, likeness.scores[other][ByWordRates]);
    }
    std::vector<double> scores(likeness.scores[place].begin(), likeness.scores[place].end());
    scores.push_back(scores[ByWordRates] - nearestOther);
    return scores;
}

} // namespace

AuthorCalibration::AuthorCalibration(const HeldOutTrials& trials, const TrialFilter& filter,
                                     double outsiderPrior)
    : m_outsiderPrior(outsiderPrior)
{
    const TrialSide own(trials, filter, false);
    const TrialSide outsiders(trials, filter, true);
    m_doubt = 2.0 / (sizeOf(own.groups) + 2);
    m_knowsOutsiders = !outsiders.members.empty();

    std::vector<ScoredChoice> choices;
    for (const HeldOutTrial* trial : own.members) {
        ScoredChoice choice{{}, trial->likeness.placeOf(trial->author), own.weightOf(*trial)};
        for (const auto& scores : trial->likeness.scores)
            choice.scores.insert(choice.scores.end(), scores.begin(), scores.end());
        choices.push_back(std::move(choice));
    }
    m_which = fitFusion(choices, methodCount, penaltyFor(sizeOf(own.groups)));

    choices.clear();
    for (const TrialSide* side : {&own, &outsiders}) {
        for (const HeldOutTrial* trial : side->members) {
            const auto& scores = trial->likeness.scores[highestPlace(amongCandidates(trial->likeness))];
            choices.push_back({{scores.begin(), scores.end()}, side == &own ? 0 : 1, side->weightOf(*trial)});
        }
    }
    if (own.members.empty() || outsiders.members.empty())
        choices.clear();
    m_whether = fitFusion(choices, methodCount, penaltyFor(sizeOf(own.groups)));

    // Forms and chain letters match far better than any style does, which a logistic curve cannot know.
    double right = 2.0 / std::max(1, sizeOf(own.members)); // So that one error does not set the ceiling.
    double all = right;
    for (const TrialSide* side : {&own, &outsiders}) {
        for (const HeldOutTrial* trial : side->members) {
            const int best = highestPlace(amongCandidates(trial->likeness));
            if (probabilities(trial->likeness)[best] < confidentProbability)
                continue;
            const double weight =
                side->weightOf(*trial) * (side == &own ? 1 - m_outsiderPrior : m_outsiderPrior);
            all += weight;
            right += trial->likeness.authors[best] == trial->author ? weight : 0;
        }
    }
    m_ceiling = std::max(0.5, right / all);
}

std::vector<double> AuthorCalibration::amongCandidates(const Likeness& likeness) const
{
    std::vector<double> logs;
    for (const auto& scores : likeness.scores)
        logs.push_back(m_which(scores));
    const double all = logSumExp(logs);
    for (double& each : logs)
        each -= all;
    return logs;
}

std::vector<double> AuthorCalibration::logProbabilities(const Likeness& likeness) const
{
    std::vector<double> logs = amongCandidates(likeness);

    const double logOdds =
        m_whether(likeness.scores[highestPlace(logs)]) + std::log((1 - m_outsiderPrior) / m_outsiderPrior);
    const double both = logSumExp(std::array{logOdds, 0.0});
    for (double& each : logs)
        each += logOdds - both;
    logs.push_back(-both);
    return logs;
}

std::vector<double> AuthorCalibration::probabilities(const Likeness& likeness) const
{
    std::vector<double> chances = logProbabilities(likeness);
    const int candidates = sizeOf(likeness.authors);
    for (int place = 0; place <= candidates; ++place)
        chances[place] =
            std::lerp(std::exp(chances[place]),
                      place == candidates ? m_outsiderPrior : (1 - m_outsiderPrior) / candidates, m_doubt);
    const auto best = std::max_element(chances.begin(), chances.end() - 1);
    if (*best > m_ceiling) {
        const double growth = (1 - m_ceiling) / (1 - *best);
        for (double& chance : chances)
            chance *= growth;
        *best = m_ceiling;
    }
    return chances;
}

double AuthorCalibration::score(const Likeness& likeness, int place) const
{
    std::vector<double> logs = logProbabilities(likeness);
    const double own = logs[place];
    logs.erase(logs.begin() + place);
    return (own - logSumExp(logs)) / std::numbers::ln10;
}

std::vector<SuspectTrial> suspectTrials(const HeldOutTrials& trials)
{
    constexpr int mostSuspects = 10;
    std::vector<SuspectTrial> pairs;
    for (int index = 0; index < sizeOf(trials); ++index) {
        const Likeness& likeness = trials[index].likeness;
        if (!trials[index].isOutsider()) {
            pairs.push_back({index, likeness.placeOf(trials[index].author), true});
            continue;
        }
        std::vector<int> places = indices(sizeOf(likeness.authors));
        Random(defaultSeed, index).shuffle(places);
        for (const int place : firstOf(places, mostSuspects))
            pairs.push_back({index, place, false});
    }
    return pairs;
}

RatioCalibration::RatioCalibration(const HeldOutTrials& trials, const TrialFilter& filter)
{
    const TrialSide same(trials, filter, false);
    const TrialSide other(trials, filter, true);
    m_sameGroups = sizeOf(same.groups);
    m_otherGroups = sizeOf(other.groups);
    std::vector<ScoredChoice> choices;
    std::array<double, 2> totals{};
    for (const SuspectTrial& pair : suspectTrials(trials)) {
        const HeldOutTrial& trial = trials[pair.trial];
        if (!filter(trial))
            continue;
        choices.push_back({scoresWithLead(trial.likeness, pair.place), pair.isSameAuthor ? 0 : 1,
                           (pair.isSameAuthor ? same : other).weightOf(trial)});
        totals[choices.back().chosen] += choices.back().weight;
    }
    for (ScoredChoice& choice : choices)
        choice.weight /= totals[choice.chosen];
    if (m_sameGroups == 0 || m_otherGroups == 0)
        choices.clear();
    m_fusion = fitFusion(choices, methodCount + 1, penaltyFor(m_sameGroups));
}

double RatioCalibration::score(const Likeness& likeness, int place) const
{
    return m_fusion(scoresWithLead(likeness, place)) / std::numbers::ln10;
}

double RatioCalibration::log10Ratio(const Likeness& likeness, int place) const
{
    return std::clamp(score(likeness, place), -std::log10(std::max(1, m_sameGroups)),
                      std::log10(std::max(1, m_otherGroups)));
}

double costOfRatios(const std::vector<SuspectTrial>& trials)
{
    std::array<double, 2> costs{};
    std::array<int, 2> counts{};
    for (const SuspectTrial& trial : trials) {
        const int side = trial.isSameAuthor ? 0 : 1;
        costs[side] += std::log2(1 + std::pow(10, trial.isSameAuthor ? -trial.log10Ratio : trial.log10Ratio));
        ++counts[side];
    }
    return (ratio(costs[0], counts[0]) + ratio(costs[1], counts[1])) / 2;
}

} // namespace ductus
