#pragma once

#include "core/report/blocks/table.h"

namespace ductus {

/// Title, aligned columns and note, for a terminal.
QString alignedText(const Table& table);

/// RFC 4180 with `separator`. Numbers keep their precision whatever the locale, and undefined ones are empty.
QString delimitedText(const Table& table, QChar separator = ',');
/// One row of that, with its line end.
QString delimitedLine(const Table::Row& row, QChar separator = ',');

/// A line of texts, each as spreadsheetField() has it, with its line end.
QString spreadsheetLine(QStringList texts, QChar separator = ',');
/// One field, quoted if need be. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QString spreadsheetField(QString text, QChar separator = ',');

/// Text without the control characters that a terminal would obey.
QString printable(QString text);
/// The same, escaped for HTML.
QString htmlText(const QString& text);

// Attributes begin with a space, and are not escaped.

/// Nothing if `text` is empty.
QString htmlParagraph(const QString& text, const QString& attributes = {});
/// Headings and rows only. `attributes` has those of each column's cells.
QString htmlTable(const Table& table, const QStringList& attributes);

} // namespace ductus
