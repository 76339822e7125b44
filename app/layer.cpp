#include "app/command.h"
#include "core/features/tagging.h"
#include "core/formats/layers/read_layer.h"
#include "core/report/overview/layers_table.h"
#include "core/study/study_filter.h"
#include "core/study/study_layers.h"

namespace ductus {

void layerCommand(const Arguments& arguments, Console& console)
{
    Study study = openToEdit(arguments, console);
    const EditArguments& asked = arguments.edit;
    const Job& job = console.job();
    if (!asked.removedLayer.isEmpty()) {
        study = deleteLayer(std::move(study), asked.removedLayer, job);
    } else if (asked.tags || !arguments.files.isEmpty()) {
        const Selection documents = filterStudy(study, arguments.where, job).documents;
        std::vector<Warning> warnings;
        const LayerPtr layer = asked.tags
                                   ? tagCorpus(*study.corpus, documents, arguments.reading.language, job)
                                   : readLayer(*study.corpus,
                                               {arguments.files, asked.layerName, documents, asked.layerOrder,
                                                arguments.replace, arguments.reading.decoding()},
                                               warnings, job);
        study = storeLayer(std::move(study), layer, !arguments.replace, job);
        console.warn(warnings);
        console.say(describeLayer(*study.corpus, *layer));
    }
    console.addJson({{"layers", layersJson(*study.corpus)}});
    if (study.corpus->layers.empty())
        console.say(tr("The study has no layers."));
    else
        console.print(layersTable(*study.corpus));
}

} // namespace ductus
