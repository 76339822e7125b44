#pragma once

#include "core/corpus/revisions.h"
#include "core/formats/readers/format.h"

namespace ductus {

/// What a user adds to a corpus.
struct Addition {
    QStringList paths; ///< Files, folders or archives.
    QString pastedText;
    QString pastedName;
    QString label; ///< For all of them. Without one they are questioned texts.
    /// Takes each label from its source, such as a sender, a column or a folder's name.
    bool keepsLabels = false;
    QMap<QString, QString> attributes; ///< For all of them.
    int sampleWords = 0;               ///< Cuts those that are longer.
    ReadOptions reading;
};

/// Known texts are cut as the corpus's own were. A questioned one stays whole, since cutting drops its end.
inline int usualSampleWords(const Corpus& corpus, bool areLabelled)
{
    return areLabelled ? corpus.reading.sampleWords : 0;
}

/// Reads all that is to be added. Throws Error if any file is bad or has no text.
CorpusEdit editToAdd(const Corpus& corpus, const Addition& addition, std::vector<Warning>& warnings,
                     const Job& job);

/// Puts samples in the place of those `documents` that have more than so many words. Throws Error if none has.
CorpusEdit editToCut(const Corpus& corpus, const Selection& documents, int words, const Job& job);

/// Whether `paths` are single texts or messages, and not a study, a folder or a corpus of many documents.
bool areLooseTexts(const QStringList& paths, const Job& job);

} // namespace ductus
