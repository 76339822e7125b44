#pragma once

#include "core/base/language.h"

#include <QStringList>

namespace ductus {

/// Marks text that users read. Fill it with one multi-argument `arg()`: a chain of them would expand a
/// "%2" inside a user's label. A `sense` tells apart two uses of the same words.
QString tr(const char* text, const char* sense = nullptr);
/// For text that is kept in English, because it is stored or is a key. Mark its literal with QT_TR_NOOP.
QString translated(const QString& english);

// Numbers for people, in the current language. An undefined one is a dash.
QString formatCount(qint64 count);
QString formatNumber(double value, int decimals);
QString formatSigned(double value, int decimals);
/// A share as a percentage, without the sign.
QString formatPercent(double share, int decimals = 1);
QString formatPValue(double p);
/// "p = .044" or "p < .001".
QString pValueClause(double p);

/// "[0.54, 0.67]" or "[0,54; 0,67]", from numbers that are formatted.
QString formatInterval(const QString& low, const QString& high);

/// The form that suits `count`, translated, with the count in place of its "%n": "1 document", "2,000
/// documents". Both must be literals. Put all that agrees with the count inside them.
QString counted(qint64 count, const char* one, const char* many);
QString countedDocuments(qint64 count);
/// "a, b and c"; past `most` items, "a, b and 5 more".
QString listed(const QStringList& items, int most = 8);
/// A user's text in quotation marks, on one line and cut to fit a message.
QString inQuotes(const QString& text);

/// Advice for a name that is not among `choices`: the nearest one, or else the list.
QString suggest(const QString& name, const QStringList& choices);

} // namespace ductus
