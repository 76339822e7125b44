#pragma once

#include <QString>

namespace ductus {

/// A text of format=flowed (RFC 3676) with its paragraphs joined again. A line of the sender's own that begins
/// with ">" gets an invisible word joiner before it, since nothing else could tell it from a quotation later.
QString unflowedText(const QString& text, bool deletesSpace);

} // namespace ductus
