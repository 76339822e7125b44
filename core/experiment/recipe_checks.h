#pragma once

#include "core/experiment/recipe.h"

namespace ductus {

/// Throws Error if the recipe has a built-in one's name and differs from it, since it would replace its runs.
void requireOwnName(const Recipe& recipe);

/// Throws Error if a file with this recipe would be refused.
void requireSound(const Recipe& recipe);

/// The tasks on which some recipe can run.
QStringList runnableTaskNames(const Corpus& corpus);

} // namespace ductus
