#pragma once

#include "core/experiment/run.h"

namespace ductus {

/// The built-in recipes, then the others behind `runs`, each name once.
QStringList recipeNames(const Runs& runs);

/// The one way from a name to a recipe: a built-in one, a TOML file, or else the latest behind `runs` that has
/// that name or made a system of that name. Throws Error if there is none.
Recipe findRecipe(const QString& nameOrPath, const Runs& runs);

/// Each of them once, or `default` if there is none. Throws Error if different recipes share a name.
std::vector<Recipe> findRecipes(QStringList namesOrPaths, const Runs& runs);

/// With its families reading `layer`, as a system of its own. Throws Error if none reads one.
Recipe onLayer(Recipe recipe, const QString& layer);

} // namespace ductus
