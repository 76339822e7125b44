#pragma once

#include "core/experiment/recipe.h"

namespace ductus {

/// One recipe with one of its options at each of several values.
struct Sweep {
    Recipe recipe;
    /// As "max_features", for each part of the recipe that has it, or as "word-ngrams.max_features",
    /// "learner.c" or "training.class_weights".
    QString option;
    QStringList values; ///< As they would be written in the recipe, but without quotation marks.
};

/// Those separated by commas, semicolons or spaces, each once.
QStringList sweptValuesIn(const QString& text);

/// The options of a definite recipe, each under its full name.
OptionSpecs sweepableOptions(const Recipe& recipe);

/// The definite recipe with `option` set, and named for that. Throws Error if it has no such option, or if the
/// option cannot have that value.
Recipe withOption(Recipe recipe, const QString& option, const QString& value);

} // namespace ductus
