#pragma once

#include "core/experiment/recipe.h"

#include <map>

namespace ductus {

using Amounts = std::map<QString, double>;

/// A recipe of the SVM and one family, whose `options` are lines of TOML.
Recipe recipeOfFamily(const QString& family, const QString& options = {});
Corpus corpusWithTexts(const QStringList& texts);

/// The family's extractor, once it has learned from `training`.
std::unique_ptr<Extractor> extractorOf(const QString& family, const QString& options,
                                       const QStringList& training);

/// What a family finds in a text, summed by the features' names.
Amounts amountsIn(const QString& text, const QString& family, const QString& options = {},
                  const QStringList& training = {});
/// The parts of the text that the feature called `name` points at.
QStringList coveredIn(const QString& text, const QString& name, const QString& family,
                      const QString& options = {});

void expectAmounts(const Amounts& actual, const Amounts& expected);

/// Why Apertium's tagger cannot be used, or nothing if it can.
QString whyCannotTag();

bool hasWordNet();

} // namespace ductus
