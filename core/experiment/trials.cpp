#include "core/corpus/size_limits.h"
#include "core/corpus/task_design.h"
#include "core/corpus/verification_problems.h"
#include "core/experiment/fitting.h"
#include "core/experiment/recipe_shortfalls.h"
#include "core/experiment/runner.h"
#include "core/text/word_classes.h"

#include <QRegularExpression>

namespace ductus {

QStringList tasksMatching(const Corpus& corpus, const QStringList& globs)
{
    const QStringList names = corpus.taskNames();
    QStringList wanted = globs.isEmpty() ? names : QStringList();
    for (const QString& glob : globs) {
        const QStringList matches =
            names.contains(glob) ? QStringList{glob}
                                 : names.filter(QRegularExpression::fromWildcard(glob, Qt::CaseSensitive));
        if (matches.isEmpty())
            throw Error(tr("No task matches %1.").arg(inQuotes(glob)), suggest(glob, names));
        wanted += matches;
    }
    return wanted;
}

namespace {

/// The names of tasks that cannot run, by the reason.
using LeftOut = QMap<QString, QStringList>;

/// `prefix` names the recipe, if the reasons are its own.
void tellLeftOut(const LeftOut& leftOut, const QString& prefix, bool anyRemain, std::vector<Warning>& warnings)
{
    for (const auto& [whyNot, tasks] : leftOut.asKeyValueRange()) {
        const QString message =
            prefix + tr("No model can be trained for %1: %2.").arg(listed(tasks, 12), whyNot);
        if (!anyRemain)
            throw Error(message);
        warnings.push_back({{}, message});
    }
}

/// A choice of genres leaves each tested genre one task: in-genre if it is among them, else cross-genre.
bool contradictsGenres(const Recipe& recipe, const Task& task)
{
    return !recipe.genres.isEmpty() && !task.genre.isEmpty() &&
           recipe.genres.contains(task.genre) != (task.setting == Setting::InGenre);
}

bool runsOnAnyOf(const std::vector<Task>& tasks, const Corpus& corpus, const Recipe& recipe)
{
    return std::ranges::any_of(tasks, [&](const Task& task) {
        return whyCannotRun(corpus, Trial{recipe, task}).isEmpty();
    });
}

void requireKnownGenres(const Corpus& corpus, const Recipe& recipe)
{
    for (const QString& genre : recipe.genres + recipe.omissions.genres) {
        if (const QStringList& known = corpus.column(attribute::genre).values; !known.contains(genre))
            throw Error(tr("The corpus has no genre %1.").arg(inQuotes(genre)), suggest(genre, known));
    }
}

} // namespace

QString whyCannotRun(const Corpus& corpus, const Task& given)
{
    if (holdsProblems(corpus, given)) {
        constexpr int fewestProblems = 3;
        return corpus.column(attribute::problem).valuesIn(given.training()).size() < fewestProblems
                   ? tr("a problem is held against the known texts of others, so it takes at least three")
                   : QString();
    }
    const Task task = withGroupsApart(corpus, given);
    if (task.folds.empty())
        return tr(
            "its documents are all one group, such as one author's or copies of one text, so any split would "
            "test on what was trained on. To split them all the same, read the corpus with the group “none”");
    for (const Fold& fold : task.folds) {
        if (task.kind == TaskKind::Verification && task.background.empty())
            return tr("verification needs another training set, with other authors, as background");
        const Selection training =
            task.kind == TaskKind::Verification ? united(fold.training, task.background) : fold.training;
        const auto classes = classesLearned(corpus, task, training).size();
        if (classes > maxTrainedClasses)
            return tr("there are more classes than the limit of %1").arg(formatCount(maxTrainedClasses));
        if (classes < 2 && task.folds.size() > 1 && !corpus.groups.numbers.empty())
            return tr("once a group is held out, fewer than two classes are left to train on; each class needs "
                      "documents of several groups");
        if (classes < 2)
            return tr("training needs documents of at least two classes");
    }
    return {};
}

QString whyCannotRun(const Corpus& corpus, const Trial& trial)
{
    const Recipe recipe = recipeFor(trial.recipe, corpus, trial.task);
    if (recipe.features.empty())
        return tr("none of the recipe's families has anything for the corpus's language");
    if (recipe.learner.learner->onlyVerifies && trial.task.kind != TaskKind::Verification)
        return tr("the learner %1 is for verification only").arg(recipe.learner.learner->name);
    if (recipe.learner.learner->readsSequences && holdsProblems(corpus, trial.task))
        return tr("a problem has too few texts to train the learner %1").arg(recipe.learner.learner->name);
    if (recipe.learner.learner->readsSequences && recipe.training["damp_reversals"].toBool())
        return tr("damp_reversals does not work with the learner %1").arg(recipe.learner.learner->name);
    if (recipe.isTransductive() && holdsProblems(corpus, trial.task))
        return tr("each problem is answered alone, so there is nothing for a transductive step to do");
    if (const Omissions& omissions = recipe.omissions;
        !omissions.wordClass.isEmpty() &&
        !removableWordClasses(omissions.language).contains(omissions.wordClass))
        return tr("Ductus has no list of %1 for the corpus's language")
            .arg(inQuotes(translated(omissions.wordClass)));
    if (contradictsGenres(recipe, trial.task))
        return tr("an in-genre task needs its genre among those trained on, and a cross-genre task needs it "
                  "left out");
    const Task trained = taskAsTrained(corpus, recipe, trial.task);
    if (QString whyNot = whyCannotRun(corpus, trained); !whyNot.isEmpty())
        return whyNot;
    const int trainingSize = sizeOf(trained.training());
    for (FamilyChoice choice : recipe.features) {
        if (const std::optional<Error> missing = settleFamily(choice, corpus, trained))
            return QString(missing->cause() + ' ' + missing->remedy()).trimmed().chopped(1);
        if (choice.options["min_documents"].toInt() > trainingSize)
            return tr("the min_documents of %1 is more than there are training documents")
                .arg(choice.family->name);
    }
    return {};
}

std::vector<Task> chooseTasks(const Corpus& corpus, const QStringList& globs, std::vector<Warning>& warnings)
{
    if (corpus.tasks.empty())
        throw Error(tr("The corpus has no task."),
                    tr("Training needs labelled documents of at least two classes."));
    const QStringList wanted = tasksMatching(corpus, globs);
    std::vector<Task> chosen;
    LeftOut leftOut;
    for (const Task& task : corpus.tasks) {
        if (!wanted.contains(task.name))
            continue;
        if (const QString whyNot = whyCannotRun(corpus, task); whyNot.isEmpty())
            chosen.push_back(task);
        else
            leftOut[whyNot].append(task.name);
    }
    tellLeftOut(leftOut, {}, !chosen.empty(), warnings);
    return chosen;
}

std::vector<Trial> chooseTrials(const Corpus& corpus, const std::vector<Recipe>& recipes,
                                const std::vector<Task>& tasks, std::vector<Warning>& warnings)
{
    std::vector<Trial> trials;
    for (const Recipe& recipe : recipes) {
        requireKnownGenres(corpus, recipe);
        const std::size_t earlier = trials.size();
        const bool someFitGenres =
            !std::ranges::all_of(tasks, [&](const Task& task) { return contradictsGenres(recipe, task); });
        LeftOut leftOut;
        for (const Task& task : tasks) {
            Trial trial{recipe, task};
            if (const QString whyNot = whyCannotRun(corpus, trial); whyNot.isEmpty())
                trials.push_back(std::move(trial));
            else if (!someFitGenres || !contradictsGenres(recipe, task))
                leftOut[whyNot].append(task.name);
        }
        // One job of an array may get a task that suits only its other recipes.
        const auto hasWork = [&](const Recipe& each) { return runsOnAnyOf(tasks, corpus, each); };
        const bool mayGoOn = trials.size() > earlier || (runsOnAnyOf(corpus.tasks, corpus, recipe) &&
                                                         std::ranges::any_of(recipes, hasWork));
        tellLeftOut(leftOut, recipe.name + ": ", mayGoOn, warnings);
        warnOfShortfalls(corpus, recipe, tasks, std::span(trials).subspan(earlier), warnings);
    }
    return trials;
}

Runs runsOnTasks(const Corpus& corpus, Runs runs, const QStringList& globs)
{
    const QStringList wanted = tasksMatching(corpus, globs);
    std::erase_if(runs, [&](const RunPtr& run) { return !wanted.contains(run->task.name); });
    return runs;
}

} // namespace ductus
