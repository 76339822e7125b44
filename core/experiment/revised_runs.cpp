#include "core/experiment/revised_runs.h"

#include "core/corpus/revisions.h"
#include "core/corpus/task_design.h"
#include "core/experiment/run_history.h"
#include "core/experiment/runner.h"
#include "core/text/ordering.h"

#include <map>

namespace ductus {
namespace {

Recipe recipeToRepeat(const Run& run)
{
    Recipe recipe = recipeOf(run);
    recipe.source = run.sourceRecipe;
    return recipe;
}

/// Trials by their seed, each for a system. A system's current seed comes last, and so stays the current one.
class Retraining {
public:
    Retraining(const Corpus& corpus, std::vector<Warning>& warnings) : m_corpus(corpus), m_warnings(warnings) {}

    void add(const Recipe& recipe, const QString& task, const RunPtr& current, const Runs& older)
    {
        const Trial trial{recipe, m_corpus.task(task)};
        if (const QString whyNot = whyCannotRun(m_corpus, trial); !whyNot.isEmpty()) {
            m_warnings.push_back(
                {{}, current->system + ": " + tr("No model can be trained for %1: %2.").arg(task, whyNot)});
            return;
        }
        for (const RunPtr& seed : seedsOf(current, older)) {
            Batch& batch = m_batches[{seed == current, seed->seed}];
            batch.trials.push_back(trial);
            batch.systems.append(current->system);
        }
    }

    Runs run(const Job& job) const
    {
        Runs runs;
        for (const auto& [order, batch] : m_batches) {
            for (int index = 0; const RunPtr& made : runTrials(m_corpus, batch.trials, {order.second}, job)) {
                Run named = *made;
                named.system = batch.systems[index++];
                runs.push_back(std::make_shared<const Run>(std::move(named)));
            }
        }
        return runs;
    }

private:
    struct Batch {
        std::vector<Trial> trials;
        QStringList systems;
    };

