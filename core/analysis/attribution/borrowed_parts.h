#pragma once

#include "core/text/tokens.h"

#include <functional>

namespace ductus {

// The parts of a text that anyone can copy, and that so say nothing of who wrote the rest.

/// The lines that are not blank, without the white space around them.
std::vector<Span> filledLines(const QString& text);

/// Quoted and forwarded mail, and four words or more between quotation marks. They may overlap.
std::vector<Span> quotationsIn(const QString& text);

/// The greeting or title, the sign-off with all that follows it, and each line that `isStock`. They may
/// overlap.
std::vector<Span> greetingsAndSignaturesIn(const QString& text,
                                           const std::function<bool(QStringView)>& isStock);

} // namespace ductus
