#pragma once

#include "tests/support/temp_folder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ductus {

/// What the program left behind.
struct Finished {
    int status = -1; ///< -1 if it crashed, hung or did not start.
    QString out;
    QString err;

    /// Throws if standard output is anything but one JSON object.
    QJsonObject json() const;
};

/// Runs the real program in `folder`, with no display and with settings of its own.
Finished runDuctus(const TempFolder& folder, const QStringList& arguments);

/// The value of `key` in each object of an array, as text.
QStringList eachOf(const QJsonValue& array, const QString& key);

} // namespace ductus
