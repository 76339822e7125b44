#pragma once

#include "core/features/family.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

namespace ductus {

/// What is hidden from the methods of attribution.
struct MaskChoice {
    bool identity = true; ///< Greetings, signatures, quotations and names.
    bool topic = false;   ///< All but function words and punctuation.

    bool operator==(const MaskChoice&) const = default;
};

/// A run of masked text, as the methods read it.
struct StyleSample {
    QString text;
    QString skeleton; ///< With a placeholder for each word that is no function word.
    int words = 0;
};

/// What masking leaves of a text. Its white space is single spaces, since wrapping is the editor's.
struct MaskedText {
    /// Where a word begins.
    struct Word {
        int inText = 0;
        int inSkeleton = 0;
        int inSource = 0;
        int number = 0; ///< Among all words of the source, from 1.
    };

    QString text;
    QString skeleton;
    std::vector<Word> words;
    int quotedWords = 0; ///< These three count what was taken out.
    int signatureWords = 0;
    int nameWords = 0;

    int size() const { return sizeOf(words); }
    /// `count` words from the `first`, with the punctuation that follows them.
    MaskedText part(int first, int count) const;
    StyleSample sample(int first, int count, bool masksTopic) const;
};

/// Masks texts. From the known ones it learns which words are names, and which lines are stock.
class StyleMask {
public:
    StyleMask(const Corpus& corpus, const Selection& known, bool masksIdentity, const Job& job);

    /// `isKnown` says that the text is one of those that the mask learned from.
    MaskedText operator()(const QString& text, bool isKnown) const;

private:
    struct Uses {
        int lowerCase = 0;
        int capitalised = 0; ///< Inside a sentence.
        int all = 0;
    };

    void chooseFunctionWords(const QString& language);
    bool isName(QStringView word, FeatureKey key, bool opensSentence) const;

    bool m_masksIdentity;
    absl::flat_hash_map<FeatureKey, Uses> m_uses;
    absl::flat_hash_map<FeatureKey, int> m_groupsWithLine;
    absl::flat_hash_set<FeatureKey> m_functionWords;
};

} // namespace ductus
