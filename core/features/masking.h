#pragma once

#include "core/features/family.h"

namespace ductus {

/// The code points of a part of `text`, each as its own key, except that a run of capitals is one "A", a run of
/// other letters one "a", and a digit is "0".
std::vector<Occurrence> maskedCharactersIn(QStringView text, Span part);

/// The same as text, with its white space shown.
QString maskedText(QStringView text);

} // namespace ductus
