#include "core/experiment/scorer.h"

#include "core/learn/sequence_classifier.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {

Scorer::Scorer(QStringList classes, Vocabulary vocabulary, std::unique_ptr<Classifier> classifier,
               std::vector<float> offsets)
    : m_classes(std::move(classes)), m_vocabulary(std::move(vocabulary)), m_classifier(std::move(classifier)),
      m_offsets(std::move(offsets))
{
}

const TextWeigher& Scorer::weigher() const
{
    std::call_once(m_weigherBuilt, [this] { m_weigher = std::make_unique<TextWeigher>(m_vocabulary); });
    return *m_weigher;
}

const SequenceClassifier* Scorer::sequenceReader() const
{
    return dynamic_cast<const SequenceClassifier*>(m_classifier.get());
}

NamedBlobs Scorer::save() const
{
    NamedBlobs blobs{
        {"classes", QJsonDocument(QJsonArray::fromStringList(m_classes)).toJson(QJsonDocument::Compact)}};
    blobs["offsets"] = bytesOf(m_offsets);
    m_vocabulary.save(blobs);
    m_classifier->save(blobs);
    return blobs;
}

ScorerPtr Scorer::load(const Recipe& recipe, const NamedBlobs& blobs, const Job& job)
{
    QStringList classes = QJsonDocument::fromJson(blobs["classes"]).toVariant().toStringList();
    requireIntact(classes.size() >= 2);
    std::vector<FamilyChoice> features = recipe.scopedFeatures();
    // Training settles this choice, so it is open only in a model from format 1.
    for (FamilyChoice& choice : features)
        choice.scope = recipe.training["text"] == "auto" ? TextScope(TextScope::OfFormat1) : choice.scope;
    Vocabulary vocabulary = Vocabulary::load(features, blobs);
    auto classifier = recipe.learner.learner->load(blobs, vocabulary.columnCount(), sizeOf(classes), job);
    std::vector<float> offsets = arrayFrom<float>(blobs["offsets"]);
    requireIntact(offsets.empty() || sizeOf(offsets) == classes.size());
    return std::make_shared<const Scorer>(std::move(classes), std::move(vocabulary), std::move(classifier),
                                          std::move(offsets));
}

std::vector<float> Scorer::scores(SparseRow row) const
{
    std::vector<float> all = m_classifier->scores(row);
    for (int label = 0; label < sizeOf(m_offsets); ++label)
        all[label] += m_offsets[label];
    return all;
}

std::vector<float> Scorer::scores(const Passage& passage) const
{
    const SequenceClassifier* reader = sequenceReader();
    return scores(reader != nullptr ? weigher().sequence(passage, reader->shape()) : weigher().row(passage));
}

} // namespace ductus
