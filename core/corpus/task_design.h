#pragma once

#include "core/corpus/corpus.h"

namespace ductus {

/// The documents that have a class.
Selection labelled(const Corpus& corpus, const Selection& documents);

/// `in-GENRE` and `cross-GENRE` for each tested genre, where there is something to train on. An in-genre task
/// has the other genres as its background.
std::vector<Task> genreTasks(const Corpus& corpus, const Selection& training, const Selection& test);

/// Those of `documents` that may be trained on while `others` are tested.
Selection unrelatedTo(const Corpus& corpus, const Selection& documents, const Selection& others);

/// Whether the corpus's own sets divide the task's training documents from its tested ones.
bool hasGivenSplit(const Corpus& corpus, const Task& task);

/// The task with no group on both sides of a fold. A split that is given is never changed. It has no fold if
/// its tested documents are one group.
Task withGroupsApart(const Corpus& corpus, Task task);

/// Up to five folds of `documents`, which have a `target`, with each class spread evenly over them and each
/// group in one. They are fixed, so that runs with different seeds can be compared. There are none for a single
/// group.
std::vector<Fold> crossValidationFolds(const Corpus& corpus, const Column& target, const Selection& documents);

/// Gives a corpus that has no task the task `cv`, over its labelled documents.
void addCrossValidationIfNoTask(Corpus& corpus, const Selection& leftOut = {});

/// The corpus with tasks that score no test document, for choosing among recipes. An in-genre task or a plain
/// split is cross-validated on its training documents, a cross-genre task is scored on its genre's training
/// documents, and a task that has a validation set gives way to the task that tests that set. A genre's task is
/// scored on its own validation documents, if it has any.
Corpus developmentCorpus(Corpus corpus);

} // namespace ductus