    const Corpus& m_corpus;
    std::vector<Warning>& m_warnings;
    std::map<std::pair<bool, Seed>, Batch> m_batches;
};

} // namespace

// Back through the edits that the run saw and that are undone, then on through the later ones.
QStringList presentNamesOf(const Corpus& corpus, const Run& run)
{
    const EditLog& log = editLogOf(corpus);
    const Selection then = editStacksAt(log, revisionWithHash(corpus, run.corpusHash)).done;
    const Selection now = editStacksOf(corpus).done;
    std::vector<int> undone = without(then, now);
    std::ranges::reverse(undone);
    QStringList names = run.classes;
    for (const int place : undone) {
        if (log[place].kind == CorpusEdit::Rename)
            std::ranges::replace(names, log[place].label, log[place].oldLabel);
    }
    for (const int place : without(now, then)) {
        if (log[place].kind == CorpusEdit::Rename || log[place].kind == CorpusEdit::Merge)
            std::ranges::replace(names, log[place].oldLabel, log[place].label);
    }
    if (run.task.kind == TaskKind::Verification)
        names[1] = run.classes[1];
    return names;
}

void renameClassesOf(Run& run, const QStringList& names)
{
    QStringList classes = names;
    if (run.task.kind != TaskKind::Verification) {
        classes.removeDuplicates();
        classes = naturallySorted(classes);
    }
    std::vector<int> placeOf = indices(sizeOf(names));
    for (int& label : placeOf)
        label = run.task.kind == TaskKind::Verification ? label : int(classes.indexOf(names[label]));
    for (int& label : run.predicted)
        label = label < 0 ? label : placeOf[label];
    for (Attribution& span : run.attributions)
        span.label = placeOf[span.label];
    if (classes.size() < names.size()) {
        run.scores.clear();
        run.confidences.clear();
        run.isCalibrated = false;
        run.threshold = undefined;
    }
    const std::vector<float> scores = run.scores;
    for (std::size_t cell = 0; cell < scores.size(); ++cell) {
        const std::size_t label = cell % placeOf.size();
        run.scores[cell - label + placeOf[label]] = scores[cell];
    }
    run.classes = classes;
    run.models.clear();
}

bool isOfAnotherRevision(const Corpus& corpus, const Run& run)
{
    return corpus.revisions && run.corpusHash != corpus.hash;
}

bool differsOnlyInQuestionedTexts(const Corpus& corpus, const Run& run)
{
    const EditLog& log = editLogOf(corpus);
    const Selection then = editStacksAt(log, revisionWithHash(corpus, run.corpusHash)).done;
    const Selection now = editStacksOf(corpus).done;
    const auto isQuestioned = [&](const AddedDocument& added) {
        return added.attributes.value(corpus.target).isEmpty();
    };
    return std::ranges::all_of(united(without(then, now), without(now, then)), [&](int place) {
        return log[place].kind == CorpusEdit::Add && std::ranges::all_of(log[place].added, isQuestioned);
    });
}

bool isTouchedByEdits(const Corpus& corpus, const Run& run)
{
    return isOfAnotherRevision(corpus, run) &&
           (run.task.name == unlabelledTask || !differsOnlyInQuestionedTexts(corpus, run));
}

RunPtr fittedToRevision(const Corpus& corpus, const RunPtr& run)
{
    if (!corpus.revisions)
        return run;
    const Selection included = corpus.all();
    const Selection usable = labelled(corpus, included);
    const Corpus& original = originalOf(corpus);
    // One document without its label would leave all the others unscored.
    const Selection tested = where(intersected(run->documents, included), [&](int document) {
        const bool neverHadLabel = document < original.size()
                                       ? !original.classes().has(document)
                                       : corpus.column(attribute::set).valueOf(document) != addedSet;
        return corpus.classes().has(document) || run->task.name == unlabelledTask ||
               (neverHadLabel && run->task.folds.size() == 1);
    });
    Task task = run->task;
    for (Fold& fold : task.folds)
        fold = {intersected(fold.training, usable), intersected(fold.test, tested)};
    task.background = intersected(task.background, usable);
    task.validation = intersected(task.validation, usable);
    const QStringList names = presentNamesOf(corpus, *run);
    if (task.folds == run->task.folds && task.validation == run->task.validation && names == run->classes)
        return run;

    Run fitted = *runOn(*run, tested);
    fitted.task = std::move(task);
    fitted.surrogates = {};
    if (names != run->classes)
        renameClassesOf(fitted, names);
    return std::make_shared<const Run>(std::move(fitted));
}

bool hasPlaceIn(const Corpus& corpus, const Run& run)
{
    return !corpus.revisions ||
           (corpus.taskNames().contains(run.task.name) && !run.documents.empty() &&
            std::ranges::none_of(run.task.folds, [](const Fold& fold) { return fold.training.empty(); }));
}

Runs runsToRetrain(const Corpus& corpus, const Runs& runs, const Runs& older)
{
    Runs outdated = runs;
    for (auto run = older.rbegin(); corpus.revisions && run != older.rend(); ++run) {
        const QString& task = (*run)->task.name;
        if (!(*run)->isHidden && corpus.taskNames().contains(task) && !findRun(outdated, (*run)->system, task))
            outdated.push_back(*run);
    }
    std::erase_if(outdated, [&](const RunPtr& run) {
        return run->recipe.isEmpty() || !isOfAnotherRevision(corpus, *run);
    });
    return outdated;
}

Runs retrain(const Corpus& corpus, const Runs& runs, const Runs& older, std::vector<Warning>& warnings,
             const Job& job)
{
    Retraining retraining(corpus, warnings);
    const Runs outdated = runsToRetrain(corpus, runs, older);
    const bool hasNewQuestions =
        corpus.taskNames().contains(unlabelledTask) && !originalOf(corpus).taskNames().contains(unlabelledTask);
    QStringList asked;
    for (const RunPtr& run : outdated) {
        retraining.add(recipeToRepeat(*run), run->task.name, run, older);
        if (hasNewQuestions && run->task.kind != TaskKind::Verification && !asked.contains(run->system) &&
            !findRun(runs, run->system, unlabelledTask) && !findRun(outdated, run->system, unlabelledTask)) {
            asked.append(run->system);
            retraining.add(run->sourceRecipe.isEmpty() ? recipeOf(*run)
                                                       : parseRecipe(run->sourceRecipe, run->system),
                           unlabelledTask, run, older);
        }
    }
    Runs imported = runs;
    std::erase_if(imported,
                  [&](const RunPtr& run) { return !run->recipe.isEmpty() || !isTouchedByEdits(corpus, *run); });
    for (const QString& system : systemsOf(imported))
        warnings.push_back({{}, tr("%1 was imported, so it has no recipe to train.").arg(inQuotes(system))});
    return retraining.run(job);
}

} // namespace ductus
