#pragma once

#include "core/base/error.h"
#include "core/experiment/run.h"

#include <QObject>

namespace ductus {

class Workspace;
struct Remedy;
struct Study;

/// Trains, imports, renames, hides, restores and deletes the open study's runs, and changes its published
/// scores. One of these happens at a time.
class RunActions : public QObject {
    Q_OBJECT
public:
    explicit RunActions(Workspace& workspace) : m_workspace(workspace) {}

    void train(const Recipe& recipe = builtInRecipe("default"), const QStringList& tasks = {},
               Seed seed = defaultSeed, int seeds = 1);
    /// Trains the runs of an earlier revision again.
    void retrain();
    /// Makes a copy of the system behind `run` with the remedy, and then asks for their comparison.
    void tryRemedy(const RunPtr& run, const Remedy& remedy);
    /// Makes current runs that were made elsewhere or earlier, and passes on what there is to say about them.
    void addRuns(const Runs& runs, const std::vector<Warning>& warnings);
    void removeRuns(const Runs& runs);
    void renameSystem(const QString& system, const QString& name);
    void setSystemsHidden(const QStringList& systems, bool areHidden);

    /// Reads published scores into the study.
    void addPublished(const QString& path);
    void removePublished(const QString& source);

signals:
    void runsChanged();
    void publishedChanged();
    /// The chosen system is a copy of `before` with a remedy.
    void remedied(const QString& before);

private:
    using MakeRuns = std::function<Runs(std::vector<Warning>&, const Job&)>;

    void gainRuns(const QString& title, const QString& system, const MakeRuns& make,
                  const std::function<void()>& then = {});
    /// Afterwards the chosen system stays chosen if it is still there, and else gives way to a new one or the
    /// first.
    void changeRuns(const QString& title, const std::function<Study(Study, const Job&)>& change,
                    const std::function<void()>& then = {});
    /// Says so if other work is in progress.
    bool mayChangePublished();
    void showPublished(const std::vector<Warning>& warnings);

    Workspace& m_workspace;
};

} // namespace ductus
