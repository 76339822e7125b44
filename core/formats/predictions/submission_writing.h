#pragma once

#include "core/base/output.h"
#include "core/corpus/contact_mask.h"
#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

enum class SubmissionFormat : std::uint8_t {
    ByTask, ///< GxG for the two genre settings, answer files for PAN 2018 and 2019, else PAN 2011.
    Gxg,
    Pan11,
};

/// Each run in an official format. Throws Error if two would have the same name.
OutputFiles submissionFiles(const Corpus& corpus, const Runs& runs, const ContactMask& mask,
                            SubmissionFormat format = SubmissionFormat::ByTask);

} // namespace ductus
