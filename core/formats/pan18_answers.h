#pragma once

#include "core/experiment/run.h"

namespace ductus {

/// A run as the answers-PROBLEM.json of PAN 2018 and 2019. Documents with no answer are left out.
QByteArray pan18Answers(const Corpus& corpus, const Run& run);

} // namespace ductus
