#pragma once

#include "core/experiment/recipe_changes.h"

namespace ductus {

/// The options of a recipe's [training] section, which work with any learner.
const OptionSpecs& trainingOptions();

/// What a recipe does without: its [leave_out] section.
struct Omissions {
    QStringList genres;    ///< Of the training documents.
    QStringList documents; ///< Likewise, by their keys.
    QString wordClass;     ///< Of every text, by its English name.
    QString language;      ///< Of the word class; empty for the corpus's.

    bool operator==(const Omissions&) const = default;
};

/// Feature families and a learner, each chosen freely.
struct Recipe {
    QString name;
    QString description;
    std::vector<FamilyChoice> features;
    LearnerChoice learner;
    Options training = defaultsOf(trainingOptions());
    QStringList genres; ///< The only ones to train on; empty for all that the task has.
    /// Set in `default` and what extends it, which stand for one recipe for each kind of task. The members
    /// above are then those for one kind.
    bool followsTask = false;
    RecipeChanges changes; ///< From `default`, if it follows the task.
    QString source;        ///< The TOML of the recipe that followed the task, once this one is made from it.

    Omissions omissions;

    /// The families, each told how much of a text it sees.
    std::vector<FamilyChoice> scopedFeatures() const;
    /// Whether it looks at the unlabelled test documents.
    bool isTransductive() const;
    /// The name of its runs: its own, with any choice of genres and "(transductive)".
    QString system() const;
    /// TOML with every option spelled out, so that it means the same if a default changes. One that follows the
    /// task has only its changes.
    QString toToml() const;
};

/// The recipe's TOML with another name, and all else as it was.
QString withRecipeName(const QString& toml, const QString& name);

inline const QString transductiveMark = QStringLiteral(" (transductive)");

/// Whether a system bears the mark of Recipe::system(). Where a run comes with nothing but a name, that is all
/// there is.
bool isNamedTransductive(const QString& system);

/// Throws Error if the learner cannot work on the family's values.
void checkPairing(const FamilyChoice& family, const Learner& learner);

/// Throws Error if the options contradict each other.
void checkFamily(const FamilyChoice& choice);
/// Both, for each family. Throws Error too if there is none.
void checkRecipe(const Recipe& recipe);

/// Throws Error with the line and the nearest valid choice. `file` names the source in errors, and the
/// recipe too if it has no name.
Recipe parseRecipe(const QString& toml, const QString& file);

/// `default` comes first.
QStringList builtInRecipeNames();
/// `name` is one of them.
Recipe builtInRecipe(const QString& name);
/// What `default` stands for, on each kind of task.
std::vector<Recipe> defaultVariants();
/// That one of them which suits `task`.
Recipe defaultVariantFor(const Corpus& corpus, const Task& task);

Recipe recipeInFile(const QString& path);

/// Whether the family has nothing for the task's language, and the recipe names no other.
bool lacksLanguage(const FamilyChoice& choice, const Corpus& corpus, const Task& task);
/// Settles the family's layer for all of a task's documents. What is missing for them, with the remedy; nothing
/// if the family can run.
std::optional<Error> settleFamily(FamilyChoice& choice, const Corpus& corpus, const Task& task);

/// The recipe as it runs on a task: `default` made definite, the language, the text and the layers
/// filled in, and without the families that lack the language or are optional and lack something else.
Recipe recipeFor(const Recipe& recipe, const Corpus& corpus, const Task& task);

} // namespace ductus
