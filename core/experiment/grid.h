#pragma once

#include "core/experiment/result.h"
#include "core/experiment/runner.h"
#include "core/experiment/sweep.h"

namespace ductus {

/// Many recipes on the same tasks: each family with each learner, one recipe less each of its families, or one
/// recipe with each of several values of an option.
struct Grid {
    /// Tasks of one kind, whose scores can be averaged.
    struct Group {
        QString name; ///< In English, for ids and JSON.
        std::vector<Task> tasks;

        TaskKind kind() const { return tasks[0].kind; }
        QString title() const;
    };
    /// One recipe on one group.
    struct Entry {
        int group = 0;
        QString family; ///< In an ablation the one left out, or empty for the whole recipe.
        Recipe recipe;
        QString whyNot;  ///< Why there are no results.
        Results results; ///< One for each of the group's tasks. Their runs have no models.
        QString value;   ///< Of the option that is swept.

        const QString& learner() const { return recipe.learner.learner->name; }
    };

    QString ablated; ///< The system of an ablation; empty in a grid of families and learners.
    QString swept;   ///< The system of a sweep, or empty.
    QString sweptOption;
    bool usesTestSets = false;
    std::vector<Group> groups;
    std::vector<Entry> entries; ///< By group, then by family, then by learner.

    bool isAblation() const { return !ablated.isEmpty(); }
    bool isSweep() const { return !swept.isEmpty(); }
};

struct GridRequest {
    QStringList families;          ///< Empty for defaultGridFamilies().
    QStringList learners;          ///< Empty for defaultGridLearners().
    std::optional<Recipe> ablated; ///< Takes the place of both.
    std::optional<Sweep> sweep;    ///< Likewise.
    QStringList tasks;             ///< Globs; empty for all.
    bool isDevelopment = false;    ///< Whether the corpus came from developmentCorpus().
    Seed seed = defaultSeed;
};

// A few that are quick and unlike each other.
QStringList defaultGridFamilies();
QStringList defaultGridLearners();

/// Counts each family once and keeps no model. What cannot run gets a `whyNot` and stops nothing else. Throws
/// Error for an unknown name, or if no task has gold.
Grid runGrid(const Corpus& corpus, const GridRequest& request, std::vector<Warning>& warnings, const Job& job);

} // namespace ductus
