#pragma once

#include "core/experiment/result.h"

namespace ductus {

/// The documents behind a number: what a click on a cell, mark or row opens.
struct Link {
    QString caption; ///< What they are, as in "cross-journalism · F taken for M".
    Selection documents;
    QString system; ///< With `task`, the run whose predictions to show beside them.
    QString task;

    bool isSet() const { return !caption.isEmpty(); }
};

/// Documents of a run, captioned with its task and `what`.
inline Link linkTo(const Result& result, const QString& what, Selection documents)
{
    return {result.task().name + " · " + what, std::move(documents), result.run->system, result.task().name};
}

} // namespace ductus
