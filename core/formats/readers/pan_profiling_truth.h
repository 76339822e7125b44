#pragma once

#include "core/formats/readers/format.h"

namespace ductus {

struct ProfileTruth {
    QString id;
    QMap<QString, QString> attributes;
    int line = 0;
};

/// Whether the file has lines such as "ID:::F:::25-34".
bool holdsProfileTruth(const SourceFile& file);

/// The files have no header and each year has other columns, so those are named by their values.
std::vector<ProfileTruth> parseProfileTruth(const SourceFile& file, const QString& encoding);

/// Whether a value is PAN's mark for an unknown one, as "XX-XX" is.
bool isWithheldTrait(const QString& value);

} // namespace ductus
