#pragma once

#include "core/experiment/run.h"
#include "core/formats/predictions/submission_fit.h"

namespace ductus {

/// The submission as a run on `task`, which `fit` must fit. Throws Error at a label that the task does not
/// have, and at a document that is given two different answers.
Run submittedRun(const Corpus& corpus, const Task& task, const Submission& submission, const SubmissionFit& fit,
                 std::vector<Warning>& warnings);

} // namespace ductus
