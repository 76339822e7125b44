#include "core/analysis/word_classes.h"

#include "core/base/files.h"
#include "core/base/numbers.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>

#include <toml++/toml.h>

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

std::vector<Markup> markupOf(const QString& text, const std::vector<Token>& tokens)
{
    static const QRegularExpression markup(
        R"((\b(?:https?:// ?|www\.|pic\.twitter\.com/)\S+)|(?<![\w>])(@\w+)|(?<![\w&])(#\p{L}\w*))",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);
    std::vector<Markup> kinds(tokens.size());
    for (const QRegularExpressionMatch& match : markup.globalMatch(text)) {
        auto token = std::ranges::lower_bound(tokens, match.capturedStart(), {}, &Token::begin);
        for (; token != tokens.end() && token->begin < match.capturedEnd(); ++token)
            kinds[token - tokens.begin()] = Markup(match.lastCapturedIndex());
    }
    return kinds;
}

WordClasses::WordClasses(const QString& language, const QStringList& frequentWords)
    : m_names{"Other words, 8+ letters",
              "Other words, shorter",
              "Punctuation",
              "Numbers",
              "URLs, @, #",
              "Emoji",
              "Redactions",
              "White space"}
{
    const auto add = [&](const QString& name, const QStringList& words) {
        for (const QString& word : words)
            m_listed.insert(word, m_listed.value(word, sizeOf(m_names)));
        m_names.append(name);
    };
    const QString path = ":/words/" + QLocale::languageToCode(QLocale(language).language()) + ".toml";
    if (!QFile::exists(path)) {
        add("Most frequent words", frequentWords);
        return;
    }
    const toml::table lists = toml::parse(readBytes(path).toStdString());
    for (const toml::node& list : *lists["class"].as_array())
        add(list.at_path("name").value_or(""),
            QString(list.at_path("words").value_or("")).simplified().split(' '));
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
