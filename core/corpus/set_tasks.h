#pragma once

#include "core/corpus/corpus.h"

namespace ductus {

enum class SetKind : std::uint8_t { Other, Training, Validation, Test };

/// What the words of a name say: "dev.csv" is validation, and "LargeTest" and "secondary_set" are test.
SetKind kindOfSet(const QString& name);

/// "training", "validation" or "test"; empty for any other.
QString nameOf(SetKind kind);

/// What a corpus's tasks are made from, where its format lays down none.
struct TaskBasis {
    bool sets = true;
    bool genres = false;
    Selection leftOutOfFolds;
};

/// Genres give `in-` and `cross-` tasks, and sets alone a task for each tested set. Without sets to train and
/// test on, tasks are cross-validated, and the task `unlabelled` predicts the documents that have no class.
/// Documents that no task can use get a warning at `place`.
void addTasksFrom(const TaskBasis& basis, Corpus& corpus, const Place& place);

} // namespace ductus
