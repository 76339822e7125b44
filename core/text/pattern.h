#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/text/tokens.h"

#include <QRegularExpression>

#include <memory>
#include <optional>

namespace ductus {

/// What to search for.
struct Pattern {
    enum Kind : std::uint8_t {
        Words,   ///< Whole tokens in a row. Within a word, * is any letters and ? one; * alone is any token.
        Literal, ///< The same with no wildcards.
        Regex,   ///< An ICU regular expression over the text.
    };

    QString text;
    Kind kind = Words;
    bool matchCase = false;
    bool matchAccents = true;
};

/// One token of a pattern that is not a regular expression.
class TokenPattern {
public:
    /// Throws Error if the pattern is empty.
    static std::vector<TokenPattern> parse(const Pattern& pattern);

    bool matches(QStringView token) const;

private:
    TokenPattern(const Pattern& pattern, const QString& text, bool hasWildcards);

    QString comparable(QStringView token) const;

    Qt::CaseSensitivity m_case;
    bool m_matchAccents;
    QString m_text;
    QString m_literal;
    std::optional<QRegularExpression> m_wildcards;
};

/// Finds a regular expression's matches in one text after another, on one thread.
class RegexFinder {
public:
    /// Throws Error if the expression is not valid.
    RegexFinder(const Pattern& pattern, const Job& job);
    ~RegexFinder();

    /// Empty matches are left out. Throws Error if the expression runs away.
    std::vector<Span> find(QString text, int most = std::numeric_limits<int>::max());

    static Error runawayError();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Letter for letter, so that offsets stay the same.
QString withoutAccents(QString text);

/// The longest stretch without * or ?. Looking for it first spares most texts the slow match.
QString longestLiteralIn(const QString& wildcards);

/// The matches in one text, in order and not overlapping.
std::vector<Span> matchesIn(const QString& text, const Pattern& pattern, const Job& job);

} // namespace ductus
