#pragma once

#include "core/corpus/selection.h"

#include <QMap>
#include <QStringList>

namespace ductus {

/// One step of annotation, which can be undone.
struct Edit {
    enum Kind : std::uint8_t { Tag, Untag, SetNote, SaveFilter, SetPaperEntry };

    Kind kind = Tag;
    QString name;        ///< Of the tag, filter or entry.
    Selection documents; ///< Just one for a note.
    QString text;        ///< The note, filter or entry; an empty one is removed.
};

/// What the user has added to a corpus, which itself never changes. Copies are cheap.
struct Annotations {
    QStringList tags; ///< In order of first use, which gives each its number key.
    QMap<QString, Selection> tagged;
    QMap<int, QString> notes;
    QMap<QString, QString> filters;
    QMap<QString, QString> paper; ///< In stored form: pins and their style (pins.h), and blind readings.

    QStringList tagsOf(int document) const;
    /// What was typed as a tag, spelled like the tag in use that differs from it only in case or spacing.
    QString tagNamed(const QString& typed) const;
    /// The tags in a list separated by commas, each once.
    QStringList tagsNamed(const QString& typed) const;
    /// The edits that leave `document` with just these tags.
    std::vector<Edit> editsToRetag(int document, const QStringList& wanted) const;
    /// Returns the edit that undoes it.
    Edit apply(const Edit& edit);

    bool operator==(const Annotations&) const = default;
};

} // namespace ductus
