#pragma once

#include "core/formats/predictions/submission_fit.h"

namespace ductus {

/// Asks where the rows could be joined in another way, or where the answers may really be the gold, and says
/// how they were joined unless that was by their ids. A column of gold beside the answers must agree with the
/// corpus.
void checkJoin(const Corpus& corpus, const Task& task, const Submission& submission, const SubmissionFit& fit,
               std::vector<Warning>& warnings, std::vector<Error>& faults);

} // namespace ductus
