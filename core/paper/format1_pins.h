#pragma once

#include "core/paper/pin.h"

namespace ductus {

/// Format 1 stored a pin's numbers and not its question. This tells the question from the block's id, links and
/// English wording. The pin stays frozen where that leaves any doubt.
void askAsInFormat1(Pin& pin, const Block& stored);

} // namespace ductus
