#pragma once

#include "core/text/tokens.h"

#include <span>

namespace ductus {

/// The tokens of each sentence that has a word. One ends at a blank line, or after an ellipsis or what Unicode
/// calls a sentence terminal, with any marks that cling to it. After . ! ? and …, white space must follow,
/// unless the script is written without. Abbreviations end one too.
std::vector<std::span<const Token>> sentencesOf(QStringView text, const std::vector<Token>& tokens,
                                                TextRules rules);

} // namespace ductus
