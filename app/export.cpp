#include "app/command.h"
#include "core/base/wording.h"
#include "core/report/export/document_export.h"
#include "core/study/study_filter.h"

#include <QJsonArray>

namespace ductus {

void exportCommand(const Arguments& arguments, Console& console)
{
    const QStringList formatNames{"csv", "jsonl", "folder", "gxg", "pan11"};
    DocumentExport request{{},
                           arguments.format.isEmpty()
                               ? DocumentExport::formatOf(arguments.out)
                               : DocumentExport::Format(formatNames.indexOf(arguments.format)),
                           !arguments.unmasked};

    const Study study = openForCommand(arguments, console);
    request.destination = destinationFor(study, arguments.out);
    const Selection documents = filterStudy(study, arguments.where, console.job()).documents;
    request.runs = unlessOverlapping(runsNamedBy(study, parseFilter(arguments.where)));
    for (const QString& note :
         exportDocuments(*study.corpus, study.annotations, documents, request, console.job()))
        console.warn({Warning{{arguments.out}, note}});

    console.addJson(
        {{"documents", sizeOf(documents)}, {"masked", request.masked}, {"files", QJsonArray{arguments.out}}});
    console.say(describeExport(request, sizeOf(documents)));
}

} // namespace ductus
