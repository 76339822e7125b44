#pragma once

#include "core/corpus/layers.h"

namespace ductus {

// Apertium as a producer of layers. What it has tagged is remembered until the program ends, and a study keeps
// it.

QString taggerLayerName(const QString& language);

/// Those of `documents` that the corpus's layer from the tagger lacks.
Selection untaggedDocuments(const Corpus& corpus, const Selection& documents, const QString& language);

/// Tags those that are not tagged yet. Throws Error, naming the packages, if that takes one that is missing.
void tagDocuments(const Corpus& corpus, const Selection& documents, const QString& language, const Job& job);

/// The words of any text, which is tagged now if it has not been.
LayeredText taggedText(const QString& text, const QString& language);

/// The corpus's layer from the tagger, with those of `documents` that were tagged since. Null if none was.
LayerPtr extendedTaggerLayer(const Corpus& corpus, const Selection& documents, const QString& language,
                             const Job& job);

/// The same once all documents are tagged, in the `chosen` language or else the corpus's. Throws Error if they
/// were already, or if there is no tagger for it.
LayerPtr tagCorpus(const Corpus& corpus, const Selection& documents, const QString& chosen, const Job& job);

inline const QString taggerFamilyName = QStringLiteral("part-of-speech");
inline const QStringList taggerLanguages{"en", "it"};

} // namespace ductus
