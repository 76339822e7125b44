#pragma once

#include "core/text/pattern.h"

namespace ductus {

// Contacts that a redaction should have removed. The patterns are simple: see docs/audit.md for their limits.

Pattern addressPattern();
Pattern phonePattern();

bool hasAddress(const QString& text);
bool hasPhoneNumber(const QString& text);

/// The e-mail addresses and phone numbers, in order and not overlapping.
std::vector<Span> contactsIn(const QString& text);
/// The text with <EMAIL/> and <PHONE/> in their place.
QString withContactsMasked(const QString& text);

} // namespace ductus
