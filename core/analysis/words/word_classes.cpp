#include "core/analysis/words/word_classes.h"

#include "core/base/numbers.h"
#include "core/text/word_lists.h"

#include <QLocale>

namespace ductus {
namespace {

enum FixedClass : std::uint8_t {
    LongWords,
    ShortWords,
    Punctuation,
    Numbers,
    WebMarkup,
    Emoji,
    Redactions,
    WhiteSpace
};

} // namespace

WordClasses::WordClasses(const QString& language, const QStringList& frequentWords)
    : m_names{QT_TR_NOOP("Other words, 8+ letters"),
              QT_TR_NOOP("Other words, shorter"),
              QT_TR_NOOP("Punctuation"),
              QT_TR_NOOP("Numbers"),
              QT_TR_NOOP("URLs, @, #"),
              QT_TR_NOOP("Emoji"),
              QT_TR_NOOP("Redactions"),
              QT_TR_NOOP("White space")}
{
    const auto add = [&](const QString& name, const QStringList& words) {
        for (const QString& word : words)
            m_listed.insert(word, m_listed.value(word, sizeOf(m_names)));
        m_names.append(name);
    };
    const std::vector<WordList> lists =
        wordLists(QLocale::languageToCode(QLocale(language).language()), "class");
    if (lists.empty())
        add(QT_TR_NOOP("Most frequent words"), frequentWords);
    for (const WordList& list : lists)
        add(list.name, list.entries);
}

int WordClasses::classOf(const QString& word, TokenKind kind) const
{
    switch (kind) {
    case TokenKind::Number:
        return Numbers;
    case TokenKind::Punctuation:
        return Punctuation;
    case TokenKind::Emoji:
        return Emoji;
    case TokenKind::Redaction:
        return Redactions;
    case TokenKind::Word:
        break;
    }
    return m_listed.value(word, word.size() >= 8 ? LongWords : ShortWords);
}

int WordClasses::markupClass() const
{
    return WebMarkup;
}

int WordClasses::whiteSpaceClass() const
{
    return WhiteSpace;
}

} // namespace ductus
