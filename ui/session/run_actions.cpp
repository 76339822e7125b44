#include "ui/session/run_actions.h"

#include "core/base/wording.h"
#include "core/experiment/runner.h"
#include "core/formats/predictions/published_scores.h"
#include "ui/session/workspace.h"

namespace ductus {

void RunActions::train(const Recipe& recipe, const QStringList& tasks, Seed seed)
{
    gainRuns(tr("Training"), recipe.system(),
             [corpus = m_workspace.study().corpus, recipe, tasks, seed](std::vector<Warning>& warnings,
                                                                        const Job& job) {
                 return runTrials(
                     *corpus, chooseTrials(*corpus, {recipe}, chooseTasks(*corpus, tasks, warnings), warnings),
                     {seed}, job);
             });
}

void RunActions::addRuns(const Runs& runs, const std::vector<Warning>& warnings)
{
    gainRuns(tr("Importing"), systemsOf(runs).value(0),
             [runs, warnings](std::vector<Warning>& said, const Job&) {
                 said = warnings;
                 return runs;
             });
}

void RunActions::gainRuns(const QString& title, const QString& system, const MakeRuns& make)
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
        [this, system](const std::vector<Warning>&) {
            m_workspace.focus().followRuns(system, true);
            emit runsChanged();
        });
}

void RunActions::removeRuns(const Runs& runs)
{
    if (m_workspace.storage().isChanging())
        return;
    m_workspace.storage().change(
        tr("Deleting runs"),
        [runs](std::vector<Warning>&, const Job&) -> Storage::Change {
            return [runs](Study study, std::vector<Warning>&, const Job& job) {
                return deleteRuns(std::move(study), runs, job);
            };
        },
        [this](const std::vector<Warning>&) {
            const QStringList systems = systemsOf(m_workspace.study().runs);
            const QString chosen = m_workspace.focus().system();
            m_workspace.focus().followRuns(systems.contains(chosen) ? chosen : systems.value(0), true);
            emit runsChanged();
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
