#pragma once

#include <QString>

namespace ductus {

/// Text with each emoji as its Unicode name in brackets, for formats that leave colour glyphs blank.
QString withEmojiNamed(const QString& text);

} // namespace ductus
