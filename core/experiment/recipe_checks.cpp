#include "core/experiment/recipe_checks.h"

#include "core/experiment/runner.h"

namespace ductus {

void requireOwnName(const Recipe& recipe)
{
    if (!builtInRecipeNames().contains(recipe.name))
        return;
    const Recipe builtIn = builtInRecipe(recipe.name);
    if (builtIn.followsTask != recipe.followsTask || builtIn.toToml() != recipe.toToml())
        throw Error(tr("%1 is the name of a built-in recipe, whose runs this one would replace.")
                        .arg(inQuotes(recipe.name)),
                    tr("Give it another name."));
}

void requireSound(const Recipe& recipe)
{
    if (recipe.name.isEmpty())
        throw Error(tr("The recipe needs a name."));
    checkRecipe(recipe);
}

QStringList runnableTaskNames(const Corpus& corpus)
{
    QStringList names;
    for (const Task& task : corpus.tasks) {
        if (whyCannotRun(corpus, task).isEmpty())
            names.append(task.name);
    }
    return names;
}

} // namespace ductus
