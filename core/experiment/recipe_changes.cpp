#include "core/experiment/recipe_changes.h"

#include "core/experiment/recipe.h"

namespace ductus {
namespace {

void setKnown(Options& options, const Options& values)
{
    for (const auto& [name, value] : values.asKeyValueRange()) {
        if (options.contains(name))
            options[name] = value;
    }
}

Options differences(const Options& before, Options after)
{
    after.removeIf([&](const Options::iterator& entry) { return before.value(entry.key()) == entry.value(); });
    return after;
}

std::vector<FamilyChoice> usesOf(const Family& family, const Recipe& recipe)
{
    std::vector<FamilyChoice> uses = recipe.features;
    std::erase_if(uses, [&](const FamilyChoice& choice) { return choice.family != &family; });
    return uses;
}

std::vector<FamilyChoice> changedFamilies(std::vector<FamilyChoice> choices, const RecipeChanges& changes)
{
    std::erase_if(choices,
                  [&](const FamilyChoice& choice) { return changes.without.contains(choice.family->name); });
    for (FamilyChoice& choice : choices) {
        if (const auto options = changes.familyOptions.find(choice.family->name);
            options != changes.familyOptions.end())
            setKnown(choice.options, options->second);
    }
    choices.insert(choices.end(), changes.added.begin(), changes.added.end());
    return choices;
}

} // namespace

Recipe RecipeChanges::appliedTo(Recipe base) const
{
    base.features = changedFamilies(std::move(base.features), *this);
    if (learner != nullptr)
        base.learner = LearnerChoice::withDefaults(*learner);
    setKnown(base.learner.options, learnerOptions);
    setKnown(base.training, training);
    return base;
}

RecipeChanges RecipeChanges::followedBy(const RecipeChanges& later) const
{
    RecipeChanges both = *this;
    both.without += later.without;
    both.without.removeDuplicates();
    for (const auto& [family, options] : later.familyOptions)
        both.familyOptions[family].insert(options);
    both.added = changedFamilies(added, later);
    if (later.learner != nullptr) {
        both.learner = later.learner;
        both.learnerOptions.clear();
    }
    both.learnerOptions.insert(later.learnerOptions);
    both.training.insert(later.training);
    return both;
}

RecipeChanges RecipeChanges::between(const Recipe& base, const Recipe& edited)
{
    RecipeChanges changes{.training = differences(base.training, edited.training)};
    if (edited.learner.learner != base.learner.learner)
        changes.learner = edited.learner.learner;
    changes.learnerOptions = differences(changes.appliedTo(base).learner.options, edited.learner.options);
    for (const Family& family : families()) {
        const std::vector<FamilyChoice> before = usesOf(family, base);
        const std::vector<FamilyChoice> after = usesOf(family, edited);
        if (before == after)
            continue;
        RecipeChanges own;
        for (std::size_t use = 0; use < std::min(before.size(), after.size()); ++use)
            own.familyOptions[family.name].insert(differences(before[use].options, after[use].options));
        if (changedFamilies(before, own) == after) {
            changes.familyOptions.merge(own.familyOptions);
            continue;
        }
        if (!before.empty())
            changes.without.append(family.name);
        changes.added.insert(changes.added.end(), after.begin(), after.end());
    }
    return changes;
}

} // namespace ductus
