#pragma once

#include "core/base/output.h"
#include "core/corpus/contact_mask.h"
#include "core/experiment/run.h"
#include "core/formats/tables/records.h"

namespace ductus {

// The answers to PAN's verification problems: "EN001 0.73" on each line or, for pairs, {"id": …, "value":
// 0.73}.

/// Gives such a table the columns id, predicted and score. Any other comes back as it is. Throws Error if a
/// score that decides lies outside 0 to 1.
Records withProblemAnswers(Records records);

/// Each run as answers.txt or answers.jsonl.
OutputFiles problemAnswerFiles(const Corpus& corpus, const Runs& runs, const ContactMask& mask);

} // namespace ductus
