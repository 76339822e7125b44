#pragma once

#include "core/formats/source/source_file.h"

#include <QString>

namespace ductus {

/// The text that a reader of the page sees, with a line for each block and `quoteMark` before quoted lines.
QString textOfHtml(const QString& html, const QString& quoteMark = "> ");

/// The source of an HTML or XML file, in the encoding that it declares unless the user chose another.
QString decodedMarkup(const SourceFile& file, const QString& encoding);

} // namespace ductus
