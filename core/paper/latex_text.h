#pragma once

#include <QString>

namespace ductus {

/// The text in characters that pdflatex can set in the T1 encoding; see transliterated().
QString latexSpelling(const QString& text);
/// Any text as LaTeX that prints it. Words of more than `longestWord` characters may break across lines.
QString latexText(const QString& text, int longestWord = 30);
/// About how many ems the text takes in Times or Helvetica, and rather more than fewer.
double latexWidth(const QString& text, bool serif);

} // namespace ductus
