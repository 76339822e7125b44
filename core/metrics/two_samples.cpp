#include "core/metrics/two_samples.h"

#include "core/metrics/significance.h"

namespace ductus {

double fisherExact(int a, int b, int c, int d)
{
    const double row = double(a) + b;
    const double column = double(a) + c;
    const double rest = double(d) - a;
    const int mode = int((row + 1) * (column + 1) / (row + c + d + 2));

    // Each table's probability relative to the likeliest one's follows from its neighbour's, so no factorial
    // is needed, and a tail ends where it underflows.
    std::vector<double> weights{1};
    double observed = a == mode ? 1 : 0;
    for (const int step : {1, -1}) {
        double weight = 1;
        for (int cell = mode; weight > std::numeric_limits<double>::min(); cell += step) {
            const double x = cell;
            weight *= step > 0 ? (row - x) * (column - x) / ((x + 1) * (rest + x + 1))
                               : x * (rest + x) / ((row - x + 1) * (column - x + 1));
            weights.push_back(weight);
            if (cell + step == a)
                observed = weight;
        }
    }
    constexpr double tolerance = 1 + 1e-9; // Equally likely tables may differ by rounding.
    double all = 0;
    double extreme = 0;
    for (const double weight : weights) {
        all += weight;
        extreme += weight <= observed * tolerance ? weight : 0;
    }
    return extreme / all;
}

RankTest mannWhitney(std::span<const double> first, std::span<const double> second)
{
    if (first.empty() || second.empty())
        return {};
    std::vector<std::pair<double, bool>> pooled;
    pooled.reserve(first.size() + second.size());
    for (const double value : first)
        pooled.emplace_back(value, true);
    for (const double value : second)
        pooled.emplace_back(value, false);
    std::ranges::sort(pooled);

    double wins = 0;
    double secondsBelow = 0;
    double ties = 0;
    for (auto next = pooled.begin(); next != pooled.end();) {
        double firsts = 0;
        double seconds = 0;
        for (const double value = next->first; next != pooled.end() && next->first == value; ++next)
            ++(next->second ? firsts : seconds);
        wins += firsts * (secondsBelow + seconds / 2);
        secondsBelow += seconds;
        ties += std::pow(firsts + seconds, 3) - (firsts + seconds);
    }
    const double total = sizeOf(pooled);
    const double pairs = double(first.size()) * double(second.size());
    const double variance = pairs / 12 * (total + 1 - ties / (total * (total - 1)));
    const double distance = std::abs(wins - pairs / 2) - 0.5;
    return {wins / pairs, distance > 0 ? twoSidedNormalP(distance / std::sqrt(variance)) : 1};
}

} // namespace ductus
