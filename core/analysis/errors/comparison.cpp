#include "core/analysis/errors/comparison.h"

#include "core/metrics/significance.h"

namespace ductus {
namespace {

/// Comparisons on several tasks, each a stratum.
struct Strata {
    std::vector<Selection> documents;
    PairedDesign::Differences differences;

    void add(const Comparison& own)
    {
        documents.push_back(
            united(united(own.bothRight, own.bothWrong), united(own.onlyFirst, own.onlySecond)));
        differences.push_back(differencesOn(documents.back(), own.onlyFirst, own.onlySecond));
    }
};

} // namespace

bool Comparison::isSignificant() const
{
    return p < significanceLevel && difference.excludes(0);
}

Comparison compare(const Corpus& corpus, const Result& first, const Result& second)
{
    return compareOverTasks(corpus, {first}, {second});
}

Comparison compareOverTasks(const Corpus& corpus, const Results& first, const Results& second)
{
    Comparison pooled;
    Strata strata;
    for (int task = 0; task < sizeOf(first); ++task) {
        const Selection shared = intersected(first[task].run->documents, second[task].run->documents);
        const Selection firstWrong = intersected(shared, first[task].errors());
        const Selection secondWrong = intersected(shared, second[task].errors());
        const Comparison own{without(shared, united(firstWrong, secondWrong)), without(secondWrong, firstWrong),
                             without(firstWrong, secondWrong), intersected(firstWrong, secondWrong)};
        strata.add(own);
        for (const auto part :
             {&Comparison::bothRight, &Comparison::onlyFirst, &Comparison::onlySecond, &Comparison::bothWrong})
            pooled.*part = united(pooled.*part, own.*part);
    }
    const PairedDesign design = pairedDesignOf(corpus, strata.documents);
    pooled.p = design.p(strata.differences);
    pooled.difference = design.difference(strata.differences, defaultSeed);
    pooled.detectable = design.detectableDifference(strata.differences);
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
    Strata strata;
    for (const Result& inGenre : results) {
        const Result* crossGenre = findResult(results, Setting::CrossGenre, inGenre.task().genre);
        if (inGenre.task().setting != Setting::InGenre || crossGenre == nullptr || !inGenre.hasGold())
            continue;
        settings.genres.append(inGenre.task().genre);
        settings.byGenre.push_back(compare(corpus, inGenre, *crossGenre));
        strata.add(settings.byGenre.back());
    }
    correctByHolm(settings.byGenre, &Comparison::p);
    settings.meanDifference =
        pairedDesignOf(corpus, strata.documents).difference(strata.differences, defaultSeed);
    return settings;
}

} // namespace ductus
