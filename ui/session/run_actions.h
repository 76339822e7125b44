#pragma once

#include "core/base/error.h"
#include "core/experiment/run.h"

#include <QObject>

namespace ductus {

class Workspace;

/// Trains, imports, restores and deletes the open study's runs, and changes its published scores. One of these
/// happens at a time.
class RunActions : public QObject {
    Q_OBJECT
public:
    explicit RunActions(Workspace& workspace) : m_workspace(workspace) {}

    void train(const Recipe& recipe = builtInRecipe("default"), const QStringList& tasks = {},
               Seed seed = defaultSeed);
    /// Makes current runs that were made elsewhere or earlier, and passes on what there is to say about them.
    void addRuns(const Runs& runs, const std::vector<Warning>& warnings);
    void removeRuns(const Runs& runs);

    /// Reads published scores into the study.
    void addPublished(const QString& path);
    void removePublished(const QString& source);

signals:
    void runsChanged();
    void publishedChanged();

private:
    using MakeRuns = std::function<Runs(std::vector<Warning>&, const Job&)>;

    void gainRuns(const QString& title, const QString& system, const MakeRuns& make);
    /// Says so if other work is in progress.
    bool mayChangePublished();
    void showPublished(const std::vector<Warning>& warnings);

    Workspace& m_workspace;
};

} // namespace ductus
