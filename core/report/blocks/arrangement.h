#pragma once

#include <QMap>
#include <QStringList>

#include <vector>

namespace ductus {

/// How the user wants some named things shown. Each is known by the name that it has in the study, so the
/// choices outlast new numbers.
struct Arrangement {
    QStringList order; ///< Empty to keep their own.
    QStringList hidden;
    QMap<QString, QString> names;
    QMap<QString, QString> colours; ///< As "#rrggbb".

    QString nameOf(const QString& key) const { return names.value(key, key); }
    /// The places of `keys`, hidden ones too. Those that `order` does not know come last, as they are given.
    std::vector<int> placesOf(const QStringList& keys) const;
    QStringList sorted(const QStringList& keys) const;
    void renameKey(const QString& from, const QString& to);

    bool operator==(const Arrangement&) const = default;
};

} // namespace ductus
