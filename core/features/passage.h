#pragma once

#include "core/corpus/corpus.h"
#include "core/text/tokens.h"

#include <memory>

namespace ductus {

class WordClasses;

/// How much of a text a model sees.
struct TextScope {
    enum Part : std::uint8_t {
        Whole,
        OwnText,
        OfFormat1, ///< The whole, by the rules of that study format.
    };

    TextScope(Part seen = Whole) : part(seen) {}
    /// Less the words of one class, if `wordClass` names any.
    TextScope(Part seen, QString wordClass, QString wordLanguage);

    Part part;
    QString withoutWords;
    QString language;
    std::shared_ptr<const WordClasses> classes; ///< Null unless words are left out.

    bool operator==(const TextScope& other) const
    {
        return part == other.part && withoutWords == other.withoutWords && language == other.language;
    }
};

QString textInScope(const QString& text, const TextScope& scope);

/// What a model sees of a text, tokenised once for all families.
class Passage {
public:
    /// A text that is in no corpus.
    explicit Passage(QString whole, const TextScope& scope = {});
    /// The corpus must outlive it.
    Passage(const Corpus& source, int index, const TextScope& scope = {});

    /// The text without the white space around it.
    Span inner() const;
    /// Where a token of `text` lies in the whole text, which is what the reader shows.
    Token inWhole(Token token) const;
    /// The reverse, for any span of the whole text. Empty unless all of it was kept.
    Span fromWhole(Span span) const;
    /// The passage less a part of its `text`. It is still of the same document.
    Passage without(Span gap) const;

    /// With `document`, the way to all else that is known of the text. Null if it is in no corpus.
    const Corpus* corpus = nullptr;
    int document = -1;
    QString text;
    TextRules rules;
    std::vector<Token> tokens;

private:
    /// Where each part that was kept begins, in `text` and in the whole. Empty if nothing was left out.
    std::vector<std::pair<int, int>> m_starts;
};

} // namespace ductus
