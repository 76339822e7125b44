#include "core/analysis/words/key_words.h"

#include "core/analysis/words/phrases.h"
#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/metrics/shares.h"
#include "core/metrics/significance.h"

namespace ductus {
namespace {

/// How far the documents of a group on one side agree in having a word.
class GroupedSide {
public:
    GroupedSide(const Groups& groups, const Selection& documents)
        : m_groups(groups), m_documents(sizeOf(documents))
    {
        for (const int document : documents)
            m_squaredSizes += 2 * m_sizes[groups.of(document)]++ + 1;
    }

    /// That of the average document's group.
    double groupSize() const { return m_squaredSizes / m_documents; }

    double designEffectOf(const Selection& holders) const
    {
        QHash<int, int> counts;
        for (const int document : holders)
            ++counts[m_groups.of(document)];
        const double share = sizeOf(holders) / m_documents;
        double squares = share * share * m_squaredSizes;
        for (const auto& [group, count] : counts.asKeyValueRange())
            squares += count * (count - 2 * share * m_sizes[group]);
        return designEffect(squares, m_documents * share * (1 - share), groupSize());
    }

private:
    const Groups& m_groups;
    double m_documents;
    double m_squaredSizes = 0;
    QHash<int, double> m_sizes;
};

/// For each phrase, what its G² is divided by before it is tested (Rao and Scott 1981): one author's habit is
/// no evidence about a class. It is measured for the strongest phrases, and taken at its worst for the rest.
std::vector<double> designEffects(const Corpus& corpus, const Keyness& keyness, const PhraseCounts& counts,
                                  const std::vector<double>& g2, const Job& job)
{
    constexpr int maxMeasured = 2000;
    constexpr double negligibleSize = 1.2;
    const std::array sides{GroupedSide(corpus.groups, keyness.sides[0].documents),
                           GroupedSide(corpus.groups, keyness.sides[1].documents)};
    const double worst = std::max(sides[0].groupSize(), sides[1].groupSize());
    std::vector<double> effects(g2.size(), worst);
    if (worst < negligibleSize)
        return effects;
    const std::vector<int> strongest =
        firstOf(descendingOrder(sizeOf(g2), [&](int test) { return g2[test]; }), maxMeasured);
    std::vector<Phrase> phrases;
    for (const int test : strongest)
        phrases.push_back(counts.phrases[test]);
    std::array<std::vector<Selection>, 2> holders;
    job.forEach(2, [&](int side) {
        holders[side] = documentsWithPhrases(wordIndex(corpus, job), phrases, keyness.length,
                                             keyness.sides[side].documents, job);
    });
    job.forEach(sizeOf(strongest), [&](int rank) {
        effects[strongest[rank]] =
            std::max(sides[0].designEffectOf(holders[0][rank]), sides[1].designEffectOf(holders[1][rank]));
    });
    return effects;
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
    std::vector<double> p = designEffects(corpus, keyness, counts, g2, job);
    std::ranges::transform(g2, p, p.begin(),
                           [](double statistic, double effect) { return logLikelihoodP(statistic / effect); });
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
