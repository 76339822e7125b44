#pragma once

#include "core/corpus/filter.h"
#include "core/study/study.h"

namespace ductus {

/// The corpus's fields and the study's. Predictions are those of the runs that the filter's `system:` and
/// `task:` terms name; with no `system:` term, of `system`, or else of the study's first.
/// The study's corpus must outlive the fields.
Fields studyFields(const Study& study, const Filter& filter, const QString& system = {});

/// The runs whose predictions the filter reads.
Runs runsNamedBy(const Study& study, const Filter& filter, const QString& system = {});

/// See filterCompletions().
QStringList studyCompletions(const Study& study, const QString& typed, const QString& system = {});

/// Throws FilterError.
Filtered filterStudy(const Study& study, const QString& text, const Job& job, const QString& system = {});

} // namespace ductus
