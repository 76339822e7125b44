#include "core/experiment/recipe_shortfalls.h"

#include "core/corpus/layers.h"
#include "core/experiment/fitting.h"

namespace ductus {
namespace {

void warnOfLanguage(const Corpus& corpus, const Recipe& recipe, const std::vector<Task>& tasks,
                    std::vector<Warning>& warnings)
{
    QStringList told;
    for (const Task& task : tasks) {
        const QString language = corpus.languageOf(task);
        QStringList lacking;
        for (const FamilyChoice& choice : recipe.features) {
            if (lacksLanguage(choice, corpus, task) && !choice.options.value("optional").toBool())
                lacking.append(choice.family->name);
        }
        if (lacking.isEmpty() || recipe.followsTask || told.contains(language))
            continue;
        told.append(language);
        const QString message =
            language == corpus.language
                ? tr("%1 runs without %2: Ductus has no lists or tools there for the corpus's language, %3.")
                : tr("%1 runs without %2 on the tasks in %3: Ductus has no lists or tools there for that "
                     "language.");
        const QString advice = language.isEmpty()
                                   ? ' ' + tr("Name it under File › Open with options, or with --language.")
                                   : QString();
        warnings.push_back({{},
                            message.arg(inQuotes(recipe.name), listed(lacking),
                                        language.isEmpty() ? tr("which is unknown") : language) +
                                advice});
    }
}

/// Else its score would pass for that of multi-task learning.
void tellOfSingleGenre(const Corpus& corpus, const Recipe& recipe, std::span<const Trial> trials,
                       std::vector<Warning>& warnings)
{
    QStringList names;
    for (const Trial& trial : trials) {
        if (!recipe.followsTask && recipe.learner.learner->needsOtherGenres &&
            genresLearned(corpus, trial.task, taskAsTrained(corpus, trial.recipe, trial.task).training())
                .empty())
            names.append(trial.task.name);
    }
    if (!names.isEmpty())
        warnings.push_back({{},
                            tr("%1 is a single-task model on %2: multi-task learning needs training documents "
                               "of two genres or more.")
                                .arg(inQuotes(recipe.name), listed(names, 3))});
}

void tellOfOptionalFamilies(const Corpus& corpus, const Recipe& recipe, const std::vector<Task>& tasks,
                            std::vector<Warning>& warnings)
{
    QMap<QString, QStringList> tasksWithout;
    for (const Task& task : tasks) {
        QStringList lacking;
        for (FamilyChoice choice : recipe.features) {
            if (choice.options.value("optional").toBool() && !lacksLanguage(choice, corpus, task) &&
                settleFamily(choice, corpus, task))
                lacking.append(choice.family->name);
        }
        if (!lacking.isEmpty())
            tasksWithout[listed(lacking)].append(task.name);
    }
    for (const auto& [lacking, names] : tasksWithout.asKeyValueRange())
        warnings.push_back({{},
                            tr("%1 runs without %2 on %3, for want of a layer or a package.")
                                .arg(inQuotes(recipe.name), lacking, listed(names, 3))});
}

/// Where a study has several layers of one kind, a score must not pass for that of another.
void tellOfChosenLayers(const Corpus& corpus, const Recipe& recipe, const std::vector<Task>& tasks,
                        std::vector<Warning>& warnings)
{
    QStringList chosen;
    for (const Task& task : tasks) {
        for (FamilyChoice choice : recipe.features) {
            if (choice.options.value("layer") != "auto" || settleFamily(choice, corpus, task))
                continue;
            const LayerPtr layer = findLayer(corpus, choice.options["layer"].toString());
            const auto isOfItsKind = [&](const LayerPtr& other) {
                return (other->dimensions == 0) == (layer->dimensions == 0);
            };
            if (layer && std::ranges::count_if(corpus.layers, isOfItsKind) > 1)
                chosen.append(inQuotes(layer->name));
        }
    }
    chosen.removeDuplicates();
    if (!chosen.isEmpty())
        warnings.push_back(
            {{}, tr("Of the study’s layers, %1 reads %2.").arg(inQuotes(recipe.name), listed(chosen))});
}

} // namespace

void warnOfShortfalls(const Corpus& corpus, const Recipe& recipe, const std::vector<Task>& tasks,
                      std::span<const Trial> trials, std::vector<Warning>& warnings)
{
    warnOfLanguage(corpus, recipe, tasks, warnings);
    tellOfSingleGenre(corpus, recipe, trials, warnings);
    tellOfOptionalFamilies(corpus, recipe, tasks, warnings);
    tellOfChosenLayers(corpus, recipe, tasks, warnings);
}

} // namespace ductus
