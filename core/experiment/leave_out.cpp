#include "core/experiment/leave_out.h"

#include "core/base/wording.h"
#include "core/experiment/runner.h"
#include "core/metrics/significance.h"

#include <map>

namespace ductus {
namespace {

const QStringList leftOutOfNames{"scoring", "training", "both"};

/// By task, new runs for the outcomes that lose training documents. Sets `whyNot` in any that cannot have one.
QMap<QString, Run> trainedWithout(const Corpus& corpus, std::vector<LeaveOut::Outcome>& outcomes,
                                  const Job& job)
{
    // Tasks that are trained together count their documents once, and may share a model.
    std::map<Seed, std::vector<Trial>> batches;
    for (LeaveOut::Outcome& outcome : outcomes) {
        if (outcome.untrained.empty())
            continue;
        const Run& run = *outcome.before.run;
        Task task = run.task;
        for (Fold& fold : task.folds)
            fold.training = without(fold.training, outcome.untrained);
        task.background = without(task.background, outcome.untrained);
        outcome.whyNot = [&] {
            return run.recipe.isEmpty() ? tr("the run has no recipe") : whyCannotRun(corpus, task);
        };
        if (outcome.whyNot.isEmpty())
            batches[run.seed].push_back({recipeOf(run), std::move(task)});
    }
    QMap<QString, Run> trained;
    for (const auto& [seed, trials] : batches) {
        const QString& system = outcomes[0].before.run->system;
        for (const RunPtr& run : runTrials(corpus, trials, {seed, false}, job))
            trained.insert(run->task.name, *run)->system = system;
    }
    return trained;
}

void pairWithBefore(LeaveOut::Outcome& outcome)
{
    if (!outcome.before.hasGold() || !outcome.after.hasGold())
        return;
    const Selection wrongBefore = without(outcome.before.errors(), outcome.unscored);
    outcome.fixed = without(wrongBefore, outcome.after.errors());
    outcome.broken = without(outcome.after.errors(), wrongBefore);
    outcome.p = PairedDesign({outcome.after.groups})
                    .p({differencesOn(outcome.after.run->documents, outcome.fixed, outcome.broken)});
}

} // namespace

QString nameOf(LeftOutOf of)
{
    return leftOutOfNames[int(of)];
}

LeftOutOf leftOutOfNamed(const QString& name)
{
    if (!leftOutOfNames.contains(name))
        throw Error(tr("Documents cannot be left out of %1.").arg(inQuotes(name)),
                    suggest(name, leftOutOfNames));
    return LeftOutOf(leftOutOfNames.indexOf(name));
}

Results LeaveOut::results(Result Outcome::*side) const
{
    Results all;
    for (const Outcome& outcome : outcomes)
        all.push_back(outcome.*side);
    return all;
}

LeaveOut scoreWithout(const Corpus& corpus, const Runs& runs, const QString& system, const Selection& documents,
                      LeftOutOf of, const Job& job)
{
    LeaveOut left{documents, of};
    for (const Result& result : evaluateSystem(corpus, runs, system)) {
        left.outcomes.push_back(
            {.before = result,
             .unscored =
                 of == LeftOutOf::Training ? Selection() : intersected(documents, result.run->documents),
             .untrained =
                 of == LeftOutOf::Scoring ? Selection() : intersected(documents, result.task().training())});
    }
    const QMap<QString, Run> trained = trainedWithout(corpus, left.outcomes, job);
    for (LeaveOut::Outcome& outcome : left.outcomes) {
        job.throwIfCancelled();
        const auto again = trained.find(outcome.before.task().name);
        const Run& run = again != trained.end() ? *again : *outcome.before.run;
        outcome.after =
            evaluate(corpus, runOn(run, outcome.whyNot.isEmpty() ? without(run.documents, outcome.unscored)
                                                                 : Selection()));
        if (again != trained.end())
            pairWithBefore(outcome);
    }
    correctByHolm(left.outcomes, &LeaveOut::Outcome::p);
    return left;
}

} // namespace ductus
