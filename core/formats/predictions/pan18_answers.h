#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

/// A run as the answers-PROBLEM.json of PAN 2018 and 2019. Documents with no answer are left out.
QByteArray pan18Answers(const Corpus& corpus, const Run& run);

/// Writes FOLDER/answers-PROBLEM.json for each run, under FOLDER/SYSTEM if there are several systems, and
/// returns the paths.
QStringList writePan18Answers(const Corpus& corpus, const Runs& runs, const QString& folder);

} // namespace ductus
