#include "core/text/pattern.h"

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/text/decoding.h"

#include <QDeadlineTimer>

#include <unicode/regex.h>

namespace ductus {
namespace {

/// The text with each wildcard as a letter, for the tokeniser to keep it within its word.
QString wildcardsAsLetters(QString text)
{
    static const QRegularExpression wildcard(R"(\*|(?<=[\w*])\?+|\?+(?=[\w*]))",
                                             QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& match : wildcard.globalMatch(text))
        text.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), 'x'));
    return text;
}

} // namespace

QString withoutAccents(QString text)
{
    for (QChar& letter : text) {
        while (letter.unicode() >= 0xc0 && letter.decompositionTag() == QChar::Canonical) {
            const QString parts = letter.decomposition();
            if (!parts.back().isMark() || parts.front().isSurrogate())
                break;
            letter = parts.front();
        }
    }
    return text;
}

QString longestLiteralIn(const QString& wildcards)
{
    return std::ranges::max(QString(wildcards).replace('?', '*').split('*'), {}, &QString::size);
}

TokenPattern::TokenPattern(const Pattern& pattern, const QString& text, bool hasWildcards)
    : m_case(pattern.matchCase ? Qt::CaseSensitive : Qt::CaseInsensitive), m_matchAccents(pattern.matchAccents),
      m_text(comparable(text)), m_literal(longestLiteralIn(m_text))
{
    if (hasWildcards)
        m_wildcards = QRegularExpression::fromWildcard(m_text, m_case);
    // In Qt's wildcards a star stops at a slash, which is a token too.
    if (hasWildcards && m_text == "*")
        m_wildcards = QRegularExpression(".");
}

std::vector<TokenPattern> TokenPattern::parse(const Pattern& pattern)
{
    const QString text = normalised(pattern.text);
    const QString masked = pattern.kind == Pattern::Words ? wildcardsAsLetters(text) : text;
    std::vector<TokenPattern> parts;
    for (const Token& token : tokenise(masked))
        parts.push_back({pattern, token.in(text).toString(), token.in(text) != token.in(masked)});
    if (parts.empty())
        throw Error(tr("There is nothing to search for."), tr("Type a word or a phrase."));
    return parts;
}

QString TokenPattern::comparable(QStringView token) const
{
    const QString folded = comparableToken(token, m_case == Qt::CaseInsensitive);
    return m_matchAccents ? folded : withoutAccents(folded);
}

bool TokenPattern::matches(QStringView token) const
{
    // Most tokens need no copy.
    const bool isAscii = std::ranges::all_of(token, [](QChar letter) { return letter.unicode() < 0x80; });
    const QString copy = isAscii ? QString() : comparable(token);
    const QStringView compared = isAscii ? token : QStringView(copy);
    if (m_wildcards)
        return compared.contains(m_literal, m_case) && m_wildcards->match(compared.toString()).hasMatch();
    if (compared.size() != m_text.size())
        return false;
    // Keyboards differ in the apostrophe that they type.
    if (m_text == "'" || m_text == "’")
        return token == u"'" || token == u"’";
    return compared.compare(m_text, m_case) == 0;
}

struct RegexFinder::State {
    const Job* job = nullptr;
    bool matchAccents = true;
    QDeadlineTimer deadline;
    std::unique_ptr<icu::RegexPattern> pattern;
    std::unique_ptr<icu::RegexMatcher> matcher;
};

RegexFinder::RegexFinder(const Pattern& pattern, const Job& job)
    : m_state(std::make_unique<State>(State{&job, pattern.matchAccents}))
{
    if (pattern.text.isEmpty())
        throw Error(tr("There is nothing to search for."), tr("Type a regular expression."));
    const QString text =
        pattern.matchAccents ? normalised(pattern.text) : withoutAccents(normalised(pattern.text));
    UErrorCode status = U_ZERO_ERROR;
    UParseError place{};
    m_state->pattern.reset(icu::RegexPattern::compile(
        {QStringView(text).utf16(), sizeOf(text)},
        UREGEX_MULTILINE | (pattern.matchCase ? 0 : UREGEX_CASE_INSENSITIVE), place, status));
    if (U_FAILURE(status)) {
        const QString cause =
            QString(u_errorName(status)).remove("U_REGEX_").remove("U_").replace('_', ' ').toLower();
        throw Error(tr("The regular expression %1 is not valid at character %2: %3.")
                        .arg(inQuotes(text), formatCount(std::max(1, place.offset)), cause),
                    tr("To mean one of ( ) [ ] { } * + ? itself, put a backslash before it."));
    }
    m_state->matcher.reset(m_state->pattern->matcher(status));
    const auto goOn = [](const void* context, int32_t) -> UBool {
        const auto* state = static_cast<const State*>(context);
        return UBool(!state->deadline.hasExpired() && !state->job->isCancelled());
    };
    m_state->matcher->setMatchCallback(goOn, m_state.get(), status);
}

RegexFinder::~RegexFinder() = default;

Error RegexFinder::runawayError()
{
    return Error(tr("The regular expression takes too long, so the search was stopped."),
                 tr("A repeat inside a repeat, as in (\\w+)+, is the usual cause."));
}

std::vector<Span> RegexFinder::find(QString text, int most)
{
    if (!m_state->matchAccents)
        text = withoutAccents(std::move(text));
    constexpr int charactersPerMillisecond = 8000;
    m_state->deadline.setRemainingTime(900 + text.size() / charactersPerMillisecond);
    const icu::UnicodeString view(0, QStringView(text).utf16(), sizeOf(text));
    icu::RegexMatcher& matcher = m_state->matcher->reset(view);

    std::vector<Span> matches;
    UErrorCode status = U_ZERO_ERROR;
    while (sizeOf(matches) < most && matcher.find(status) != 0) {
        if (const Span match{matcher.start(status), matcher.end(status)}; match.length() > 0)
            matches.push_back(match);
    }
    m_state->job->throwIfCancelled();
    if (U_FAILURE(status))
        throw runawayError();
    return matches;
}

std::vector<Span> matchesIn(const QString& text, const Pattern& pattern, const Job& job)
{
    if (pattern.kind == Pattern::Regex)
        return RegexFinder(pattern, job).find(text);
    const std::vector<TokenPattern> parts = TokenPattern::parse(pattern);
    const std::vector<Token> tokens = tokenise(text);
    const auto fits = [&](const Token& token, const TokenPattern& part) {
        return part.matches(token.in(text));
    };
    std::vector<Span> matches;
    for (auto from = tokens.begin();
         (from = std::search(from, tokens.end(), parts.begin(), parts.end(), fits)) != tokens.end();
         from += sizeOf(parts))
        matches.push_back({from->begin, from[sizeOf(parts) - 1].end});
    return matches;
}

} // namespace ductus
