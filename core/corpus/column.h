#pragma once

#include "core/base/job.h"
#include "core/corpus/selection.h"

#include <QStringList>

namespace ductus {

/// One named attribute of every document, each distinct value stored once.
struct Column {
    static constexpr int missing = -1;

    QString name;
    QStringList values;     ///< Distinct, in natural order.
    std::vector<int> codes; ///< Per document: an index into `values`, or `missing`.

    /// From one value per document; an empty one is missing.
    static Column fromValues(const QString& name, const QStringList& perDocument, const Job& job);

    bool has(int document) const { return codes[document] != missing; }
    /// Empty if missing.
    QString valueOf(int document) const { return values.value(codes[document]); }
    /// The documents that have each value, in the order of `values`.
    std::vector<Selection> split(const Selection& documents) const;
    /// The values that occur among `documents`, in the order of `values`.
    QStringList valuesIn(const Selection& documents) const;
};

} // namespace ductus
