#include "core/formats/layers/document_names.h"

#include "core/corpus/contact_mask.h"
#include "core/formats/tables/records.h"

namespace ductus {

DocumentNames::DocumentNames(const Corpus& corpus, const Selection& preferred, const Job& job)
    : m_preferred(preferred)
{
    const ContactMask mask(corpus);
    for (int document = 0; document < corpus.size(); ++document) {
        job.throwIfCancelled();
        const QString key = corpus.key(document);
        for (const QString& name :
             {key, mask.id(key, document), corpus.ids[document], mask.id(corpus.ids[document], document)}) {
            if (Selection& named = m_documents[name]; named.empty() || named.back() != document)
                named.push_back(document);
        }
    }
}

Selection DocumentNames::find(const QString& name) const
{
    const Selection all = m_documents.value(m_documents.contains(name) ? name : idIn(name));
    const Selection preferred =
        where(all, [&](int document) { return positionIn(m_preferred, document) >= 0; });
    return preferred.empty() ? all : preferred;
}

} // namespace ductus
