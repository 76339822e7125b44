#pragma once

#include "core/formats/predictions/submission_placing.h"

namespace ductus {

/// How the file meets the test set of `task`, which must be among its fits.
const SubmissionFit& fitFor(const SubmittedFile& file, const QString& task);

/// Chooses the task of one file and makes its run, whatever other files and the study hold. It finds all of the
/// file's faults, so it goes on with the nearest task where none fits.
void placeFile(Placement& placement, const Corpus& corpus, const SubmittedFile& file,
               const PlacingChoice& choice);

} // namespace ductus
