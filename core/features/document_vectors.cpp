#include "core/base/wording.h"
#include "core/features/kinds.h"
#include "core/features/layer_choice.h"

namespace ductus {
namespace {

class DocumentVectors : public Extractor {
public:
    explicit DocumentVectors(const Options& options) : m_layer(options["layer"].toString()) {}

    void prepare(const Corpus& corpus, const Selection& /*documents*/, const TextScope& /*scope*/,
                 const Job& job) const override
    {
        if (const LayerPtr layer = findLayer(corpus, m_layer))
            layer->content(job);
    }

    /// The spans are empty, since no word answers for a number of the vector.
    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        const LayerPtr layer = layerOf(passage, m_layer);
        for (int dimension = 0; const float value : layer->vectorOf(passage.document, Job(1)))
            found.push_back({keyOfDimension(dimension++), {}, value});
    }

    QString describe(const Passage& /*passage*/, const Occurrence& occurrence) const override
    {
        return tr("dimension %1 of %2").arg(QString::number(dimensionOfKey(occurrence.key) + 1), m_layer);
    }

private:
    QString m_layer;
};

} // namespace

Family documentVectorsFamily()
{
    return {.name = documentVectorsFamilyName,
            .help = tr("One imported vector for each document, such as a transformer’s embedding"),
            .own = layerOptions(),
            .create = createFromOptions<DocumentVectors>,
            .measures = true,
            .settle = [](Options& options, const Corpus& corpus, const Selection& documents) {
                settleLayer(options, corpus, documents, std::nullopt);
            }};
}

} // namespace ductus
