#pragma once

#include "core/analysis/ranking/measures.h"
#include "core/base/registry.h"

#include <optional>

namespace ductus {

/// Two systems on the tasks that both have, with gold.
struct SystemComparison {
    struct Side {
        Estimate estimate;
        SeedMean seeds;
        RunPtr run; ///< Null in a mean.
    };

    /// One task, or the mean of several.
    struct Row {
        QString name; ///< The task's; for a mean, "in-genre", "cross-genre" or "all".
        QStringList tasks;
        Side before;
        Side after;
        Estimate difference;  ///< After minus before.
        double p = undefined; ///< With Holm's correction among the tasks, or among the means.
        Selection documents;
        Selection fixed; ///< Wrong before and right after, each in most seeds.
        Selection broken;

        bool isMean() const { return !before.run; }
        bool isSignificant() const;
    };

    QString before;
    QString after;
    ScoreMeasure measure = ScoreMeasure::Accuracy;
    std::vector<Row> tasks;
    std::vector<Row> means;
    QStringList unpaired; ///< Tasks that just one has, or that have no gold.
    Results results;      ///< Of the current runs: for each task the one before, then the one after.

    QStringList taskNames() const { return namesOf(tasks); }
    /// The means, or else the tasks that no mean covers.
    std::vector<Row> summary() const;
};

/// `older` may hold other seeds of `runs`.
SystemComparison compareSystems(const Corpus& corpus, const Runs& runs, const Runs& older,
                                const QString& before, const QString& after, ScoreMeasure measure,
                                const Job& job);

/// How many different systems, versions and hidden runs have been scored on any one of `tasks`. Seeds count
/// once.
int variantsScored(const Runs& runs, const Runs& older, const QStringList& tasks);

/// The two systems' recipes, trained again on the development tasks that stand for the tasks that both have.
/// They keep no models. Empty for a task that is its own development task, and where a system was imported.
Runs developmentRuns(const Corpus& corpus, const Runs& runs, const QString& before, const QString& after,
                     const Job& job);

/// A comparison on the test sets with all that should be read before it.
struct BeforeAndAfter {
    SystemComparison test;
    std::optional<SystemComparison> development; ///< Set if it was asked for, though it may have no tasks.
    int variants = 0;
};

/// `development` comes from developmentRuns().
BeforeAndAfter beforeAndAfter(const Corpus& corpus, const Runs& runs, const Runs& older,
                              const std::optional<Runs>& development, const QString& before,
                              const QString& after, ScoreMeasure measure, const Job& job);

} // namespace ductus
