#include "core/corpus/layers.h"

#include "core/corpus/revisions.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {

NamedBlobs LayerContent::save() const
{
    static_assert(sizeof(LayerWord) == 9 * sizeof(std::int32_t), "Studies store words as they lie in memory");
    return {{"values", QJsonDocument(QJsonArray::fromStringList(values)).toJson(QJsonDocument::Compact)},
            {"words", bytesOf(words)},
            {"starts", bytesOf(starts)},
            {"numbers", bytesOf(numbers)}};
}

LayerContent LayerContent::load(const NamedBlobs& blobs, const Layer& layer)
{
    LayerContent content{QJsonDocument::fromJson(blobs["values"]).toVariant().toStringList(),
                         arrayFrom<LayerWord>(blobs["words"]), arrayFrom<int>(blobs["starts"]),
                         arrayFrom<float>(blobs["numbers"])};
    const std::vector<int>& starts = content.starts;
    requireIntact(content.numbers.size() == layer.documents.size() * layer.dimensions &&
                  starts.size() == 1 + (layer.dimensions > 0 ? 0 : layer.documents.size()) && starts[0] == 0 &&
                  starts.back() == sizeOf(content.words) && std::ranges::is_sorted(starts));
    const auto isCode = [&](int code) { return code >= 0 && code < content.values.size(); };
    for (int place = 0; place + 1 < sizeOf(starts); ++place) {
        const int count = starts[place + 1] - starts[place];
        for (const LayerWord& word : std::span(content.words).subspan(starts[place], count))
            requireIntact(word.span.begin >= 0 && word.span.end > word.span.begin && word.head < count &&
                          std::ranges::all_of(word.codes, isCode));
    }
    return content;
}

const LayerContent& Layer::content(const Job& job) const
{
    return loaded.get(job, [&] { return load(job); });
}

LayeredText Layer::wordsOf(int document, const Job& job) const
{
    const LayerContent& all = content(job);
    const int place = positionIn(documents, document);
    return {all.values, {all.words.begin() + all.starts[place], all.words.begin() + all.starts[place + 1]}};
}

std::span<const float> Layer::vectorOf(int document, const Job& job) const
{
    return std::span(content(job).numbers)
        .subspan(std::size_t(positionIn(documents, document)) * dimensions, dimensions);
}

void LayerBuilder::add(int document, LayeredText text)
{
    for (LayerWord& word : text.words) {
        for (int& code : word.codes)
            code = m_codes.codeOf(text.values.at(code));
    }
    m_words[document] = std::move(text.words);
}

void LayerBuilder::add(int document, std::span<const float> vector)
{
    m_vectors[document].assign(vector.begin(), vector.end());
}

void LayerBuilder::addAll(const Layer& layer, const Job& job)
{
    for (const int document : layer.documents) {
        job.throwIfCancelled();
        if (layer.dimensions > 0)
            add(document, layer.vectorOf(document, job));
        else
            add(document, layer.wordsOf(document, job));
    }
}

LayerPtr LayerBuilder::finish(const QString& name, const QString& origin) &&
{
    Layer layer{name, origin};
    LayerContent content{m_codes.values()};
    for (auto& [document, words] : m_words) {
        layer.documents.push_back(document);
        for (const LayerWord& word : std::exchange(words, {})) {
            content.words.push_back(word);
            for (unsigned field = 0; field < wordFieldCount; ++field)
                layer.fields |= unsigned(word.codes[field] != 0) << field;
        }
        content.starts.push_back(sizeOf(content.words));
    }
    for (auto& [document, vector] : m_vectors) {
        layer.documents.push_back(document);
        layer.dimensions = sizeOf(vector);
        content.numbers.reserve(m_vectors.size() * vector.size());
        std::ranges::copy(std::exchange(vector, {}), std::back_inserter(content.numbers));
    }
    layer.loaded.get([&] { return std::move(content); });
    return std::make_shared<const Layer>(std::move(layer));
}

LayerPtr findLayer(const Corpus& corpus, const QString& name)
{
    const auto found = std::ranges::find(corpus.layers, name, &Layer::name);
    return found == corpus.layers.end() ? nullptr : *found;
}

Layers layersByPreference(const Corpus& corpus)
{
    Layers layers(corpus.layers.rbegin(), corpus.layers.rend());
    std::ranges::stable_partition(layers, [](const LayerPtr& layer) { return layer->origin != taggerOrigin; });
    return layers;
}

CorpusPtr withLayers(const Corpus& corpus, const Layers& layers)
{
    Corpus layered = corpus;
    layered.layers = layers;
    if (corpus.revisions) {
        // Later revisions are made from the original.
        Revisions revisions = *corpus.revisions;
        revisions.original = withLayers(*revisions.original, layers);
        layered.revisions = std::make_shared<const Revisions>(std::move(revisions));
    }
    return std::make_shared<const Corpus>(std::move(layered));
}

QString nameOf(WordField field)
{
    return QStringList{tr("lemmas"),     tr("tags", "of parts of speech"), tr("fine tags"),
                       tr("morphology"), tr("dependency relations"),       tr("named entities")}[int(field)];
}

QString describeContent(const Layer& layer)
{
    if (layer.dimensions > 0)
        return counted(layer.dimensions, "vectors of %n number", "vectors of %n numbers");
    QStringList names;
    for (int field = 0; field < wordFieldCount; ++field) {
        if (layer.has(WordField(field)))
            names.append(nameOf(WordField(field)));
    }
    return listed(names);
}

} // namespace ductus
