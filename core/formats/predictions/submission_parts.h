#pragma once

#include "core/formats/predictions/submission_table.h"

namespace ductus {

/// The seed in a name such as "bert_seed42", which is taken out of it.
std::optional<Seed> takeSeedFrom(QString& name);

/// The rows of a table that are one run's.
struct TablePart {
    Submission::Part part;
    Records records;
    QString answerColumn; ///< Set where each seed has a column of its own.
};

struct TableParts {
    std::vector<TablePart> parts;
    std::vector<int> columns; ///< Those that tell the parts apart.
};

/// Divides a table by its columns of tasks, genres, splits, settings, systems and seeds. Rows that no task
/// tests are left out, with a warning.
TableParts partsOfTable(const Corpus& corpus, Records records, const ClassSpellings& spellings);

} // namespace ductus
