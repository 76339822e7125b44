#pragma once

#include "core/corpus/annotations.h"

#include <functional>

namespace ductus {

/// The annotations with every text of their pins passed through `redacted`, and the pins' keys made again.
Annotations withPinsRedacted(Annotations annotations, const std::function<QString(const QString&)>& redacted);

} // namespace ductus
