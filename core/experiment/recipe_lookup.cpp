#include "core/experiment/recipe_lookup.h"

#include "core/base/wording.h"

#include <QFileInfo>

namespace ductus {
namespace {

/// Of those that Ductus trained.
Runs latestOfEachSystem(const Runs& runs)
{
    Runs latest;
    for (const RunPtr& run : runs) {
        if (run->recipe.isEmpty())
            continue;
        std::erase_if(latest, [&](const RunPtr& earlier) { return earlier->system == run->system; });
        latest.push_back(run);
    }
    return latest;
}

Recipe recipeAsGiven(const Run& run)
{
    return parseRecipe(run.sourceRecipe.isEmpty() ? run.recipe : run.sourceRecipe, run.system);
}

} // namespace

QStringList recipeNames(const Runs& runs)
{
    QStringList names = builtInRecipeNames();
    for (const RunPtr& run : latestOfEachSystem(runs))
        names.append(recipeAsGiven(*run).name);
    names.removeDuplicates();
    return names;
}

Recipe findRecipe(const QString& nameOrPath, const Runs& runs)
{
    if (builtInRecipeNames().contains(nameOrPath))
        return builtInRecipe(nameOrPath);
    if (QFileInfo(nameOrPath).isFile())
        return recipeInFile(nameOrPath);
    std::optional<Recipe> namesake;
    for (const RunPtr& run : latestOfEachSystem(runs)) {
        Recipe recipe = recipeAsGiven(*run);
        if (run->system == nameOrPath)
            return recipe;
        if (recipe.name == nameOrPath)
            namesake = std::move(recipe);
    }
    if (namesake)
        return *namesake;
    if (systemsOf(runs).contains(nameOrPath))
        throw Error(tr("%1 was imported, so it has no recipe to train.").arg(inQuotes(nameOrPath)),
                    suggest({}, recipeNames(runs)));
    throw Error(tr("%1 is neither a built-in recipe nor a file.").arg(inQuotes(nameOrPath)),
                suggest(nameOrPath, recipeNames(runs)));
}

std::vector<Recipe> findRecipes(QStringList namesOrPaths, const Runs& runs)
{
    if (namesOrPaths.isEmpty())
        namesOrPaths.append("default");
    namesOrPaths.removeDuplicates();
    std::vector<Recipe> recipes;
    for (const QString& nameOrPath : namesOrPaths) {
        Recipe recipe = findRecipe(nameOrPath, runs);
        if (std::ranges::find(recipes, recipe.system(), &Recipe::system) != recipes.end())
            throw Error({nameOrPath}, tr("Two recipes are named %1.").arg(inQuotes(recipe.name)),
                        tr("Give each its own name."));
        recipes.push_back(std::move(recipe));
    }
    return recipes;
}

Recipe onLayer(Recipe recipe, const QString& layer)
{
    bool readsLayers = false;
    for (FamilyChoice& choice : recipe.features) {
        if (choice.options.contains("layer")) {
            choice.options["layer"] = layer;
            readsLayers = true;
        }
    }
    if (!readsLayers)
        throw Error(tr("The recipe %1 reads no layer.").arg(inQuotes(recipe.name)));
    recipe.name += '+' + layer;
    return recipe;
}

} // namespace ductus
