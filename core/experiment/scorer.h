#pragma once

#include "core/experiment/recipe.h"
#include "core/features/text_weigher.h"
#include "core/learn/linear.h"

#include <mutex>

namespace ductus {

class SequenceClassifier;

/// The part of a model that gives each class a score. Tasks with the same training documents share one.
/// Immutable, and safe to use from any thread.
class Scorer {
public:
    Scorer(QStringList classes, Vocabulary vocabulary, std::unique_ptr<Classifier> classifier,
           std::vector<float> offsets = {});

    const QStringList& classes() const { return m_classes; }
    const Vocabulary& vocabulary() const { return m_vocabulary; }
    const Classifier& classifier() const { return *m_classifier; }
    /// What centring or re-centring adds to the classifier's score of a class.
    float offset(int label) const { return m_offsets.empty() ? 0 : m_offsets[label]; }
    /// Null if the learner has no weights.
    const LinearClassifier* linear() const { return dynamic_cast<const LinearClassifier*>(m_classifier.get()); }
    /// Null unless the learner reads sequences.
    const SequenceClassifier* sequenceReader() const;
    /// Built on first use, since training and testing do without.
    const TextWeigher& weigher() const;

    /// As much of a document, or of any text, as the scorer was trained to see.
    Passage passage(const Corpus& corpus, int document) const
    {
        return {corpus, document, m_vocabulary.scope()};
    }
    Passage passage(QString text) const { return Passage(std::move(text), m_vocabulary.scope()); }

    /// One for each class.
    std::vector<float> scores(SparseRow row) const;
    std::vector<float> scores(const Passage& passage) const;

    /// The blobs point into the scorer, which must outlive them.
    NamedBlobs save() const;
    static std::shared_ptr<const Scorer> load(const Recipe& recipe, const NamedBlobs& blobs, const Job& job);

private:
    QStringList m_classes;
    Vocabulary m_vocabulary;
    std::unique_ptr<Classifier> m_classifier;
    std::vector<float> m_offsets;
    mutable std::once_flag m_weigherBuilt;
    mutable std::unique_ptr<TextWeigher> m_weigher;
};

using ScorerPtr = std::shared_ptr<const Scorer>;

} // namespace ductus
