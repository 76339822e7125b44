#pragma once

#include "core/analysis/explain/shift.h"
#include "core/experiment/recipe.h"
#include "core/experiment/result.h"

namespace ductus {

/// One change to a system that may mend what a diagnosis found.
struct Remedy {
    QString name;         ///< Stable, for `--remedy` and JSON.
    LocalizedText title;  ///< What to do.
    LocalizedText reason; ///< What was found.
    QString suffix;       ///< Of the new system's name, which is the same in every language.
    Options training;
    Omissions omissions; ///< Added to the recipe's own.

    bool isTransductive() const { return training.value("recentre").toBool(); }
};

/// Those that fit the run and would change it. `shift` is that of the class `label`, or null.
std::vector<Remedy> remediesFor(const Corpus& corpus, const Result& result, int label, const Shift* shift,
                                const Job& job);

/// The name of the system that `remedy` makes of the one behind `run`.
QString remediedSystem(const Run& run, const Remedy& remedy);

/// A copy of the system behind `run` that differs in `remedy` alone: on its task and, of genre tasks, on the
/// others of that setting, each with the same seeds. An imported system can only be re-centred, which needs no
/// training.
Runs applyRemedy(const Corpus& corpus, const Runs& runs, const Runs& older, const Run& run,
                 const Remedy& remedy, const Job& job);

} // namespace ductus
