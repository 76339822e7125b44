#include "core/analysis/words/key_words.h"

#include "core/analysis/words/phrases.h"
#include "core/base/wording.h"
#include "core/metrics/significance.h"

namespace ductus {
namespace {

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
    const Selection others = without(second.documents, first.documents);
    const PhraseCounts counts = countPhrases(index, first.documents, others, {length, minKeyWordCount}, job);
    Keyness keyness{length,
                    {{{first.name, first.documents, counts.sizes[0]}, {second.name, others, counts.sizes[1]}}},
                    sizeOf(second.documents) - sizeOf(others),
                    sizeOf(counts.phrases)};
    requireWordsOnBothSides(keyness);

    const auto contrastOf = [&](const Phrase& phrase) {
        return Contrast{double(phrase.counts[0]), double(phrase.counts[1]), double(counts.sizes[0]),
                        double(counts.sizes[1])};
    };
    std::vector<double> g2;
    std::vector<double> p;
    for (const Phrase& phrase : counts.phrases)
        p.push_back(logLikelihoodP(g2.emplace_back(logLikelihood(contrastOf(phrase)))));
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
