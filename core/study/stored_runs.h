#pragma once

#include "core/experiment/run.h"
#include "core/study/stored_corpus.h"

namespace ductus {

/// Stores runs and their models after all earlier ones. One that the study has already only moves there.
void writeRuns(const Database& database, const Corpus& corpus, const Runs& runs, const Job& job);

/// Gives each of `before` the names and the visibility of its counterpart in `after`, and leaves it in its
/// place.
void relabelRuns(const Database& database, const Corpus& corpus, const Runs& before, const Runs& after);

/// Removes the runs, and the models that no other run uses.
void eraseRuns(const Database& database, const Corpus& corpus, const Runs& runs);

/// All of them, the oldest first. Models stay in the file until they are asked for.
Runs loadRuns(const StudyFilePtr& file, const Database& database, const Corpus& corpus);

} // namespace ductus
