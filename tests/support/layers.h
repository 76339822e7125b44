#pragma once

#include "core/corpus/layers.h"

namespace ductus {

/// With the layers "words" and "vectors", made from each text's tokens by rules of thumb.
Corpus withInventedLayers(Corpus corpus);

/// A sentence in CoNLL-U from lines whose columns are separated by spaces. They have no numbers, except for a
/// range such as 1-2, and no empty columns at their end.
QByteArray conlluOf(const QByteArrayList& words);

/// As numpy.save() writes it.
QByteArray npyOf(const QByteArray& type, const QByteArray& shape, const QByteArray& numbers,
                 bool byColumn = false);

/// The layer of a file with these bytes, for all documents.
LayerPtr layerFrom(const Corpus& corpus, const QString& fileName, const QByteArray& bytes);

/// Each word of a document as its text, a space and its value.
QStringList wordsWith(const Corpus& corpus, const Layer& layer, int document, WordField field);

} // namespace ductus
