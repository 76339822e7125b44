#pragma once

#include "core/corpus/corpus.h"

namespace ductus {

/// The tasks of `original` as they are in `revised`, whose classes and groups are set. No test set that the
/// corpus gave gains a document, and folds change only for new labelled documents. `roots` has, for each added
/// document, the one that it was cut from, or itself.
std::vector<Task> revisedTasks(const Corpus& revised, const Corpus& original, const std::vector<int>& roots);

} // namespace ductus
