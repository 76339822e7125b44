#pragma once

#include "core/features/family.h"
#include "core/learn/learner.h"

#include <map>

namespace ductus {

struct Recipe;

/// How a recipe differs from the one that it extends. Only what is set here changes.
struct RecipeChanges {
    QStringList without;                      ///< Families that go.
    std::map<QString, Options> familyOptions; ///< By family, for each use of it that the base has.
    std::vector<FamilyChoice> added;
    const Learner* learner = nullptr; ///< In place of the base's.
    Options learnerOptions;           ///< Those that the learner has are set.
    Options training;

    Recipe appliedTo(Recipe base) const;
    /// These changes and then `later`, as one.
    RecipeChanges followedBy(const RecipeChanges& later) const;
    /// The least that turns `base` into `edited`.
    static RecipeChanges between(const Recipe& base, const Recipe& edited);

    bool operator==(const RecipeChanges&) const = default;
};

} // namespace ductus
