#pragma once

#include "core/features/family.h"
#include "core/learn/learner.h"

namespace ductus {

/// Feature families and a learner, each chosen freely.
struct Recipe {
    QString name;
    QString description;
    std::vector<FamilyChoice> features;
    LearnerChoice learner;

    /// TOML with every option spelled out, so that it means the same if a default changes.
    QString toToml() const;
};

/// Throws Error with the line and the nearest valid choice. `file` names the source in errors, and the
/// recipe too if it has no name.
Recipe parseRecipe(const QString& toml, const QString& file);

/// `default` comes first.
QStringList builtInRecipeNames();

/// A built-in recipe or a TOML file.
Recipe loadRecipe(const QString& nameOrPath);

/// Each of them once, or `default` if there is none. Throws Error if different recipes share a name.
std::vector<Recipe> loadRecipes(QStringList namesOrPaths);

} // namespace ductus
