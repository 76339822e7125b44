#pragma once

#include <QString>

namespace ductus {

/// The text that a reader of the page sees, with a line for each block and "> " before quoted lines.
QString textOfHtml(const QString& html);

} // namespace ductus
