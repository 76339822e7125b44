#include "core/study/study_layers.h"

#include "core/experiment/recipe.h"
#include "core/features/tagging.h"
#include "core/study/checksums.h"
#include "core/study/stored_layers.h"
#include "core/study/stored_revisions.h"
#include "core/study/study_writing.h"

#include <QSet>

namespace ductus {
namespace {

/// Their models could no longer be explained.
void refuseIfTrainedOn(const Study& study, const QString& layer)
{
    // A run is shown without its models while a class has another name, but the study keeps them.
    Runs trained = runsAsMade(study);
    std::erase_if(trained, [&](const RunPtr& run) {
        return run->models.empty() ||
               std::ranges::none_of(recipeOf(*run).features, [&](const FamilyChoice& choice) {
                   return choice.options.value("layer") == layer;
               });
    });
    if (!trained.empty())
        throw Error(
            {study.path},
            tr("The layer %1 is needed by the runs of %2.").arg(inQuotes(layer), listed(systemsOf(trained))),
            tr("Delete those first, or add the new layer under another name."));
}

/// False, with nothing written, if another program has changed the layer of that name since the study was
/// opened.
bool tryToWriteLayer(const Study& study, const Layer& layer, const Job& job)
{
    const LayerPtr known = findLayer(*study.corpus, layer.name);
    bool isAsKnown = true;
    writeToStudyFile(study, study_tables::layers, job, [&](const Database& database) {
        // The places of added documents must mean the same in the file.
        if (const QStringList edits = editHashesOf(*study.corpus);
            storedEditHashes(database).mid(0, edits.size()) != edits)
            throw StudyReplaced(study.path);
        isAsKnown = documentsOfStoredLayer(database, layer.name) == (known ? known->documents : Selection());
        if (isAsKnown)
            writeLayer(database, layer, job);
    });
    return isAsKnown;
}

Study withLayer(Study study, const LayerPtr& layer)
{
    Layers layers = study.corpus->layers;
    const auto same = std::ranges::find(layers, layer->name, &Layer::name);
    (same != layers.end() ? *same : layers.emplace_back()) = layer;
    study.corpus = withLayers(*study.corpus, layers);
    return study;
}

} // namespace

Study storeLayer(Study study, const LayerPtr& layer, bool extends, const Job& job)
{
    if (!extends && findLayer(*study.corpus, layer->name))
        refuseIfTrainedOn(study, layer->name);
    if (!tryToWriteLayer(study, *layer, job))
        throw Error({study.path},
                    tr("The layer %1 is no longer in the study as it was.").arg(inQuotes(layer->name)),
                    tr("Open the study again."));
    return withLayer(std::move(study), layer);
}

Study deleteLayer(Study study, const QString& name, const Job& job)
{
    Layers layers = study.corpus->layers;
    QStringList names;
    std::ranges::transform(layers, std::back_inserter(names), &Layer::name);
    if (!names.contains(name))
        throw Error({study.path}, tr("The study has no layer %1.").arg(inQuotes(name)),
                    names.isEmpty() ? QString() : suggest(name, names));
    refuseIfTrainedOn(study, name);
    writeToStudyFile(study, study_tables::layers, job,
                     [&](const Database& database) { eraseLayer(database, name); });
    layers.erase(layers.begin() + names.indexOf(name));
    study.corpus = withLayers(*study.corpus, layers);
    return study;
}

Study storeWhatWasTagged(Study study, const Runs& runs, const Job& job)
{
    QSet<QString> languages;
    for (const RunPtr& run : runs) {
        for (const FamilyChoice& choice :
             run->recipe.contains(taggerFamilyName) ? recipeOf(*run).features : std::vector<FamilyChoice>()) {
            if (choice.family->name == taggerFamilyName)
                languages.insert(choice.options["language"].toString());
        }
    }
    for (const QString& language : taggerLanguages) {
        const LayerPtr layer = languages.contains(language)
                                   ? extendedTaggerLayer(*study.corpus, study.corpus->all(), language, job)
                                   : nullptr;
        if (layer && tryToWriteLayer(study, *layer, job))
            study = withLayer(std::move(study), layer);
    }
    return study;
}

} // namespace ductus
