#include "core/metrics/paired.h"

#include "core/metrics/significance.h"

#include <QHash>

namespace ductus {
namespace {

double sumOfSquaredParts(const std::vector<double>& parts)
{
    return std::inner_product(parts.begin(), parts.end(), parts.begin(), 0.0);
}

/// Draws units, each with all its documents, from the first stratum that has it.
class Resampler {
public:
    Resampler(const std::vector<std::vector<int>>& units, const std::vector<int>& firstUnits,
              const PairedDesign::Differences& differences)
        : m_firstUnits(firstUnits), m_home(firstUnits.back())
    {
        for (int stratum = 0; stratum < sizeOf(units); ++stratum) {
            for (int document = 0; document < sizeOf(units[stratum]); ++document) {
                const int unit = units[stratum][document];
                (unit >= firstUnits[stratum] ? m_home[unit] : m_elsewhere[unit][stratum])
                    .add({differences[stratum][document], 1});
            }
        }
    }

    template <typename Pick>
    double mean(const Pick& pick) const
    {
        std::vector<Sum> sums(m_firstUnits.size() - 1);
        for (int stratum = 0; stratum < sizeOf(sums); ++stratum) {
            const int count = m_firstUnits[stratum + 1] - m_firstUnits[stratum];
            for (int draw = 0; draw < count; ++draw) {
                const int unit = m_firstUnits[stratum] + pick(draw, count);
                sums[stratum].add(m_home[unit]);
                if (const auto more = m_elsewhere.find(unit); more != m_elsewhere.end()) {
                    for (const auto& [other, sum] : more->second)
                        sums[other].add(sum);
                }
            }
        }
        std::vector<double> means;
        for (const Sum& sum : sums)
            means.push_back(ratio(sum.difference, sum.documents));
        return meanOfDefined(means);
    }

private:
    struct Sum {
        int difference = 0;
        int documents = 0;

        void add(Sum other)
        {
            difference += other.difference;
            documents += other.documents;
        }
    };

    const std::vector<int>& m_firstUnits;
    std::vector<Sum> m_home;                       ///< By unit.
    std::map<int, std::map<int, Sum>> m_elsewhere; ///< By unit and later stratum.
};

} // namespace

PairedDesign::PairedDesign(std::vector<std::vector<int>> groups) : m_units(std::move(groups)), m_firstUnits{0}
{
    QHash<int, int> unitOfGroup;
    std::vector<double> sizes;
    for (std::vector<int>& stratum : m_units) {
        for (int& entry : stratum) {
            entry = entry == alone ? sizeOf(sizes)
                                   : *unitOfGroup.insert(entry, unitOfGroup.value(entry, sizeOf(sizes)));
            sizes.resize(std::max(sizeOf(sizes), entry + 1));
            ++sizes[entry];
            m_hasIndependentStrata = m_hasIndependentStrata && entry >= m_firstUnits.back();
        }
        m_documents += sizeOf(stratum);
        m_firstUnits.push_back(sizeOf(sizes));
    }
    m_effectiveUnits = ratio(double(m_documents) * m_documents, sumOfSquaredParts(sizes));
}

std::vector<double> PairedDesign::partsOfUnits(const Differences& differences) const
{
    std::vector<double> parts(m_firstUnits.back());
    for (int stratum = 0; stratum < sizeOf(m_units); ++stratum) {
        const double weight = ratio(1, double(m_units[stratum].size()) * sizeOf(m_units));
        for (int document = 0; document < sizeOf(m_units[stratum]); ++document)
            parts[m_units[stratum][document]] += weight * differences[stratum][document];
    }
    return parts;
}

double PairedDesign::p(const Differences& differences) const
{
    const std::vector<double> parts = partsOfUnits(differences);
    double step = 0; // What one document weighs, where the outcomes differ.
    for (const std::vector<int>& stratum : differences) {
        if (std::ranges::any_of(stratum, std::identity()))
            step = std::max(step, 1.0 / sizeOf(stratum) / sizeOf(differences));
    }
    const auto countAbove = [&](double sign, double documents) {
        return int(std::ranges::count_if(parts, [&](double part) { return sign * part > documents * step; }));
    };
    if (countAbove(1, 1e-9) + countAbove(-1, 1e-9) == 0)
        return 1;
    if (m_units.size() == 1 && countAbove(1, 1.5) + countAbove(-1, 1.5) == 0)
        return mcNemar(countAbove(1, 0.5), countAbove(-1, 0.5));
    const double sum = std::accumulate(parts.begin(), parts.end(), 0.0);
    return twoSidedNormalP(std::max(0.0, std::abs(sum) - step) / std::sqrt(sumOfSquaredParts(parts)));
}

Estimate PairedDesign::difference(const Differences& differences, Seed seed) const
{
    if (m_documents == 0)
        return {};
    const Resampler resampler(m_units, m_firstUnits, differences);
    const double observed = resampler.mean([](int draw, int /*count*/) { return draw; });
    constexpr int resampleCount = 2000;
    Random random(seed);
    std::vector<double> means(resampleCount);
    for (double& mean : means)
        mean = resampler.mean([&](int /*draw*/, int count) { return random.below(count); });
    std::ranges::sort(means);

    double below = widening() * (observed - quantile(means, 0.025));
    double above = widening() * (quantile(means, 0.975) - observed);
    if (constexpr double rounding = 1e-12; below + above < rounding) {
        // The units are all alike, yet this share of others might not be.
        const double unseen = wilson(0, m_effectiveUnits).high;
        below = unseen * (1 + observed);
        above = unseen * (1 - observed);
    }
    return {observed, std::max(-1.0, observed - below), std::min(1.0, observed + above)};
}

double PairedDesign::detectableDifference(const Differences& differences) const
{
    constexpr double z80 = 0.8416212335729143;
    constexpr double fewestTelling = 6; // The exact test needs six units that differ, all one way, for p < .05.
    return std::max(ratio(fewestTelling, m_documents),
                    (z95 + z80) * std::sqrt(sumOfSquaredParts(partsOfUnits(differences))));
}

std::vector<std::vector<int>> PairedDesign::resampledCounts(Random random) const
{
    std::vector<int> drawn(m_firstUnits.back());
    for (int stratum = 0; stratum < sizeOf(m_units); ++stratum) {
        const int count = m_firstUnits[stratum + 1] - m_firstUnits[stratum];
        for (int draw = 0; draw < count; ++draw)
            ++drawn[m_firstUnits[stratum] + random.below(count)];
    }
    std::vector<std::vector<int>> counts = m_units;
    for (std::vector<int>& stratum : counts) {
        for (int& entry : stratum)
            entry = drawn[entry];
    }
    return counts;
}

double PairedDesign::widening() const
{
    return m_effectiveUnits >= m_documents
               ? 1
               : fewGroupsFactor(m_effectiveUnits, m_documents) *
                     std::sqrt(m_effectiveUnits / std::max(1.0, m_effectiveUnits - 1));
}

int PairedDesign::discordantGroups(const Differences& differences) const
{
    std::vector<bool> differs(m_firstUnits.back());
    for (int stratum = 0; stratum < sizeOf(m_units); ++stratum) {
        for (int document = 0; document < sizeOf(m_units[stratum]); ++document) {
            if (differences[stratum][document] != 0)
                differs[m_units[stratum][document]] = true;
        }
    }
    return int(std::count(differs.begin(), differs.end(), true));
}

} // namespace ductus
