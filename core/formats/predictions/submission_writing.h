#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

enum class SubmissionFormat : std::uint8_t {
    ByTask, ///< GxG for the two genre settings, answer files for PAN 2018 and 2019, else PAN 2011.
    Gxg,
    Pan11,
};

/// Writes each run into `folder` in an official format, and returns the paths. Throws Error, before it writes
/// any, if two would have the same name.
QStringList writeSubmissions(const Corpus& corpus, const Runs& runs, const QString& folder,
                             SubmissionFormat format = SubmissionFormat::ByTask);

} // namespace ductus
