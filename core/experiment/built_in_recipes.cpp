#include "core/experiment/recipe.h"
#include "core/text/decoding.h"

#include <QDir>

namespace ductus {
namespace {

Recipe recipeInFile(const QString& path)
{
    return parseRecipe(readTextFile(path), path);
}

Recipe defaultRecipe(const QString& kindOfTask)
{
    return recipeInFile(":/recipes/default/" + kindOfTask + ".toml");
}

QString kindOfTask(const Corpus& corpus, const Task& task)
{
    if (task.kind == TaskKind::Verification)
        return "verification";
    // Classes that are many, or that a document may fall outside of, are individuals whatever they are called.
    constexpr int maxGroups = 6;
    const bool ofIndividuals = task.target == attribute::author || task.kind == TaskKind::Open ||
                               corpus.column(task.target).valuesIn(task.training()).size() > maxGroups;
    if (ofIndividuals)
        return "attribution";
    return task.setting == Setting::CrossGenre ? "cross-genre" : "profiling";
}

QString languageOf(const Corpus& corpus, const Task& task)
{
    return corpus.languageOf(task).section(QRegularExpression("[-_]"), 0, 0).toLower();
}

} // namespace

QStringList builtInRecipeNames()
{
    QStringList names{"default"};
    for (const QFileInfo& file : QDir(":/recipes").entryInfoList(QDir::Files, QDir::Name))
        names.append(file.completeBaseName());
    return names;
}

Recipe loadRecipe(const QString& nameOrPath)
{
    if (nameOrPath == "default") {
        Recipe recipe = defaultRecipe("profiling");
        recipe.followsTask = true;
        return recipe;
    }
    if (builtInRecipeNames().contains(nameOrPath))
        return recipeInFile(":/recipes/" + nameOrPath + ".toml");
    if (!QFileInfo(nameOrPath).isFile())
        throw Error(tr("%1 is neither a built-in recipe nor a file.").arg(inQuotes(nameOrPath)),
                    suggest(nameOrPath, builtInRecipeNames()));
    return recipeInFile(nameOrPath);
}

std::vector<Recipe> loadRecipes(QStringList namesOrPaths)
{
    if (namesOrPaths.isEmpty())
        namesOrPaths.append("default");
    namesOrPaths.removeDuplicates();
    std::vector<Recipe> recipes;
    for (const QString& nameOrPath : namesOrPaths) {
        Recipe recipe = loadRecipe(nameOrPath);
        if (std::ranges::find(recipes, recipe.system(), &Recipe::system) != recipes.end())
            throw Error({nameOrPath}, tr("Two recipes are named %1.").arg(inQuotes(recipe.name)),
                        tr("Give each its own name."));
        recipes.push_back(std::move(recipe));
    }
    return recipes;
}

bool lacksLanguage(const FamilyChoice& choice, const Corpus& corpus, const Task& task)
{
    return choice.options["language"] == "auto" && !choice.family->languages.contains(languageOf(corpus, task));
}

Recipe recipeFor(const Recipe& recipe, const Corpus& corpus, const Task& task)
{
    Recipe definite = recipe.followsTask ? defaultRecipe(kindOfTask(corpus, task)) : recipe;
    definite.name = recipe.name;
    definite.genres = recipe.genres;
    std::erase_if(definite.features,
                  [&](const FamilyChoice& choice) { return lacksLanguage(choice, corpus, task); });
    for (FamilyChoice& choice : definite.features) {
        if (choice.options.contains("language") && choice.options["language"] == "auto")
            choice.options["language"] = languageOf(corpus, task);
    }
    return definite;
}

} // namespace ductus
