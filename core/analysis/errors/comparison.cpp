#include "core/analysis/errors/comparison.h"

#include "core/metrics/significance.h"

namespace ductus {
namespace {

/// An author's documents are not independent, so they are resampled together unless the author is the target.
std::vector<PairedUnit> resamplingUnits(const Corpus& corpus, const Task& task, const Comparison& comparison)
{
    const Column* authors = task.target == attribute::author ? nullptr : corpus.findColumn(attribute::author);
    std::vector<PairedUnit> units;
    QMap<int, int> unitOfAuthor;
    const auto add = [&](const Selection& documents, int difference) {
        for (const int document : documents) {
            int unit = sizeOf(units);
            if (authors != nullptr && authors->has(document))
                unit = *unitOfAuthor.insert(authors->codes[document],
                                            unitOfAuthor.value(authors->codes[document], unit));
            if (unit == sizeOf(units))
                units.push_back({0, 0});
            units[unit].difference += difference;
            ++units[unit].documents;
        }
    };
    add(comparison.bothRight, 0);
    add(comparison.onlyFirst, 1);
    add(comparison.onlySecond, -1);
    add(comparison.bothWrong, 0);
    return units;
}

} // namespace

bool Comparison::isSignificant() const
{
    return p < significanceLevel && difference.excludes(0);
}

double Comparison::detectableDifference() const
{
    constexpr double z80 = 0.8416212335729143;
    constexpr double fewestTelling = 6; // The exact test needs six disagreements, all one way, for p < .05.
    return ratio(std::max(fewestTelling, (z95 + z80) * std::sqrt(sizeOf(onlyFirst) + sizeOf(onlySecond))),
                 documents());
}

Comparison compare(const Corpus& corpus, const Result& first, const Result& second)
{
    return compareOverTasks(corpus, {first}, {second});
}

Comparison compareOverTasks(const Corpus& corpus, const Results& first, const Results& second)
{
    Comparison pooled;
    std::vector<std::vector<PairedUnit>> strata;
    for (int task = 0; task < sizeOf(first); ++task) {
        const Selection shared = intersected(first[task].run->documents, second[task].run->documents);
        const Selection firstWrong = intersected(shared, first[task].errors());
        const Selection secondWrong = intersected(shared, second[task].errors());
        const Comparison own{without(shared, united(firstWrong, secondWrong)), without(secondWrong, firstWrong),
                             without(firstWrong, secondWrong), intersected(firstWrong, secondWrong)};
        strata.push_back(resamplingUnits(corpus, first[task].task(), own));
        for (const auto part :
             {&Comparison::bothRight, &Comparison::onlyFirst, &Comparison::onlySecond, &Comparison::bothWrong})
            pooled.*part = united(pooled.*part, own.*part);
    }
    pooled.p = mcNemar(sizeOf(pooled.onlyFirst), sizeOf(pooled.onlySecond));
    pooled.difference = pairedBootstrap(strata, defaultSeed);
    return pooled;
}

const Result* findResult(const Results& results, Setting setting, const QString& genre)
{
    const auto found = std::ranges::find_if(results, [&](const Result& result) {
        return result.task().setting == setting && result.task().genre == genre;
    });
    return found == results.end() ? nullptr : &*found;
}

SettingComparison compareSettings(const Corpus& corpus, const Results& results)
{
    SettingComparison settings;
    std::vector<std::vector<PairedUnit>> strata;
    for (const Result& inGenre : results) {
        const Result* crossGenre = findResult(results, Setting::CrossGenre, inGenre.task().genre);
        if (inGenre.task().setting != Setting::InGenre || crossGenre == nullptr || !inGenre.hasGold())
            continue;
        settings.genres.append(inGenre.task().genre);
        settings.byGenre.push_back(compare(corpus, inGenre, *crossGenre));
        strata.push_back(resamplingUnits(corpus, inGenre.task(), settings.byGenre.back()));
    }
    correctByHolm(settings.byGenre, &Comparison::p);
    settings.meanDifference = pairedBootstrap(strata, defaultSeed);
    return settings;
}

} // namespace ductus
