#pragma once

#include "core/experiment/run.h"
#include "core/formats/predictions/submission_fit.h"

namespace ductus {

/// The submission as a run on `task`, from the rows that `fit` joins. It adds to `faults` each label that the
/// task does not have, and each document that is given two different answers.
Run submittedRun(const Corpus& corpus, const Task& task, const Submission& submission, const SubmissionFit& fit,
                 std::vector<Warning>& warnings, std::vector<Error>& faults);

} // namespace ductus
