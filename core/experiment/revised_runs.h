#pragma once

#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

namespace ductus {

/// Puts its classes in the order of their new `names`. It loses its models, which know the old ones, and after
/// a merge its scores too.
void renameClassesOf(Run& run, const QStringList& names);

/// Whether the corpus has been edited since the run was made, or the edits that it saw were undone.
bool isOfAnotherRevision(const Corpus& corpus, const Run& run);

/// Whether those edits only added questioned texts, which change nothing that it learned or scored.
bool differsOnlyInQuestionedTexts(const Corpus& corpus, const Run& run);

/// Whether such edits bear on what it learned, scored or had to predict.
bool isTouchedByEdits(const Corpus& corpus, const Run& run);

/// The run in the terms of this revision: its classes have their present names, and it is without the documents
/// that have been excluded or have lost their label. `run` itself if none of that changes it.
RunPtr fittedToRevision(const Corpus& corpus, const RunPtr& run);

/// Whether a fitted run still has its task, and documents to show.
bool hasPlaceIn(const Corpus& corpus, const Run& run);

/// What retrain() would make again: current runs, and those that an edit has left without documents.
Runs runsToRetrain(const Corpus& corpus, const Runs& runs, const Runs& older);

/// Makes each run of another revision again, with its recipe and all its seeds, and has its system predict the
/// unlabelled documents that edits have brought. Imported runs get a warning.
Runs retrain(const Corpus& corpus, const Runs& runs, const Runs& older, std::vector<Warning>& warnings,
             const Job& job);

/// The names that the run's classes have in this revision of the corpus, in their order.
QStringList presentNamesOf(const Corpus& corpus, const Run& run);

} // namespace ductus
