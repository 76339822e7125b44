#include "core/report/overview/layers_table.h"

#include "core/base/wording.h"

#include <QJsonObject>

namespace ductus {

Table layersTable(const Corpus& corpus)
{
    Table table{
        "layers", tr("Layers"), {}, {{tr("Layer")}, {tr("Holds")}, {tr("Documents")}, {tr("From", "a file")}}};
    for (const LayerPtr& layer : corpus.layers) {
        const Link link{tr("in the layer %1").arg(inQuotes(layer->name)),
                        without(layer->documents, corpus.excluded)};
        table.rows.push_back({{textCell(layer->name), textCell(describeContent(*layer)), documentsCell(link),
                               textCell(layer->origin)},
                              link});
    }
    return table;
}

QJsonArray layersJson(const Corpus& corpus)
{
    const QStringList names{"lemma", "tag", "xpos", "feats", "relation", "entity"};
    QJsonArray layers;
    for (const LayerPtr& layer : corpus.layers) {
        QJsonArray fields;
        for (int field = 0; field < wordFieldCount; ++field) {
            if (layer->has(WordField(field)))
                fields.append(names[field]);
        }
        layers.append(QJsonObject{{"name", layer->name},
                                  {"origin", layer->origin},
                                  {"documents", sizeOf(without(layer->documents, corpus.excluded))},
                                  {"fields", fields},
                                  {"dimensions", layer->dimensions}});
    }
    return layers;
}

QString describeLayer(const Corpus& corpus, const Layer& layer)
{
    return tr("The layer %1 has %2 for %3.")
               .arg(inQuotes(layer.name), describeContent(layer),
                    countedDocuments(sizeOf(without(layer.documents, corpus.excluded)))) +
           ' ' +
           (layer.dimensions > 0 ? tr("Train or map with “document-vectors”.")
                                 : tr("Train with “rich-maxent”, or search as in [lemma=be] [tag=ADJ]."));
}

} // namespace ductus
