#include "core/experiment/model.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {

Model::Model(QStringList classes, Vocabulary vocabulary, std::unique_ptr<Classifier> classifier,
             std::vector<float> offsets)
    : m_classes(std::move(classes)), m_vocabulary(std::move(vocabulary)), m_classifier(std::move(classifier)),
      m_offsets(std::move(offsets))
{
}

const TextWeigher& Model::weigher() const
{
    std::call_once(m_weigherBuilt, [this] { m_weigher = std::make_unique<TextWeigher>(m_vocabulary); });
    return *m_weigher;
}

NamedBlobs Model::save() const
{
    NamedBlobs blobs{
        {"classes", QJsonDocument(QJsonArray::fromStringList(m_classes)).toJson(QJsonDocument::Compact)}};
    blobs["offsets"] = bytesOf(m_offsets);
    m_vocabulary.save(blobs);
    m_classifier->save(blobs);
    return blobs;
}

ModelPtr Model::load(const Recipe& recipe, const NamedBlobs& blobs)
{
    QStringList classes = QJsonDocument::fromJson(blobs["classes"]).toVariant().toStringList();
    requireIntact(classes.size() >= 2);
    Vocabulary vocabulary = Vocabulary::load(recipe.features, blobs);
    auto classifier = recipe.learner.learner->load(blobs, vocabulary.columnCount(), sizeOf(classes));
    std::vector<float> offsets = arrayFrom<float>(blobs["offsets"]);
    requireIntact(offsets.empty() || sizeOf(offsets) == classes.size());
    return std::make_shared<const Model>(std::move(classes), std::move(vocabulary), std::move(classifier),
                                         std::move(offsets));
}

ModelHandle::ModelHandle(QString identity, std::function<ModelPtr(const Job&)> load)
    : m_state(std::make_shared<State>())
{
    m_state->identity = std::move(identity);
    m_state->load = std::move(load);
}

const Model& ModelHandle::get(const Job& job) const
{
    return *m_state->model.get(job, [&] { return m_state->load(job); });
}

} // namespace ductus
