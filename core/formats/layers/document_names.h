#pragma once

#include "core/corpus/corpus.h"

#include <QHash>

namespace ductus {

/// Finds documents by what other programs call them: their keys, as they are or as exports mask them, or their
/// ids.
class DocumentNames {
public:
    /// Where a name fits several documents, those among `preferred` come first and alone.
    DocumentNames(const Corpus& corpus, const Selection& preferred, const Job& job);

    Selection find(const QString& name) const;

private:
    const Selection& m_preferred;
    QHash<QString, Selection> m_documents;
};

} // namespace ductus
