#pragma once

#include "core/base/output.h"
#include "core/corpus/contact_mask.h"
#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

/// Each run as the answers-PROBLEM.json of PAN 2018 and 2019. Documents with no answer are left out.
OutputFiles pan18AnswerFiles(const Corpus& corpus, const Runs& runs, const ContactMask& mask);

} // namespace ductus
