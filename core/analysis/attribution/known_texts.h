#pragma once

#include "core/analysis/attribution/questioned_texts.h"
#include "core/analysis/attribution/style_mask.h"

namespace ductus {

constexpr int attributionFolds = 5;
constexpr int fewestKnownWords = 10; ///< After masking.

struct KnownText {
    int document = 0;
    int author = 0;
    int group = 0;
    int fold = 0;                   ///< The same for all of a group.
    std::vector<MaskedText> pieces; ///< The whole text, or stretches spread over a long one.

    int words() const;
};

/// A known text that holds much of a questioned one word for word.
struct SharedWording {
    int questioned = 0;
    int document = 0;
    bool isLeftOut = true; ///< It stays if its author has no other text.
};

/// The texts of a case, masked.
struct CaseMaterial {
    QStringList authors;
    std::vector<KnownText> known; ///< In the corpus's order.
    std::vector<MaskedText> questioned;
    Selection related; ///< Left out, as copies of questioned documents or in a group with one.
    std::vector<SharedWording> shared;
    int offered = 0; ///< How many known texts there were before any was left out.

    Selection documents() const;
    Selection documentsOf(int author) const;
    int groupsOf(int author) const;
};

/// The column that names the authors.
const Column& authorColumn(const Corpus& corpus);

/// The documents of known authorship, when the user chooses none: those that the corpus's tasks train on.
Selection usualKnownDocuments(const Corpus& corpus);

/// Of an author who wrote very much, a seeded sample is taken.
CaseMaterial gatherMaterial(const Corpus& corpus, const Selection& known,
                            const std::vector<QuestionedText>& questioned, bool masksIdentity, const Job& job);

/// The first words of `count` windows of `length` words, spread evenly from end to end of `words`.
std::vector<int> spreadWindows(int words, int length, int count);

} // namespace ductus
