#include "core/study/stored_layers.h"

#include "core/study/schema.h"
#include "core/study/stored_parts.h"

#include <QUuid>

namespace ductus {

void writeLayer(const Database& database, const Layer& layer, const Job& job)
{
    const QString parts = "layer/" + QUuid::createUuid().toString(QUuid::Id128);
    writeParts(database, parts, layer.content(job).save(), job);
    database.run(
        "INSERT INTO layers VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET "
        "(origin, documents, fields, dimensions, parts) = "
        "(excluded.origin, excluded.documents, excluded.fields, excluded.dimensions, excluded.parts)",
        {layer.name, layer.origin, bytesOf(layer.documents), int(layer.fields), layer.dimensions, parts});
    deleteUnusedParts(database);
}

void eraseLayer(const Database& database, const QString& name)
{
    database.run("DELETE FROM layers WHERE name = ?", {name});
    deleteUnusedParts(database);
}

Layers loadLayers(const StudyFilePtr& file, const Database& database)
{
    Layers layers;
    if (formatOf(database) == 1)
        return layers;
    database.run(
        "SELECT name, origin, documents, fields, dimensions, parts FROM layers ORDER BY position", {},
        [&](const Record& record) {
            Layer layer{record.text(0), record.text(1), arrayFrom<int>(record.bytes(2)),
                        unsigned(record.integer(3)), int(record.integer(4))};
            requireIntact(!layer.documents.empty() && layer.documents[0] >= 0 && layer.dimensions >= 0 &&
                          std::ranges::adjacent_find(layer.documents, std::greater_equal()) ==
                              layer.documents.end());
            layer.load = [file, parts = record.text(5),
                          described = Layer{layer.name, {}, layer.documents, layer.fields, layer.dimensions}](
                             const Job& job) {
                const NamedBlobs blobs = loadParts(*file, parts, job);
                if (blobs.isEmpty())
                    throw Error(
                        tr("The layer %1 is no longer in the study as it was.").arg(inQuotes(described.name)),
                        tr("Open the study again."));
                return LayerContent::load(blobs, described);
            };
            layers.push_back(std::make_shared<const Layer>(std::move(layer)));
        });
    return layers;
}

Selection documentsOfStoredLayer(const Database& database, const QString& name)
{
    Selection documents;
    database.run("SELECT documents FROM layers WHERE name = ?", {name},
                 [&](const Record& record) { documents = arrayFrom<int>(record.bytes(0)); });
    return documents;
}

} // namespace ductus
