#pragma once

#include "core/corpus/layers.h"
#include "core/text/pattern.h"

namespace ductus {

/// A search in layers, written as in CQL: [lemma=be] [] [tag=ADJ|ADV & relation!=root]. A word outside brackets
/// stands for itself.
class LayerPattern {
public:
    /// Whether the pattern names a field in brackets.
    static bool isMeantBy(const Pattern& pattern);

    /// Throws Error if it is not well written.
    LayerPattern(const Corpus& corpus, const Pattern& pattern);

    /// Throws MissingLayer unless each document has a layer with all the fields that are named.
    void requireLayersOf(const Selection& documents) const;

    /// In order and not overlapping. There are none in a document that lacks such a layer.
    std::vector<Span> matchesIn(int document, const Job& job) const;

private:
    struct Condition {
        std::optional<WordField> field; ///< None for the word as it is written.
        bool isNegated = false;
        QRegularExpression values;
    };
    using Conditions = std::vector<Condition>;

    Conditions conditionsIn(const QString& brackets) const;
    QRegularExpression expressionFor(const QString& values) const;
    bool holds(const Condition& condition, const LayeredText& layered, const LayerWord& word,
               const QString& text) const;
    const Layer* layerOf(int document) const;

    const Corpus& m_corpus;
    Pattern m_pattern;
    std::vector<Conditions> m_words;
    std::vector<WordField> m_fields;
    Layers m_layers; ///< Those that have all of `m_fields`.
};

} // namespace ductus
