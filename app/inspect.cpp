#include "app/command.h"
#include "core/report/overview/layers_table.h"
#include "core/report/overview/overview_json.h"
#include "core/report/overview/overview_sheet.h"

namespace ductus {

void inspectCommand(const Arguments& arguments, Console& console)
{
    console.omitNotes();
    const Study study = openForCommand(arguments, console);
    if (!arguments.study.isEmpty())
        studyAt(arguments.study, study, console.job());
    if (console.wantsJson())
        console.addJson(inspectJson(*study.corpus));
    else
        console.print(overviewSheet(*study.corpus));
    if (!study.corpus->layers.empty())
        console.print(layersTable(*study.corpus));
    printResults(*study.corpus, study.runs, console, study.olderRuns);
}

} // namespace ductus
