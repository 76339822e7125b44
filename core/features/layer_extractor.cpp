#include "core/features/layer_extractor.h"

#include "core/base/registry.h"
#include "core/features/kinds.h"

namespace ductus {

LayerView viewOfField(const QString& name, WordField field)
{
    return {name, [field](const LayeredText& layered, const QString& /*text*/) {
                LayerView::Items items;
                for (const LayerWord& word : layered.words) {
                    if (const QString& value = layered.value(word, field); !value.isEmpty())
                        items.push_back({field == WordField::Lemma ? value.toLower() : value, word.span});
                }
                return items;
            }};
}

OptionSpec viewOption(const std::vector<LayerView>& views, const QString& help)
{
    return choiceOption("view", QStringList{"all"} + namesOf(views), help);
}

LayerExtractor::LayerExtractor(const Options& options, std::vector<LayerView> views)
    : m_range(options), m_layer(options["layer"].toString()),
      m_chosenView(options.value("view", "all").toString()), m_views(std::move(views))
{
}

void LayerExtractor::prepare(const Corpus& corpus, const Selection& /*documents*/, const TextScope& /*scope*/,
                             const Job& job) const
{
    if (const LayerPtr layer = findLayer(corpus, m_layer))
        layer->content(job);
}

void LayerExtractor::extract(const Passage& passage, std::vector<Occurrence>& found) const
{
    const LayeredText words = wordsOf(passage);
    for (int view = 0; view < sizeOf(m_views); ++view) {
        if (m_chosenView != "all" && m_chosenView != m_views[view].name)
            continue;
        std::vector<Occurrence> items;
        for (const auto& [name, span] : m_views[view].items(words, passage.text))
            items.push_back({keyOf(name), span});
        const std::size_t first = found.size();
        if (m_views[view].makesNgrams) {
            m_range.extract(items, found);
        } else {
            for (const Occurrence& item : items)
                found.push_back({extendKey(0, item.key), item.span});
        }
        setKind(found, first, view);
    }
}

QString LayerExtractor::describe(const Passage& passage, const Occurrence& occurrence) const
{
    const int view = kindOfKey(occurrence.key);
    LayerView::Items items = m_views[view].items(wordsOf(passage), passage.text);
    std::erase_if(items, [&](const LayerView::Item& item) {
        return item.span.begin < occurrence.span.begin || item.span.end > occurrence.span.end;
    });
    // Several items may share a span, so only the key tells which are meant.
    for (auto first = items.begin(); first != items.end(); ++first) {
        QString name = m_views[view].name + ':';
        FeatureKey key = 0;
        for (const LayerView::Item& item : std::span(first, items.end())) {
            name += ' ' + item.name;
            key = extendKey(key, keyOf(item.name));
            if (keyOfKind(view, key) == occurrence.key)
                return name;
        }
    }
    return m_views[view].name;
}

LayeredText LayerExtractor::wordsOf(const Passage& passage) const
{
    return wordsKeptBy(passage, layerOf(passage, m_layer)->wordsOf(passage.document, Job(1)));
}

LayeredText LayerExtractor::wordsKeptBy(const Passage& passage, LayeredText whole)
{
    for (LayerWord& word : whole.words)
        word.span = passage.fromWhole(word.span);
    whole.dropEmptyWords();
    return whole;
}

} // namespace ductus
