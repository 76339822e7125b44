#pragma once

#include "core/experiment/runner.h"

namespace ductus {

// What some families take in beside the training documents.

/// Reads the files that the trials' families name, each once, into their choices. Throws Error if one is
/// unsound.
void readFamilyFiles(const Corpus& corpus, std::vector<Trial>& trials, const Job& job);

/// The documents whose text the family learns from: the fold's training documents, and any that its option
/// `trained_on` adds.
Selection textsToLearnFrom(const FamilyChoice& choice, const Corpus& corpus, const Task& task,
                           const Fold& fold);

} // namespace ductus
