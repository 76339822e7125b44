#include "core/experiment/recipe.h"
#include "core/text/decoding.h"

#include <QDir>

namespace ductus {
namespace {

Recipe defaultRecipe(const QString& kindOfTask)
{
    return recipeInFile(":/recipes/default/" + kindOfTask + ".toml");
}

QString kindOfTask(const Corpus& corpus, const Task& task)
{
    if (task.kind == TaskKind::Verification)
        return corpus.conventions.hasVerificationProblems() ? "problems" : "verification";
    // Classes that are many, or that a document may fall outside of, are individuals whatever they are called.
    constexpr int maxGroups = 6;
    const bool ofIndividuals = task.target == attribute::author || task.kind == TaskKind::Open ||
                               corpus.column(task.target).valuesIn(task.training()).size() > maxGroups;
    if (task.setting == Setting::CrossGenre && !ofIndividuals)
        return "cross-genre";
    // Up to here `blend` solves exactly and validates on every document, which can tell more views apart.
    const int few = defaultsOf(learnerNamed("blend").options)["ridge_documents"].toInt();
    const bool areFew =
        std::ranges::all_of(task.folds, [&](const Fold& fold) { return sizeOf(fold.training) <= few; });
    return areFew ? "few-documents" : "many-documents";
}

QString languageOf(const Corpus& corpus, const Task& task)
{
    return plainLanguageCode(corpus.languageOf(task));
}

} // namespace

QStringList builtInRecipeNames()
{
    QStringList names{"default"};
    for (const QFileInfo& file : QDir(":/recipes").entryInfoList(QDir::Files, QDir::Name))
        names.append(file.completeBaseName());
    std::sort(names.begin() + 1, names.end()); // Without the ending, a name precedes those that it begins.
    return names;
}

Recipe recipeInFile(const QString& path)
{
    return parseRecipe(readTextFile(path), path);
}

Recipe builtInRecipe(const QString& name)
{
    if (name != "default")
        return recipeInFile(":/recipes/" + name + ".toml");
    Recipe recipe = defaultRecipe("many-documents");
    recipe.followsTask = true;
    return recipe;
}

std::vector<Recipe> defaultVariants()
{
    std::vector<Recipe> variants;
    for (const QFileInfo& file : QDir(":/recipes/default").entryInfoList(QDir::Files, QDir::Name))
        variants.push_back(recipeInFile(file.filePath()));
    return variants;
}

Recipe defaultVariantFor(const Corpus& corpus, const Task& task)
{
    return defaultRecipe(kindOfTask(corpus, task));
}

bool lacksLanguage(const FamilyChoice& choice, const Corpus& corpus, const Task& task)
{
    return choice.options["language"] == "auto" && !choice.family->languages.contains(languageOf(corpus, task));
}

std::optional<Error> settleFamily(FamilyChoice& choice, const Corpus& corpus, const Task& task)
{
    if (!choice.family->settle)
        return {};
    const Selection background = task.kind == TaskKind::Verification ? task.background : Selection();
    const Selection validation = task.kind == TaskKind::Closed ? Selection() : task.validation;
    try {
        choice.family->settle(choice.options, corpus,
                              united(united(task.training(), task.test()), united(background, validation)));
        return {};
    } catch (const Error& missing) {
        return missing;
    }
}

Recipe recipeFor(const Recipe& recipe, const Corpus& corpus, const Task& task)
{
    Recipe definite = recipe;
    if (recipe.followsTask) {
        definite = recipe.changes.appliedTo(defaultVariantFor(corpus, task));
        definite.source = recipe.toToml();
        if (recipe.changes != RecipeChanges())
            definite.description = recipe.description;
    }
    if (definite.training["text"] == "auto")
        definite.training["text"] = corpus.conventions.isRawMail ? "own" : "whole";
    definite.omissions = recipe.omissions;
    if (!recipe.omissions.wordClass.isEmpty() && recipe.omissions.language.isEmpty())
        definite.omissions.language = languageOf(corpus, task);
    definite.features = definite.scopedFeatures();
    definite.name = recipe.name;
    definite.genres = recipe.genres;
    std::erase_if(definite.features,
                  [&](const FamilyChoice& choice) { return lacksLanguage(choice, corpus, task); });
    for (FamilyChoice& choice : definite.features) {
        if (choice.options.contains("language") && choice.options["language"] == "auto")
            choice.options["language"] = languageOf(corpus, task);
    }
    std::vector<FamilyChoice> settled;
    for (FamilyChoice& choice : definite.features) {
        if (!settleFamily(choice, corpus, task) || !choice.options.value("optional").toBool())
            settled.push_back(std::move(choice));
    }
    definite.features = std::move(settled);
    return definite;
}

} // namespace ductus
