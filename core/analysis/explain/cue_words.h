#pragma once

#include "core/base/job.h"
#include "core/corpus/corpus.h"
#include "core/experiment/run.h"

#include <QString>

#include <vector>

namespace ductus {

/// A word's mean part of a class's score in that class's training documents, less that in the others'.
struct CueWord {
    QString word;
    double value = 0;
    bool countsByAbsence = false; ///< It mainly lowers the score of the others' documents.
    Selection documents;          ///< Those that have it: the others' if it counts by absence.
};

/// The words that most set a class apart for the run's first model, from a sample of a large training set.
/// Unlike weights, they compare across feature families. Empty unless the run has exact evidence.
std::vector<CueWord> cueWordsOf(const Corpus& corpus, const Run& run, const QString& label, const Job& job);

} // namespace ductus
