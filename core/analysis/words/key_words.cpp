#include "core/analysis/words/key_words.h"

#include "core/analysis/words/phrases.h"
#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/metrics/significance.h"

namespace ductus {
namespace {

/// For each document its unit: its group or, if a side has too few groups, itself. Empty if a side has too few
/// documents as well, as when two novels are compared.
std::vector<int> unitsOfKeyness(const Corpus& corpus, const Keyness& keyness)
{
    constexpr int fewestUnits = 5;
    const auto suffice = [&](const Groups& groups) {
        return std::ranges::all_of(keyness.sides, [&](const Keyness::Side& side) {
            return sizeOf(groups.split(side.documents)) >= fewestUnits;
        });
    };
    if (!corpus.groups.numbers.empty() && suffice(corpus.groups))
        return corpus.groups.numbers;
    return suffice(Groups()) ? indices(corpus.size()) : std::vector<int>();
}

/// For each phrase, the score test of equal rates over `units`, as χ² with one degree of freedom.
/// One author's habit, or one long document's topic, is no evidence about a class.
std::vector<double> groupedStatistics(const Corpus& corpus, const Keyness& keyness,
                                      const std::vector<int>& units, const std::vector<Phrase>& phrases,
                                      const Job& job)
{
    // A document's words count for its side by the other side's share, so that equal rates sum to nothing.
    std::array<double, 2> words{};
    for (const int side : {0, 1}) {
        for (const int document : keyness.sides[side].documents)
            words[side] += corpus.wordCounts[document];
    }
    std::vector<double> weights(corpus.size());
    std::vector<double> exposures(corpus.size()); // By group.
    std::vector<int> documents;
    for (const int side : {0, 1}) {
        for (const int document : keyness.sides[side].documents) {
            weights[document] = ratio(side == 0 ? words[1] : -words[0], words[0] + words[1]);
            exposures[units[document]] += weights[document] * corpus.wordCounts[document];
            documents.push_back(document);
        }
    }
    std::ranges::stable_sort(documents, {}, [&](int document) { return units[document]; });

    struct Sums {
        int group = -1;
        double inGroup = 0;
        double all = 0;
        double squares = 0;    ///< Of each group's weighted count.
        double byExposure = 0; ///< Of those counts times the groups' exposures.
    };
    std::vector<Sums> sums(phrases.size());
    forEachOccurrence(wordIndex(corpus, job), phrases, keyness.length, documents, job,
                      [&](int document, int phrase) {
                          Sums& own = sums[phrase];
                          const int group = units[document];
                          const double before = std::exchange(own.group, group) == group ? own.inGroup : 0;
                          own.inGroup = before + weights[document];
                          own.all += weights[document];
                          own.squares += own.inGroup * own.inGroup - before * before;
                          own.byExposure += weights[document] * exposures[group];
                      });

    const double squaredExposures =
        std::inner_product(exposures.begin(), exposures.end(), exposures.begin(), 0.0);
    std::vector<double> statistics;
    for (int phrase = 0; phrase < sizeOf(phrases); ++phrase) {
        const Sums& own = sums[phrase];
        const double rate = ratio(double(phrases[phrase].total()), words[0] + words[1]);
        const double variance = own.squares - 2 * rate * own.byExposure + rate * rate * squaredExposures;
        statistics.push_back(variance > 0 ? own.all * own.all / variance : 0);
    }
    return statistics;
}

void requireWordsOnBothSides(const Keyness& keyness)
{
    for (const Keyness::Side& side : keyness.sides) {
        if (side.size > 0)
            continue;
        const bool swallowed = keyness.sides[0].size > 0 && keyness.overlap > 0;
        throw Error(
            tr("There is nothing to compare: %1 has no words to count.").arg(inQuotes(side.name.text())),
            swallowed ? tr("Documents of the first selection are taken out of the second, so narrow the first.")
                      : tr("Choose a selection that has some text."));
    }
}

} // namespace

Keyness keynessOf(const Corpus& corpus, const NamedSelection& first, const NamedSelection& second, int length,
                  int most, const Job& job)
{
    const WordIndex& index = wordIndex(corpus, job);
    // A text without a label may be of the very class that is being compared.
    const bool comparesClasses = second.isTheRest && labelled(corpus, first.documents) == first.documents;
    const Selection reference = comparesClasses ? labelled(corpus, second.documents) : second.documents;
    const Selection others = without(reference, first.documents);
    const PhraseCounts counts = countPhrases(index, first.documents, others, {length, minKeyWordCount}, job);
    Keyness keyness{length,
                    {{{first.name, first.documents, counts.sizes[0]}, {second.name, others, counts.sizes[1]}}},
                    sizeOf(reference) - sizeOf(others),
                    sizeOf(counts.phrases)};
    requireWordsOnBothSides(keyness);

    const auto contrastOf = [&](const Phrase& phrase) {
        return Contrast{double(phrase.counts[0]), double(phrase.counts[1]), double(counts.sizes[0]),
                        double(counts.sizes[1])};
    };
    std::vector<double> g2;
    for (const Phrase& phrase : counts.phrases)
        g2.push_back(logLikelihood(contrastOf(phrase)));
    const std::vector<int> units = unitsOfKeyness(corpus, keyness);
    keyness.hasFewDocuments = units.empty();
    std::vector<double> p = units.empty() ? g2 : groupedStatistics(corpus, keyness, units, counts.phrases, job);
    std::ranges::transform(g2, p, p.begin(), [](double plain, double grouped) {
        return logLikelihoodP(std::min(plain, grouped));
    });
    p = benjaminiHochberg(p);

    std::vector<Phrase> shown;
    std::vector<std::pair<Keyness::Side*, int>> places;
    for (const int test : descendingOrder(sizeOf(g2), [&](int position) { return g2[position]; })) {
        const Contrast contrast = contrastOf(counts.phrases[test]);
        if (contrast.first * contrast.secondSize == contrast.second * contrast.firstSize)
            continue;
        Keyness::Side& side = keyness.sides[contrast.favoursFirst() ? 0 : 1];
        side.significant += p[test] < significanceLevel ? 1 : 0;
        if (sizeOf(side.words) < most) {
            places.emplace_back(&side, sizeOf(side.words));
            side.words.push_back(
                {phraseText(index, shown.emplace_back(counts.phrases[test])), contrast, p[test]});
        }
    }
    job.forEach(2, [&](int side) {
        std::vector<Selection> having =
            documentsWithPhrases(index, shown, length, keyness.sides[side].documents, job);
        for (int word = 0; word < sizeOf(shown); ++word)
            places[word].first->words[places[word].second].documents[side] = std::move(having[word]);
    });
    return keyness;
}

} // namespace ductus
