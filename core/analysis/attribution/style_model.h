#pragma once

#include "core/analysis/attribution/known_texts.h"
#include "core/analysis/attribution/word_rates.h"
#include "core/features/text_weigher.h"

#include <array>

namespace ductus {

/// Each reads other features, and compares them in another way.
enum StyleMethod : std::uint8_t {
    ByWordRates,  ///< WordRates on the most frequent words and marks.
    ByPhrasing,   ///< Burrows's Delta on runs of function words and punctuation.
    ByCharacters, ///< Cosine Delta on character 4-grams.
};
inline constexpr std::array styleMethods{ByWordRates, ByPhrasing, ByCharacters};
inline constexpr std::array styleFeatureCounts{1000, 1000, 3000}; ///< By method.

/// How much a text is like each author of a model, by each method.
struct Likeness {
    std::vector<int> authors; ///< Ascending.
    std::vector<std::array<double, styleMethods.size()>> scores;
    double surprise = 0; ///< How unusual its words are among all known texts.

    /// Where the author is among `authors`, or -1.
    int placeOf(int author) const { return positionIn(authors, author); }
    int nearestBy(StyleMethod method) const;
};

/// The known texts cut into samples, and counted once for all models.
struct CountedSamples {
    CountedSamples(const CaseMaterial& material, bool masksTopic, const Job& job);

    std::vector<StyleSample> samples;
    std::vector<int> authors; ///< For each sample, like `groups`.
    std::vector<int> groups;
    FeatureCounts counts; ///< By method.
};

/// The three methods, fitted to some of the known texts.
class StyleModel {
public:
    /// `training` has samples of at least two authors.
    StyleModel(const CountedSamples& counted, const Selection& training, const Job& job);
    Q_DISABLE_COPY_MOVE(StyleModel)
    ~StyleModel() = default;

    /// The samples are of one length.
    std::vector<Likeness> compare(const std::vector<StyleSample>& samples, const Job& job) const;

    const WordRates& rates() const { return *m_rates; }
    const TextWeigher& wordWeigher() const { return m_weighers[ByWordRates]; }
    /// The word of each column of rates(), found in the samples that it was fitted to.
    QStringList wordsIn(const std::vector<StyleSample>& samples, const Job& job) const;

private:
    std::vector<int> m_authors;
    std::array<Vocabulary, styleMethods.size()> m_vocabularies;
    std::vector<TextWeigher> m_weighers;
    std::unique_ptr<WordRates> m_rates;
    std::array<std::unique_ptr<Classifier>, styleMethods.size()> m_deltas;
};

} // namespace ductus
