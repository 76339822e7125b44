#pragma once

#include "core/features/family.h"
#include "core/learn/learner.h"

namespace ductus {

/// The options of a recipe's [training] section, which work with any learner.
const OptionSpecs& trainingOptions();

/// Feature families and a learner, each chosen freely.
struct Recipe {
    QString name;
    QString description;
    std::vector<FamilyChoice> features;
    LearnerChoice learner;
    Options training = defaultsOf(trainingOptions());
    QStringList genres;       ///< The only ones to train on; empty for all that the task has.
    bool followsTask = false; ///< Set in `default`, which stands for one recipe for each kind of task.

    /// Whether it looks at the unlabelled test documents.
    bool isTransductive() const;
    /// The name of its runs: its own, with any choice of genres and "(transductive)".
    QString system() const;
    /// TOML with every option spelled out, so that it means the same if a default changes.
    QString toToml() const;
};

/// Throws Error if the learner cannot work on the family's values.
void checkPairing(const FamilyChoice& family, const Learner& learner);

/// Throws Error with the line and the nearest valid choice. `file` names the source in errors, and the
/// recipe too if it has no name.
Recipe parseRecipe(const QString& toml, const QString& file);

/// `default` comes first.
QStringList builtInRecipeNames();
/// A built-in recipe or a TOML file.
Recipe loadRecipe(const QString& nameOrPath);
/// Each of them once, or `default` if there is none. Throws Error if different recipes share a name.
std::vector<Recipe> loadRecipes(QStringList namesOrPaths);

/// Whether the family has nothing for the task's language, and the recipe names no other.
bool lacksLanguage(const FamilyChoice& choice, const Corpus& corpus, const Task& task);
/// The recipe as it runs on a task: `default` made definite, the language filled in, and without the families
/// that lack it.
Recipe recipeFor(const Recipe& recipe, const Corpus& corpus, const Task& task);

} // namespace ductus
