#pragma once

#include "core/corpus/building.h"

namespace ductus {

/// Which column or attribute plays each part. What is empty is recognised by its name.
struct Roles {
    QString text;
    QString target;
    QString genre;
    QString split;
    QString id;
    QStringList keptLabels; ///< Classes, though they would be read as no label or as several.
    QString oneVsRest;      ///< The one label to tell from all others.

    bool operator==(const Roles&) const = default;
};

/// As the id, the genre or the split: do without one.
inline const QString noRole = QStringLiteral("none");

/// The headings that are recognised for each part, the likeliest first.
namespace known_headings {
inline const QStringList id{"id", "doc_id", "document_id", "text_id", "tweet_id"};
inline const QStringList text{"text",   "body",     "content", "full_text", "tweet", "message",
                              "review", "sentence", "post",    "comment",   "testo"};
inline const QStringList target{"label",     "target",    "class",    "gender", "sex",    "author",
                                "author_id", "sentiment", "category", "topic",  "labels", "etichetta",
                                "classe",    "sesso",     "autore",   "folder"};
inline const QStringList genre{"genre"};
inline const QStringList split{"split", "set", "subset", "partition"};
inline const QStringList language{"language", "lang"};
} // namespace known_headings

/// A heading as an attribute: in lower case, with no spaces, and after "doc_" if Ductus uses the name itself.
QString attributeNameFor(const QString& heading);

/// The columns that play the parts: those of `chosen`, and the likeliest for the rest. A part that no column
/// plays is empty. Throws Error if a chosen column is missing or is chosen twice.
Roles rolesAmong(const QStringList& columns, const Roles& chosen, const Place& place,
                 std::vector<Warning>& warnings);

/// The column of `columns` that `name` means, whatever its case and spacing; empty if there is none.
QString columnMeantBy(const QString& name, const QStringList& columns);

/// The columns that have one of the `usual` names, the likeliest first.
QStringList columnsNamed(const QStringList& usual, const QStringList& columns);

/// Says which of several `candidates` was taken for a part.
void warnOfRivalColumns(const QStringList& candidates, ReadingOption part, const Place& place,
                        std::vector<Warning>& warnings);

} // namespace ductus
