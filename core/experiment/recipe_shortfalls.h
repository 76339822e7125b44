#pragma once

#include "core/experiment/runner.h"

#include <span>

namespace ductus {

/// Tells where a recipe does less than it says, or has chosen among layers. `trials` are those of its `tasks`
/// that can run.
void warnOfShortfalls(const Corpus& corpus, const Recipe& recipe, const std::vector<Task>& tasks,
                      std::span<const Trial> trials, std::vector<Warning>& warnings);

} // namespace ductus
