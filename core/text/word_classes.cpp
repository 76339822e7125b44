#include "core/text/word_classes.h"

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

const QString frequentWordsClass = QT_TR_NOOP("Most frequent words");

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
        add(frequentWordsClass, frequentWords);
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

std::vector<Span> WordClasses::spansOf(const QString& name, const QString& text) const
{
    const auto wanted = int(m_names.indexOf(name));
    const std::vector<Token> tokens = tokenise(text);
    const std::vector<Markup> markup = markupOf(text, tokens);
    std::vector<Span> spans;
    for (int index = 0; index < sizeOf(tokens); ++index) {
        const Token& token = tokens[index];
        const int own = markup[index] == Markup::None
                            ? classOf(comparableToken(token.in(text), true), token.kind)
                            : markupClass();
        if (own == wanted)
            spans.push_back({token.begin, token.end});
    }
    return spans;
}

QStringList removableWordClasses(const QString& language)
{
    QStringList names = WordClasses(language, {}).names();
    // Without lists, the words are divided by how frequent they are in a corpus.
    if (names.removeOne(frequentWordsClass))
        names.remove(LongWords, 2);
    names.removeOne(WordClasses({}, {}).names()[WhiteSpace]);
    return names;
}

} // namespace ductus
