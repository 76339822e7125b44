#pragma once

#include <QStringList>

namespace ductus {

/// Marks text that users read. Fill it with one multi-argument `arg()`: a chain of them would expand a
/// "%2" inside a user's label.
QString tr(const char* text);

// Numbers for people. An undefined one is a dash.
QString formatCount(qint64 count);
QString formatNumber(double value, int decimals);
QString formatSigned(double value, int decimals);
/// A share as a percentage, without the sign.
QString formatPercent(double share, int decimals = 1);
QString formatPValue(double p);
/// "p = .044" or "p < .001".
QString pValueClause(double p);

/// "1 document", "2,000 documents".
QString counted(qint64 count, const QString& one, const QString& many);
QString countedDocuments(qint64 count);
/// "a, b and c"; past `most` items, "a, b and 5 more".
QString listed(const QStringList& items, int most = 8);
/// A user's text in quotation marks, on one line and cut to fit a message.
QString inQuotes(const QString& text);

/// Advice for a name that is not among `choices`: the nearest one, or else the list.
QString suggest(const QString& name, const QStringList& choices);

} // namespace ductus
