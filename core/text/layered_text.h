#pragma once

#include "core/base/numbers.h"
#include "core/text/tokens.h"

#include <QHash>
#include <QStringList>

#include <array>
#include <vector>

namespace ductus {

/// What a layer may say of a word. Studies store these numbers.
enum class WordField : std::uint8_t {
    Lemma,
    Tag,        ///< The part of speech, such as NOUN.
    FineTag,    ///< That of the language's own tag set.
    Morphology, ///< Such as "Gender=Fem|Number=Sing".
    Relation,   ///< To its head.
    Entity,     ///< "B-" and its type on the first word of a name, "I-" on the others.
};
constexpr int wordFieldCount = 6;

/// Words that are written as one, as "di" and "il" in "del", share their span.
struct LayerWord {
    Span span;
    int head = -1;                           ///< Among the words of its text; -1 for none.
    std::array<int, wordFieldCount> codes{}; ///< Places in a list of values, whose first is empty.

    int& code(WordField field) { return codes[std::size_t(field)]; }
    int code(WordField field) const { return codes[std::size_t(field)]; }
};

/// The words of one text, in order.
struct LayeredText {
    QStringList values;
    std::vector<LayerWord> words;

    const QString& value(const LayerWord& word, WordField field) const { return values[word.code(field)]; }

    /// Leaves out the words whose span is empty. Those that depended on them have no head any more.
    void dropEmptyWords()
    {
        std::vector<int> places;
        for (int kept = 0; const LayerWord& word : words)
            places.push_back(word.span.length() > 0 ? kept++ : -1);
        std::erase_if(words, [](const LayerWord& word) { return word.span.length() == 0; });
        for (LayerWord& word : words)
            word.head = word.head < 0 ? -1 : places[word.head];
    }
};

/// Gives each distinct value a code.
class ValueCodes {
public:
    int codeOf(const QString& value)
    {
        if (value.isEmpty())
            return 0;
        int& code = m_codes[value];
        if (code == 0) {
            code = sizeOf(m_values);
            m_values.append(value);
        }
        return code;
    }
    const QStringList& values() const { return m_values; }

private:
    QStringList m_values{QString()};
    QHash<QString, int> m_codes;
};

} // namespace ductus
