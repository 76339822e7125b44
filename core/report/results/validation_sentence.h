#pragma once

#include "core/experiment/result.h"

namespace ductus {

/// What one system's models chose, and how they did on held-out training documents. Empty if they held out
/// none. It loads no model.
QString validationSentence(const Results& results);

} // namespace ductus
