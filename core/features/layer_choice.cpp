#include "core/features/layer_choice.h"

#include "core/base/wording.h"

namespace ductus {

OptionSpecs layerOptions()
{
    return {{"layer", QString("auto"), 0, 0,
             tr("The name of a layer of the study; auto is the latest that will do")},
            optionalOption()};
}

void settleLayer(Options& options, const Corpus& corpus, const Selection& documents,
                 std::optional<WordField> field)
{
    const QString name = options["layer"].toString();
    const QString needed = field ? nameOf(*field) : tr("document vectors");
    Layers fitting = layersByPreference(corpus);
    std::erase_if(fitting,
                  [&](const LayerPtr& layer) { return field ? !layer->has(*field) : layer->dimensions == 0; });
    if (fitting.empty())
        throw MissingLayer(tr("The corpus has no layer with %1.").arg(needed),
                           field ? tr("Add one to the study, from a CoNLL-U file.")
                                 : tr("Add one to the study, from a .npy, CSV or JSON Lines file."));
    QStringList names;
    for (const LayerPtr& layer : fitting)
        names.append(layer->name);
    if (name != "auto" && !names.contains(name))
        throw MissingLayer(tr("The corpus has no layer %1 with %2.").arg(inQuotes(name), needed),
                           suggest(name, names));

    for (const LayerPtr& layer : fitting) {
        if ((name == "auto" || name == layer->name) && std::ranges::includes(layer->documents, documents)) {
            options["layer"] = layer->name;
            return;
        }
    }
    const Layer& partial = *fitting[std::max<qsizetype>(0, names.indexOf(name))];
    const Selection lacking = without(documents, partial.documents);
    throw MissingLayer(
        tr("The layer %1 lacks %2, such as %3.")
            .arg(inQuotes(partial.name), countedDocuments(sizeOf(lacking)), corpus.key(lacking[0])),
        tr("Add a file for them under the same name."));
}

LayerPtr layerOf(const Passage& passage, const QString& name)
{
    LayerPtr layer = passage.corpus != nullptr ? findLayer(*passage.corpus, name) : nullptr;
    if (!layer || !layer->covers(passage.document))
        throw MissingLayer(tr("The model reads the layer %1, which this text lacks.").arg(inQuotes(name)));
    return layer;
}

} // namespace ductus
