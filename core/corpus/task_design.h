#pragma once

#include "core/corpus/corpus.h"

namespace ductus {

/// The documents that have a class.
Selection labelled(const Corpus& corpus, const Selection& documents);

/// `in-GENRE` and `cross-GENRE` for each tested genre, where there is something to train on.
std::vector<Task> genreTasks(const Corpus& corpus, const Selection& training, const Selection& test);

/// Gives a corpus that has no task the task `cv`: up to five folds of its labelled documents, each class
/// spread evenly over them. The folds are fixed, so that runs with different seeds can be compared.
void addCrossValidationIfNoTask(Corpus& corpus);

} // namespace ductus
