#pragma once

#include "core/base/lazy.h"
#include "core/experiment/recipe.h"
#include "core/features/text_weigher.h"
#include "core/learn/linear.h"

#include <mutex>

namespace ductus {

/// A recipe fitted to training documents. Immutable, and safe to use from any thread.
class Model {
public:
    Model(QStringList classes, Vocabulary vocabulary, std::unique_ptr<Classifier> classifier,
          std::vector<float> offsets = {});

    const QStringList& classes() const { return m_classes; }
    const Vocabulary& vocabulary() const { return m_vocabulary; }
    const Classifier& classifier() const { return *m_classifier; }
    /// What re-centring adds to the classifier's score of a class.
    float offset(int label) const { return m_offsets.empty() ? 0 : m_offsets[label]; }
    /// Null if the learner has no weights.
    const LinearClassifier* linear() const { return dynamic_cast<const LinearClassifier*>(m_classifier.get()); }
    /// Built on first use, since training and testing do without.
    const TextWeigher& weigher() const;

    /// The parts point into the model, which must outlive them.
    NamedBlobs save() const;
    static std::shared_ptr<const Model> load(const Recipe& recipe, const NamedBlobs& blobs);

private:
    QStringList m_classes;
    Vocabulary m_vocabulary;
    std::unique_ptr<Classifier> m_classifier;
    std::vector<float> m_offsets;
    mutable std::once_flag m_weigherBuilt;
    mutable std::unique_ptr<TextWeigher> m_weigher;
};

using ModelPtr = std::shared_ptr<const Model>;

/// A model that may still be on disk. Copies share it, and it is loaded once.
class ModelHandle {
public:
    /// Handles with the same `identity` stand for the same model, which a study stores once.
    ModelHandle(QString identity, std::function<ModelPtr(const Job&)> load);

    const QString& identity() const { return m_state->identity; }
    const Model& get(const Job& job = Job(1)) const;

private:
    struct State {
        QString identity;
        std::function<ModelPtr(const Job&)> load;
        Lazy<ModelPtr> model;
    };
    std::shared_ptr<State> m_state;
};

} // namespace ductus
