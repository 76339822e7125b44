#include "core/corpus/filter_syntax.h"

#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/text/decoding.h"

namespace ductus {
namespace {

class FilterParser {
public:
    explicit FilterParser(QString text) : m_text(std::move(text)) {}

    Filter parse()
    {
        Filter filter;
        while (take(R"(\s*(AND\s+)*)"), m_offset < m_text.size())
            filter.push_back(term());
        return filter;
    }

private:
    /// Moves past `expression` if it stands here.
    QRegularExpressionMatch take(const QString& expression)
    {
        QRegularExpressionMatch match =
            QRegularExpression(expression, QRegularExpression::UseUnicodePropertiesOption)
                .match(m_text, m_offset, QRegularExpression::NormalMatch,
                       QRegularExpression::AnchorAtOffsetMatchOption);
        if (match.hasMatch())
            m_offset = int(match.capturedEnd());
        return match;
    }

    [[noreturn]] void fail(int begin, const QString& cause, const QString& hint) const
    {
        throw FilterError({begin, std::max(m_offset, begin + 1)}, cause, hint);
    }

    /// Text in quotation marks, where a doubled one stands for itself, or else up to the first of `stops`.
    QString value(const QString& stops)
    {
        const int begin = m_offset;
        if (const auto quoted = take(R"(["“”«]((?:[^"“”»]|["“”»]{2})*+)["“”»])"); quoted.hasMatch())
            return normalised(quoted.captured(1).replace(QRegularExpression(R"((["“”»])\1)"), R"(\1)"));
        if (take(R"(["“«].*)").hasMatch())
            fail(begin, tr("This quotation mark is never closed."), tr("End the phrase with another."));
        return normalised(take("[^" + stops + "]*").captured());
    }

    void readValues(Term& term)
    {
        do {
            term.values.append(value(R"(\s,)"));
            if (term.values.back().isEmpty())
                fail(term.span.begin, tr("%1 has no value.").arg(inQuotes(term.field)),
                     tr("Write one after it, as in genre:diary or words<10."));
        } while (take(R"(,\s*)").hasMatch());
    }

    Term term()
    {
        Term term{{m_offset, m_offset}};
        if (take(R"((OR|\|\|?|&&)(?!\S)|\((?=-?\w+[:<>]))").hasMatch())
            fail(term.span.begin, tr("Filters have no OR and no brackets: every term must hold."),
                 tr("For one of several values write genre:diary,twitter; for one of several words, "
                    "/\\b(cat|dog)\\b/."));
        term.negated = take(R"([-−](?=\S)|NOT\s+(?=\S))").hasMatch();

        if (const auto field = take(R"((\w[\w-]*)(?:(:)(?![<>]=?\d)|:?\s*(<=|>=|<(?![A-Z]+/>)|>|!=|==?))\s*)");
            field.hasMatch()) {
            term.field = normalised(field.captured(1));
            term.relation =
                field.captured(3).contains('<') || field.captured(3).contains('>') ? field.captured(3) : ":";
            term.negated ^= field.captured(3) == "!=";
            readValues(term);
        } else if (const auto regex = take(R"(/((?:[^/\\]|\\.)++)/(?!\S))"); regex.hasMatch()) {
            term.pattern = {regex.captured(1), Pattern::Regex};
        } else {
            term.pattern = {value(R"(\s)")};
        }
        term.span.end = m_offset;
        return term;
    }

    QString m_text;
    int m_offset = 0;
};

} // namespace

Filter parseFilter(const QString& text)
{
    constexpr int longest = 10'000;
    if (text.size() > longest)
        throw FilterError({longest, sizeOf(text)},
                          tr("The filter is longer than the limit of %1 characters.").arg(formatCount(longest)),
                          {});
    return FilterParser(text).parse();
}

QString filterValue(const QString& value)
{
    static const QRegularExpression special(R"([\s,"“”«»]|^[<>=])",
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression quotationMark(R"((["“”»]))");
    return value.contains(special) ? '"' + QString(value).replace(quotationMark, R"(\1\1)") + '"' : value;
}

QString withValueToggled(const QString& text, const QString& field, const QString& value,
                         const QStringList& chosen)
{
    Span replaced{sizeOf(text), sizeOf(text)};
    QStringList values;
    for (const Term& term : parseFilter(text)) {
        if (!term.negated && term.relation == ":" && term.field.compare(field, Qt::CaseInsensitive) == 0) {
            replaced = term.span;
            values = term.values;
        }
    }
    if (chosen.contains(value) && !values.contains(value, Qt::CaseInsensitive))
        values = chosen;
    if (values.removeIf([&](const QString& other) { return other.compare(value, Qt::CaseInsensitive) == 0; }) ==
        0)
        values.append(value);
    std::ranges::transform(values, values.begin(), filterValue);

    QStringList parts{text.left(replaced.begin).trimmed(),
                      values.isEmpty() ? QString() : field + ':' + values.join(','),
                      text.mid(replaced.end).trimmed()};
    parts.removeAll(QString());
    return parts.join(' ');
}

std::vector<Pattern> soughtPatterns(const Filter& filter)
{
    std::vector<Pattern> patterns;
    for (const Term& term : filter) {
        if (term.field.isEmpty() && !term.negated)
            patterns.push_back(term.pattern);
    }
    return patterns;
}

} // namespace ductus
