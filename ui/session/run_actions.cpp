#include "ui/session/run_actions.h"

#include "core/analysis/remedies/remedies.h"
#include "core/base/wording.h"
#include "core/experiment/revised_runs.h"
#include "core/experiment/runner.h"
#include "core/formats/predictions/published_scores.h"
#include "ui/session/workspace.h"

namespace ductus {

void RunActions::train(const Recipe& recipe, const QStringList& tasks, Seed seed, int seeds)
{
    gainRuns(tr("Training"), recipe.system(),
             [corpus = m_workspace.study().corpus, recipe, tasks, seed, seeds](std::vector<Warning>& warnings,
                                                                               const Job& job) {
                 return runSeeds(
                     *corpus, chooseTrials(*corpus, {recipe}, chooseTasks(*corpus, tasks, warnings), warnings),
                     {seed}, seeds, job);
             });
}

void RunActions::retrain()
{
    const Study& study = m_workspace.study();
    const QString chosen = m_workspace.focus().system();
    gainRuns(tr("Training"),
             chosen.isEmpty() ? systemsOf(runsToRetrain(*study.corpus, study.runs, study.olderRuns)).value(0)
                              : chosen,
             [study](std::vector<Warning>& warnings, const Job& job) {
                 Runs runs = ductus::retrain(*study.corpus, study.runs, study.olderRuns, warnings, job);
                 if (runs.empty() && !warnings.empty())
                     throw Error(warnings[0].message);
                 return runs;
             });
}

void RunActions::tryRemedy(const RunPtr& run, const Remedy& remedy)
{
    gainRuns(
        tr("Trying a remedy"), remediedSystem(*run, remedy),
        [study = m_workspace.study(), run, remedy](std::vector<Warning>&, const Job& job) {
            return applyRemedy(*study.corpus, study.runs, study.olderRuns, *run, remedy, job);
        },
        [this, before = run->system] { emit remedied(before); });
}

void RunActions::addRuns(const Runs& runs, const std::vector<Warning>& warnings)
{
    gainRuns(tr("Importing"), systemsOf(runs).value(0),
             [runs, warnings](std::vector<Warning>& said, const Job&) {
                 said = warnings;
                 return runs;
             });
}

void RunActions::gainRuns(const QString& title, const QString& system, const MakeRuns& make,
                          const std::function<void()>& then)
{
    if (m_workspace.storage().isChanging())
        return;
    m_workspace.storage().change(
        title,
        [make](std::vector<Warning>& warnings, const Job& job) -> Storage::Change {
            return [runs = make(warnings, job)](Study study, std::vector<Warning>& more, const Job& storing) {
                return storeRuns(std::move(study), runs, storing, more);
            };
        },
        [this, system, then](const std::vector<Warning>&) {
            m_workspace.focus().followRuns(system, true);
            emit runsChanged();
            if (then)
                then();
        });
}

void RunActions::changeRuns(const QString& title, const std::function<Study(Study, const Job&)>& change,
                            const std::function<void()>& then)
{
    if (m_workspace.storage().isChanging())
        return;
    m_workspace.storage().change(
        title,
        [change](std::vector<Warning>&, const Job&) -> Storage::Change {
            return [change](Study study, std::vector<Warning>&, const Job& job) {
                return change(std::move(study), job);
            };
        },
        [this, then, before = systemsOf(m_workspace.study().runs)](const std::vector<Warning>&) {
            const QStringList systems = systemsOf(m_workspace.study().runs);
            QStringList added = systems;
            added.removeIf([&](const QString& system) { return before.contains(system); });
            const QString chosen = m_workspace.focus().system();
            m_workspace.focus().followRuns(systems.contains(chosen) ? chosen : (added + systems).value(0),
                                           true);
            if (then)
                then();
            emit runsChanged();
        });
}

void RunActions::removeRuns(const Runs& runs)
{
    changeRuns(tr("Deleting runs"),
               [runs](Study study, const Job& job) { return deleteRuns(std::move(study), runs, job); });
}

void RunActions::renameSystem(const QString& system, const QString& name)
{
    changeRuns(
        tr("Renaming"),
        [system, name](Study study, const Job& job) {
            return ductus::renameSystem(std::move(study), system, name, job);
        },
        [this, system, name, before = m_workspace.study()] {
            m_workspace.annotator().annotate(editsToFollowSystem(m_workspace.study().annotations, system,
                                                                 systemAfterRenaming(before, system, name)));
        });
}

void RunActions::setSystemsHidden(const QStringList& systems, bool areHidden)
{
    changeRuns(tr("Saving"), [systems, areHidden](Study study, const Job& job) {
        for (const QString& system : systems)
            study = setSystemHidden(std::move(study), system, areHidden, job);
        return study;
    });
}

void RunActions::addPublished(const QString& path)
{
    if (!mayChangePublished())
        return;
    m_workspace.storage().change(
        tr("Quoting scores"),
        [path, corpus = m_workspace.study().corpus](std::vector<Warning>& warnings,
                                                    const Job&) -> Storage::Change {
            return [scores = readPublishedScores(path, *corpus, warnings)](
                       Study study, std::vector<Warning>& more, const Job& job) {
                return storePublished(std::move(study), scores, job, more);
            };
        },
        std::bind_front(&RunActions::showPublished, this));
}

void RunActions::removePublished(const QString& source)
{
    if (!mayChangePublished())
        return;
    m_workspace.storage().change(
        tr("Quoting scores"),
        [source](std::vector<Warning>&, const Job&) -> Storage::Change {
            return [source](Study study, std::vector<Warning>&, const Job& job) {
                return deletePublished(std::move(study), source, job);
            };
        },
        std::bind_front(&RunActions::showPublished, this));
}

bool RunActions::mayChangePublished()
{
    const bool isBusy = m_workspace.storage().isChanging();
    if (isBusy)
        m_workspace.announce(tr("Quoted scores cannot be changed until the work in progress has ended."));
    return !isBusy;
}

void RunActions::showPublished(const std::vector<Warning>& warnings)
{
    emit publishedChanged();
    m_workspace.announce(tr("The study has %1 of quoted scores.")
                             .arg(counted(sizeOf(m_workspace.study().published), "%n row", "%n rows")) +
                         (warnings.empty() ? QString() : QString(' ' + warnings[0].message)));
}

} // namespace ductus
