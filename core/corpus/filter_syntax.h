#pragma once

#include "core/base/error.h"
#include "core/text/pattern.h"

#include <QStringList>

namespace ductus {

/// One condition of a filter. See docs/explore.md#filters for the language.
struct Term {
    Span span; ///< In the filter's text.
    bool negated = false;
    QString field;      ///< Empty in a search of the text.
    QString relation;   ///< ":", "<", "<=", ">" or ">=".
    QStringList values; ///< Any of which will do.
    Pattern pattern;
};

/// A document passes if it meets every term.
using Filter = std::vector<Term>;

/// A mistake in a filter, and where it is.
class FilterError : public Error {
public:
    FilterError(Span span, const QString& cause, const QString& hint) : Error(cause, hint), m_span(span) {}

    Span span() const { return m_span; }

private:
    Span m_span;
};

/// Throws FilterError.
Filter parseFilter(const QString& text);

/// A value as it is typed in a filter: in quotation marks if need be.
QString filterValue(const QString& value);

/// The filter with `value` added to its term for `field`, or taken out if it is there. If `chosen`, the values
/// that the term now names, has it only through a wildcard, the others are spelled out.
QString withValueToggled(const QString& text, const QString& field, const QString& value,
                         const QStringList& chosen = {});

/// What the filter looks for in the text.
std::vector<Pattern> soughtPatterns(const Filter& filter);

} // namespace ductus
