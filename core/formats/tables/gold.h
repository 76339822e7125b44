#pragma once

#include "core/formats/source/source_file.h"
#include "core/formats/tables/roles.h"

namespace ductus {

struct GoldRow {
    QString id;
    QString label;
    int line = 0;
};

/// The true labels of one test set.
struct Gold {
    QString path;
    std::vector<GoldRow> rows;
    bool isPositional = false; ///< It has no ids.
};

/// Whether "gold" or "truth" is in the file's path. Nothing else tells gold from a submission.
bool isNamedAsGold(const SourceFile& file);

/// Whether the start of a file has one short label on each line, and some of them more than once.
bool holdsOneLabelALine(const QString& head);

struct GoldColumns {
    QString target;
    QString id; ///< The heading of the documents' ids, if it is not a usual one.
};

/// A table with a header that names the id, or else lines of an id and a label, or of a label alone.
Gold parseGold(const QString& path, const QString& text, const GoldColumns& columns,
               std::vector<Warning>& warnings);

/// Whether joinGold() would succeed.
bool goldFits(const Gold& gold, const std::vector<Document*>& documents);

/// Labels every one of `documents`, by id or, with a warning, by position if the gold numbers its rows.
/// Throws Error if it fits neither way or contradicts a label that a document has.
void joinGold(const Gold& gold, const std::vector<Document*>& documents, const QString& target,
              std::vector<Warning>& warnings);

/// "training" or "test", as a file's name says or else the nearest of its folders; empty if none does.
QString setNamedByPath(const QString& relativePath);

} // namespace ductus
