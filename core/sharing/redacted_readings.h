#pragma once

#include "core/sharing/redactor.h"
#include "core/study/study.h"

namespace ductus {

/// The blind samples and readings of a study, for its redacted copy.
class ReadingRedaction {
public:
    /// Gives the readers pseudonyms, which `redactor` writes in notes and pins from then on.
    ReadingRedaction(const Study& study, Redactor& redactor);

    void addTo(Annotations& copy) const;

private:
    const Study& m_study;
    Redactor& m_redactor;
    QHash<QString, QString> m_pseudonyms; ///< By the name in lower case.
};

} // namespace ductus
