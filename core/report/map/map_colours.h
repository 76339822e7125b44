#pragma once

#include "core/report/blocks/figure.h"

namespace ductus {

// Beside the names of attributes, what a map can be coloured by.
inline const QString byClass = QStringLiteral("class");
inline const QString byErrors = QStringLiteral("errors");

/// Documents divided into series.
struct Colouring {
    QString name; ///< The attribute's, or `byErrors`.
    std::vector<Series> series;
    std::vector<Link> members; ///< For each series.
};

/// Throws Error, naming the nearest, if there is no such attribute.
Colouring colouringBy(const Corpus& corpus, const Selection& documents, const QString& attribute);

/// Only the documents that the runs test, which are one system's. Throws Error if that leaves none.
Colouring colouringByErrors(const Corpus& corpus, const Selection& documents, const Runs& runs);

/// Its id, after its class unless the id has that.
QString documentLabel(const Corpus& corpus, int document);

} // namespace ductus
