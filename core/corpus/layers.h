#pragma once

#include "core/base/named_blobs.h"
#include "core/corpus/corpus.h"
#include "core/text/layered_text.h"

#include <map>
#include <span>

namespace ductus {

/// The values of a layer's documents, end to end.
struct LayerContent {
    QStringList values;
    std::vector<LayerWord> words;
    std::vector<int> starts{0}; ///< Of each document among `words`, and then the end of the last.
    std::vector<float> numbers;

    /// The blobs point into the content.
    NamedBlobs save() const;
    /// Throws Error unless it is that of `layer`.
    static LayerContent load(const NamedBlobs& blobs, const Layer& layer);
};

/// What a tagger or a file says of some documents: values for their words, or one vector for each.
struct Layer {
    QString name;
    QString origin; ///< The names of its files, or the tagger.
    Selection documents;
    unsigned fields = 0;                          ///< A bit for each WordField that some word has.
    int dimensions = 0;                           ///< Of each vector; 0 in a layer of words.
    std::function<LayerContent(const Job&)> load; ///< A study keeps the content until it is asked for.
    Lazy<LayerContent> loaded;

    bool has(WordField field) const { return (fields & 1U << unsigned(field)) != 0; }
    bool covers(int document) const { return positionIn(documents, document) >= 0; }
    const LayerContent& content(const Job& job) const;
    /// These two are for a document that it covers.
    LayeredText wordsOf(int document, const Job& job) const;
    std::span<const float> vectorOf(int document, const Job& job) const;
};

using LayerPtr = std::shared_ptr<const Layer>;
using Layers = std::vector<LayerPtr>;

/// The origin of the layers that Ductus tags itself.
inline const QString taggerOrigin = QStringLiteral("Apertium");

/// Gathers a layer, in any order of its documents.
class LayerBuilder {
public:
    void add(int document, LayeredText text);
    /// All must be equally long.
    void add(int document, std::span<const float> vector);
    void addAll(const Layer& layer, const Job& job);
    bool has(int document) const { return m_words.contains(document) || m_vectors.contains(document); }

    LayerPtr finish(const QString& name, const QString& origin) &&;

private:
    ValueCodes m_codes;
    std::map<int, std::vector<LayerWord>> m_words;
    std::map<int, std::vector<float>> m_vectors;
};

/// A text lacks the layer that a model or a search needs.
class MissingLayer : public Error {
public:
    using Error::Error;
};

/// Null if there is none.
LayerPtr findLayer(const Corpus& corpus, const QString& name);

/// In the order in which one is chosen where none is named: the user's own from the latest on, then Apertium's.
Layers layersByPreference(const Corpus& corpus);

/// The same corpus and revision with these layers in place of its own.
CorpusPtr withLayers(const Corpus& corpus, const Layers& layers);

/// In the plural, such as "lemmas".
QString nameOf(WordField field);

/// "lemmas and tags", or "vectors of 768 numbers".
QString describeContent(const Layer& layer);

} // namespace ductus
