#pragma once

#include "core/corpus/building.h"
#include "core/formats/tables/gold.h"

namespace ductus {

/// Verification problems as a reader finds them.
struct ProblemCollection {
    QString path; ///< Of its folder or file, within the source.
    std::vector<Document> known;
    std::vector<Document> unknown; ///< Their ids are the names of the problems.

    /// `truth` says yes or no of each problem. Throws Error unless it covers them all.
    void join(const Gold& truth, std::vector<Warning>& warnings);
};

/// The class that Y, N, true, false, 1 or 0 stands for. Throws Error for anything else.
QString authorshipFrom(const QString& answer, const Place& place);

/// A task for each collection. Every document must have the attribute `problem`.
Corpus corpusOfProblems(std::vector<ProblemCollection> collections, std::vector<Warning> warnings,
                        const Job& job);

} // namespace ductus
