#pragma once

#include "core/formats/predictions/submission_table.h"

namespace ductus {

/// The part that each column of a table of predictions plays; -1 where none does.
struct SubmittedColumns {
    int id = -1;
    int answer = -1;
    int score = -1;
    int gold = -1;
    int text = -1;
    int spans = -1;
    int explained = -1;
    std::vector<int> classScores;
    QStringList scoredClasses; ///< One for each of `classScores`, as the file writes it.
    std::vector<int> otherAnswers;
    std::vector<int> unread;
};

/// The headings or, without a header, numbers from 1.
QStringList columnTitles(const Records& records);

/// Whether nearly all of a column's cells are classes, or numbers that could stand for them.
bool holdsAnswers(const Records& records, int column, const ClassSpellings& spellings);

/// Headings decide where they can, and else what the columns hold. The `taken` ones have other uses. Throws
/// Error if a chosen column is missing.
SubmittedColumns submittedColumns(const Corpus& corpus, const Records& records, const ClassSpellings& spellings,
                                  const SubmissionOptions& options, const std::vector<int>& taken);

} // namespace ductus
