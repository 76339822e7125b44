#pragma once

#include "core/text/tokens.h"

#include <span>

namespace ductus {

/// The tokens of each sentence that has a word. One ends at a blank line, or at white space after a full stop,
/// an ellipsis, or a question or exclamation mark, with any marks that cling to it. Abbreviations end one too.
std::vector<std::span<const Token>> sentencesOf(QStringView text, const std::vector<Token>& tokens);

} // namespace ductus
