#include "core/experiment/grid.h"

#include "core/base/registry.h"
#include "core/corpus/task_design.h"

namespace ductus {
namespace {

QString gridGroupName(const Task& task)
{
    if (task.kind != TaskKind::Closed)
        return task.kind == TaskKind::Open ? tr("Open", "kind of task") : tr("Verification");
    if (task.genre.isEmpty())
        return tr("Closed");
    return task.setting == Setting::InGenre ? tr("In-genre") : tr("Cross-genre");
}

std::vector<Grid::Group> gridGroups(const Corpus& corpus, const QStringList& globs,
                                    std::vector<Warning>& warnings)
{
    std::vector<Grid::Group> groups;
    QStringList withoutGold;
    for (const Task& task : chooseTasks(corpus, globs, warnings)) {
        const Column& target = corpus.column(task.target);
        if (!std::ranges::all_of(task.test(), [&](int document) { return target.has(document); })) {
            withoutGold.append(task.name);
            continue;
        }
        const LanguageScope english(Language::English);
        const QString name = gridGroupName(task);
        if (!namesOf(groups).contains(name))
            groups.push_back({name});
        groups[namesOf(groups).indexOf(name)].tasks.push_back(task);
    }
    const QString message = tr("There is no gold to score %1 against.").arg(listed(withoutGold));
    if (groups.empty())
        throw Error(message, tr("Use development scores (--dev), which need none."));
    if (!withoutGold.isEmpty())
        warnings.push_back({{}, message});
    for (Grid::Group& group : groups) {
        if (group.tasks.size() == 1)
            group.name = group.tasks[0].name;
    }
    return groups;
}

/// Whether any task scores documents that development would not.
bool scoresTestSets(const Corpus& corpus, const std::vector<Grid::Group>& groups)
{
    const std::vector<Task> harmless = developmentCorpus(corpus).tasks;
    const auto isHarmless = [&](const Task& task) {
        const auto twin = std::ranges::find(harmless, task.name, &Task::name);
        return twin != harmless.end() && twin->test() == task.test();
    };
    return !std::ranges::all_of(
        groups, [&](const Grid::Group& group) { return std::ranges::all_of(group.tasks, isHarmless); });
}

/// What `attempt` throws, as a reason; empty if it succeeds.
QString failureOf(const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const Error& error) {
        return (error.cause() + ' ' + error.remedy()).trimmed();
    }
    return {};
}

/// Why the family has nothing for this corpus on this machine.
QString whyFamilyCannotRun(const Corpus& corpus, const FamilyChoice& choice, const Task& task)
{
    if (lacksLanguage(choice, corpus, task)) {
        const QString language = corpus.languageOf(task);
        return language.isEmpty() ? tr("%1 needs the corpus’s language. Name it under File › Open with "
                                       "options, or with --language.")
                                        .arg(choice.family->name)
                                  : tr("%1 has no lists or tools for the corpus’s language, %2.")
                                        .arg(choice.family->name, language);
    }
    FamilyChoice required = choice;
    required.options.remove("optional");
    required = recipeFor({.features = {required}}, corpus, task).features[0];
    return failureOf([&] {
        if (const std::optional<Error> missing = settleFamily(required, corpus, task))
            throw Error(*missing);
        if (!choice.family->learn)
            required.extractor();
    });
}

/// Trains the entries that can run, all at once so that they share their counts.
void trainEntries(const Corpus& corpus, const Grid& grid, std::vector<Grid::Entry*> entries, Seed seed,
                  const Job& job)
{
    std::vector<Trial> trials;
    for (Grid::Entry* entry : entries) {
        std::vector<Trial> own;
        for (const Task& task : grid.groups[entry->group].tasks) {
            own.push_back({entry->recipe, task});
            if (const QString whyNot = entry->whyNot.isEmpty() ? whyCannotRun(corpus, own.back()) : QString();
                !whyNot.isEmpty())
                entry->whyNot = tr("%1 cannot be run: %2.").arg(task.name, whyNot);
        }
        if (entry->whyNot.isEmpty())
            std::ranges::move(own, std::back_inserter(trials));
    }
    std::erase_if(entries, [](const Grid::Entry* entry) { return !entry->whyNot.isEmpty(); });
    if (entries.empty())
        return;

    Runs runs;
    const QString failure = failureOf(
        [&] { runs = runTrials(corpus, std::move(trials), {.seed = seed, .keepModels = false}, job); });
    auto next = runs.begin();
    for (Grid::Entry* entry : entries) {
        if (failure.isEmpty()) {
            while (entry->results.size() < grid.groups[entry->group].tasks.size())
                entry->results.push_back(evaluate(corpus, *next++));
        } else if (entries.size() == 1) {
            entry->whyNot = failure;
        } else {
            // Only training each alone shows which of them failed.
            trainEntries(corpus, grid, {entry}, seed, job);
        }
    }
}

void addPairings(Grid& grid, int group, const Corpus& corpus, const QStringList& familyNames,
                 const QStringList& learnerNames)
{
    for (const QString& family : familyNames) {
        const FamilyChoice choice = FamilyChoice::withDefaults(familyNamed(family));
        const QString lacking = whyFamilyCannotRun(corpus, choice, grid.groups[group].tasks[0]);
        for (const QString& name : learnerNames) {
            const Learner& learner = learnerNamed(name);
            grid.entries.push_back(
                {group,
                 family,
                 {.name = family + '+' + name,
                  .features = {choice},
                  .learner = LearnerChoice::withDefaults(learner)},
                 lacking.isEmpty() ? failureOf([&] { checkPairing(choice, learner); }) : lacking});
        }
    }
}

/// What a recipe that follows the task stands for there, under a name of its own.
Recipe definiteRecipe(const Recipe& recipe, const Corpus& corpus, const Task& task)
{
    if (!recipe.followsTask)
        return recipe;
    Recipe definite = recipeFor(recipe, corpus, task);
    definite.name += '-' + (task.genre.isEmpty() ? nameOf(task.kind) : nameOf(task.setting));
    return definite;
}

void addSweptValues(Grid& grid, int group, const Corpus& corpus, const Sweep& sweep)
{
    constexpr int mostValues = 50;
    if (sweep.values.size() < 2 || sweep.values.size() > mostValues)
        throw Error(tr("A sweep takes from 2 to %1 values.").arg(mostValues),
                    tr("Separate them by commas, as in 100,200,500."));
    const Recipe base = definiteRecipe(sweep.recipe, corpus, grid.groups[group].tasks[0]);
    for (const QString& value : sweep.values)
        grid.entries.push_back(
            {.group = group, .recipe = withOption(base, sweep.option, value), .value = value});
}

void addOmissions(Grid& grid, int group, const Corpus& corpus, const Recipe& recipe)
{
    const Task& task = grid.groups[group].tasks[0];
    Recipe whole = definiteRecipe(recipe, corpus, task);
    QStringList names;
    QMap<QString, QString> lacking;
    for (const FamilyChoice& choice : whole.features) {
        names.append(choice.family->name);
        if (const QString whyNot = whyFamilyCannotRun(corpus, choice, task); !whyNot.isEmpty())
            lacking[names.back()] = whyNot;
    }
    names.removeDuplicates();
    std::erase_if(whole.features,
                  [&](const FamilyChoice& choice) { return lacking.contains(choice.family->name); });
    grid.entries.push_back({group, {}, whole, whole.features.empty() ? lacking.values().value(0) : QString()});
    for (const QString& name : names) {
        Recipe rest = whole;
        rest.name += "-without-" + name;
        rest.description.clear();
        std::erase_if(rest.features, [&](const FamilyChoice& choice) { return choice.family->name == name; });
        const QString nothingLeft =
            rest.features.empty() ? tr("Without %1 no family is left.").arg(name) : QString();
        grid.entries.push_back({group, name, rest, lacking.value(name, nothingLeft)});
    }
}

} // namespace

