#pragma once

#include <QByteArray>
#include <QMap>
#include <QStringList>

namespace ductus {

// The smallest files of each kind that their programs would open.

QByteArray zipOf(const QMap<QString, QByteArray>& files);

/// A sheet's XML for rows of text, in which "|" separates the cells.
QByteArray sheetOf(const QStringList& rows);
/// A workbook of `sheets`, which are the XML within each worksheet by its name. Style 1 is a date.
QByteArray workbookOf(const QMap<QString, QByteArray>& sheets, const QByteArray& sharedStrings = {});
/// A workbook of one sheet of text.
QByteArray xlsxOf(const QStringList& rows);

QByteArray docxOf(const QByteArray& body);
/// A page for each line of text; an empty one has none.
QByteArray pdfOf(const QByteArrayList& pages);

} // namespace ductus
