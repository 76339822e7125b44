#pragma once

#include "core/text/tokens.h"

#include <QString>

namespace ductus {

/// Whether the text lines up columns with spaces or tabs, and so needs a fixed-width font.
bool hasColumns(const QString& text);

/// Lines that begin with ">", and all from a line that announces a forwarded or original message.
std::vector<Span> quotedParts(const QString& text);

/// What is left of a message without all that it quotes or forwards, and without white space at either end.
std::vector<Span> ownParts(const QString& text);
/// Those parts, end to end.
QString ownText(const QString& text);

/// The first and the last line that are not blank, without the white space around them.
Span firstLine(const QString& text);
Span lastLine(const QString& text);

/// The block of short lines with which the author's own part of a message ends; empty if there is none.
Span signatureBlock(const QString& text);

/// The last line with single spaces, if it is short enough to be a signature; else empty.
QString shortLastLine(const QString& text);

/// The offsets of the line breaks that only wrap prose at a fixed width.
std::vector<int> wrappingBreaks(const QString& text);

int wordCount(QStringView text);

/// The start of a text, on one line.
QString excerpt(const QString& text, int length = 160);

} // namespace ductus
