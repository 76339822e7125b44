#pragma once

#include "core/corpus/annotations.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {

// The entries of Annotations::paper are JSON objects. A pin has several, so that an edit does not rewrite its
// numbers.

inline const QString pinPrefix = QStringLiteral("pin/");
inline const QString blockPrefix = QStringLiteral("block/");

inline QString entryText(const QJsonObject& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

inline QJsonObject paperEntry(const Annotations& annotations, const QString& name)
{
    return QJsonDocument::fromJson(annotations.paper.value(name).toUtf8()).object();
}

/// Keys that this version does not know are kept.
inline Edit changingEntry(const Annotations& annotations, const QString& name, const QJsonObject& changes)
{
    QJsonObject entry = paperEntry(annotations, name);
    for (const QString& key : changes.keys())
        entry[key] = changes[key];
    return {Edit::SetPaperEntry, name, {}, entryText(entry)};
}

} // namespace ductus
