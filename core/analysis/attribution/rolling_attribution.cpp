#include "core/analysis/attribution/rolling_attribution.h"

namespace ductus {
namespace {

/// The log-probability of each author and of someone else; for a suspect, of the suspect and of someone else.
std::vector<double> logChancesOf(const AuthorAnswer& answer, int states)
{
    std::vector<double> chances = answer.probabilities;
    if (isDefined(answer.log10Ratio))
        chances = {std::pow(10, answer.log10Ratio), 1};
    if (chances.empty()) {
        // Unlike all known texts, which no author's stretch should cover.
        chances.assign(states, 1);
        chances.back() = answeringRatio;
    }
    for (double& chance : chances)
        chance = std::log(std::max(chance, 1e-9));
    return chances;
}

std::vector<RollingAttribution::Stretch> stretchesOf(const AuthorshipCase& authorship, const MaskedText& text,
                                                     const RollingAttribution& rolling)
{
    const double changeCost = std::log(20.0);
    const std::vector<RollingAttribution::Window>& windows = rolling.windows;
    const int length = rolling.validation->words;
    const int step = windows[1].firstWord;
    const int suspect = authorship.suspect();
    const int states = suspect >= 0 ? 2 : sizeOf(authorship.authors()) + 1;
    std::vector<std::vector<double>> scores;
    for (const RollingAttribution::Window& window : windows)
        scores.push_back(logChancesOf(window.answer, states));
    // Windows that overlap count the same words again.
    const std::vector<int> path = steadiestPath(scores, changeCost * std::max(1.0, double(length) / step));

    std::vector<RollingAttribution::Stretch> stretches;
    for (int index = 0; index < sizeOf(path); ++index) {
        if (index == 0 || path[index] != path[index - 1]) {
            const int first = index == 0 ? 0 : windows[index].firstWord + (length - step) / 2;
            if (index > 0)
                stretches.back().lastWord = text.words[first].number - 1;
            const int author = suspect >= 0 ? suspect : path[index];
            stretches.push_back({text.words[first].number, text.words.back().number, text.words[first].inSource,
                                 path[index] == states - 1 ? -1 : author});
        }
        RollingAttribution::Stretch& stretch = stretches.back();
        const AuthorAnswer& answer = windows[index].answer;
        const bool agrees = stretch.author < 0
                                ? answer.kind == AuthorAnswer::SomeoneElse
                                : answer.kind == AuthorAnswer::Author && answer.nearest == stretch.author;
        ++stretch.windows;
        stretch.agreeing += agrees ? 1 : 0;
    }
    return stretches;
}

} // namespace

std::vector<int> steadiestPath(const std::vector<std::vector<double>>& scores, double cost)
{
    std::vector<std::vector<double>> totals = scores;
    for (std::size_t step = 1; step < totals.size(); ++step) {
        const double afterChange = std::ranges::max(totals[step - 1]) - cost;
        for (std::size_t state = 0; state < totals[step].size(); ++state)
            totals[step][state] += std::max(totals[step - 1][state], afterChange);
    }
    std::vector<int> path(totals.size());
    for (int step = sizeOf(path) - 1; step >= 0; --step) {
        const auto best = std::ranges::max_element(totals[step]);
        const bool stays = step + 1 < sizeOf(path) && totals[step][path[step + 1]] >= *best - cost;
        path[step] = stays ? path[step + 1] : int(best - totals[step].begin());
    }
    return path;
}

RollingAttribution rollAlong(const AuthorshipCase& authorship, int text, int windowWords, const Job& job)
{
    constexpr int mostWindows = 200;
    constexpr int stepsInAWindow = 4;
    constexpr int steadyWords = 1000;
    const MaskedText& masked = authorship.material().questioned[text];
    // A fifth of the text, or up to a third where that is too little for a steady answer.
    const int suited = std::clamp(steadyWords, masked.size() / 5, masked.size() / 3);
    const int wanted = windowWords > 0 ? windowWords : suited;
    const int length =
        authorship.lengthWithin(std::min(std::max(wanted, trialLengths.front()), masked.size() / 2));
    if (length == 0)
        return {};
    RollingAttribution rolling{&authorship.validationAt(length, job)};
    const std::vector<int> starts = spreadWindows(
        masked.size(), length, std::min(mostWindows, 1 + (masked.size() - length) * stepsInAWindow / length));
    const std::vector<Likeness> likenesses = authorship.compareWindows(text, starts, length, job);
    for (int index = 0; index < sizeOf(starts); ++index)
        rolling.windows.push_back(
            {starts[index], authorship.answerFor(likenesses[index], *rolling.validation)});
    rolling.stretches = stretchesOf(authorship, masked, rolling);
    return rolling;
}

} // namespace ductus
