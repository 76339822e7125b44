#pragma once

#include "core/features/layer_choice.h"
#include "core/features/ngrams.h"

namespace ductus {

/// One way to see the words of a layer.
struct LayerView {
    struct Item {
        QString name;
        Span span;
    };
    using Items = std::vector<Item>;

    QString name;
    std::function<Items(const LayeredText& words, const QString& text)> items;
    bool makesNgrams = true;
};

/// A view of each word's value of one field.
LayerView viewOfField(const QString& name, WordField field);

/// The option that chooses one of `views`, or all.
OptionSpec viewOption(const std::vector<LayerView>& views, const QString& help);

/// Finds the items of the chosen views, and their n-grams, in the layer that the options name.
class LayerExtractor : public Extractor {
public:
    /// A view's place among `views` is part of its features' keys.
    LayerExtractor(const Options& options, std::vector<LayerView> views);

    void prepare(const Corpus& corpus, const Selection& documents, const TextScope& scope,
                 const Job& job) const override;
    void extract(const Passage& passage, std::vector<Occurrence>& found) const override;
    QString describe(const Passage& passage, const Occurrence& occurrence) const override;

protected:
    /// With their spans in the passage's text.
    virtual LayeredText wordsOf(const Passage& passage) const;
    /// Those of a document's words that the passage has kept.
    static LayeredText wordsKeptBy(const Passage& passage, LayeredText whole);

private:
    NgramRange m_range;
    QString m_layer;
    QString m_chosenView;
    std::vector<LayerView> m_views;
};

} // namespace ductus
