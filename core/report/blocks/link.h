#pragma once

#include "core/experiment/result.h"
#include "core/text/pattern.h"

namespace ductus {

/// The documents behind a number: what a click on a cell, mark or row opens.
struct Link {
    QString caption; ///< What they are, as in "cross-journalism · F taken for M".
    Selection documents;
    QString system; ///< With `task`, the run whose predictions to show beside them.
    QString task;

    std::vector<Pattern> marked; ///< To be found in their text.
    int focus = 0;               ///< The offset in the first document's text to start reading at.
    QString label;               ///< The class whose evidence matters, if not the predicted one.
    QString measure; ///< With `measures`, a number for each document to rank them by, largest first.
    std::vector<double> measures;
    QString detail; ///< The part of its figure or table that opens up to show more.
    RunPtr run;     ///< Predictions to show that are in no study, in place of those of `system` and `task`.
    Language language = currentLanguage(); ///< Of the caption.
    bool isSmallestFirst = false;          ///< Its measures are distances or ranks.

    bool isSet() const { return !caption.isEmpty(); }

    /// Its own run, or else the one of `runs` that it names; null if there is none.
    RunPtr runAmong(const Runs& runs) const { return run ? run : findRun(runs, system, task); }
    /// What a reader needs of it: the run, and what to mark.
    Link withoutDocuments() const
    {
        return {.system = system, .task = task, .marked = marked, .label = label, .run = run};
    }
    /// The documents by their measures, if they have any.
    std::vector<int> ranked() const
    {
        std::vector<int> order = descendingOrder(sizeOf(documents), [&](int position) {
            return measures.empty() ? 0 : (isSmallestFirst ? -1 : 1) * measures[position];
        });
        for (int& position : order)
            position = documents[position];
        return order;
    }
};

/// Documents of a run, captioned with its task and `what`.
inline Link linkTo(const Result& result, const QString& what, Selection documents)
{
    return {result.task().name + " · " + what, std::move(documents), result.run->system, result.task().name};
}

Link allTestedLink(const Result& result);
/// The test documents that were given a class, those that truly have it, and both together.
Link predictedLink(const Result& result, int label);
Link trulyLink(const Result& result, int label);
Link trulyOrPredictedLink(const Result& result, int label);

} // namespace ductus