QString Grid::Group::title() const
{
    return tasks.size() == 1 ? name : gridGroupName(tasks[0]);
}

QStringList defaultGridFamilies()
{
    return {"word-ngrams", "char-ngrams", "function-words", "punctuation", "suffixes"};
}

QStringList defaultGridLearners()
{
    return {"svm", "naive-bayes", "rocchio"};
}

Grid runGrid(const Corpus& corpus, const GridRequest& request, std::vector<Warning>& warnings, const Job& job)
{
    Grid grid{.ablated = request.ablated ? request.ablated->system() : QString(),
              .swept = request.sweep ? request.sweep->recipe.system() : QString(),
              .sweptOption = request.sweep ? request.sweep->option : QString(),
              .groups = gridGroups(corpus, request.tasks, warnings)};
    grid.usesTestSets = !request.isDevelopment && scoresTestSets(corpus, grid.groups);
    QStringList familyNames = request.families.isEmpty() ? defaultGridFamilies() : request.families;
    QStringList learnerNames = request.learners.isEmpty() ? defaultGridLearners() : request.learners;
    familyNames.removeDuplicates();
    learnerNames.removeDuplicates();
    for (int group = 0; group < sizeOf(grid.groups); ++group) {
        if (request.ablated)
            addOmissions(grid, group, corpus, *request.ablated);
        else if (request.sweep)
            addSweptValues(grid, group, corpus, *request.sweep);
        else
            addPairings(grid, group, corpus, familyNames, learnerNames);
    }

    // A grid goes family by family, so that only one's counts are in memory at a time.
    QMap<QString, std::vector<Grid::Entry*>> batches;
    for (Grid::Entry& entry : grid.entries)
        batches[grid.isAblation() ? QString() : entry.family].push_back(&entry);
    for (const std::vector<Grid::Entry*>& batch : batches)
        trainEntries(corpus, grid, batch, request.seed, job);
    return grid;
}

} // namespace ductus
