#pragma once

#include "core/corpus/building.h"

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
};

/// Whether joinGold() would succeed.
bool goldFits(const Gold& gold, const std::vector<Document*>& documents);

/// Labels every one of `documents`, by id or, with a warning, by position if the gold numbers its rows.
/// Throws Error if it fits neither way or contradicts a label that a document has.
void joinGold(const Gold& gold, const std::vector<Document*>& documents, const QString& target,
              std::vector<Warning>& warnings);

/// "training" or "test", as a file's name says or else the nearest of its folders; empty if none does.
QString setNamedByPath(const QString& relativePath);

/// Gives values of `attributeName` that differ only in letter case their commonest spelling, with a warning.
void unifyLetterCase(std::vector<Document>& documents, const QString& attributeName,
                     std::vector<Warning>& warnings);

} // namespace ductus
