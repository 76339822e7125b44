#pragma once

#include "core/text/pattern.h"

#include <QHash>

namespace ductus {

// Contacts that a redaction should have removed. The patterns are simple: see docs/studies.md for their limits.

Pattern addressPattern();
Pattern phonePattern();

bool hasAddress(const QString& text);
bool hasPhoneNumber(const QString& text);

/// The e-mail addresses and phone numbers, in order and not overlapping.
std::vector<Span> contactsIn(const QString& text);
/// The text with <EMAIL/> and <PHONE/> in their place, or with the pseudonyms of those that have one.
QString withContactsMasked(const QString& text, const QHash<QString, QString>& pseudonyms = {});

/// The text with <ADDRESS/> for street addresses and post-office boxes, as they are written in English,
/// Italian, French, Spanish and German.
QString withStreetsMasked(QString text);

} // namespace ductus
