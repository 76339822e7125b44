#pragma once

#include "core/text/tokens.h"

namespace ductus {

/// What a token is part of, judging by the text around it.
enum class Markup : std::uint8_t { None, Url, Mention, Hashtag };

std::vector<Markup> markupOf(const QString& text, const std::vector<Token>& tokens);

} // namespace ductus
