#pragma once

#include <QString>

#include <functional>

namespace ductus {

/// Text in only the characters that `canShow` accepts, which must include printable ASCII. The others stand in
/// brackets: emoji by name, and letters in Latin script, with their code points where that is ambiguous.
QString transliterated(const QString& text, const std::function<bool(char32_t)>& canShow);

} // namespace ductus
