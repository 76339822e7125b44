#include "app/command.h"
#include "core/formats/source.h"
#include "core/report/standard_report.h"
#include "ui/figures/export.h"

#include <QDir>
#include <QJsonArray>

namespace ductus {

void writeSheets(const std::vector<Sheet>& sheets, const Arguments& arguments, Console& console)
{
    const QStringList files =
        exportSheets(sheets, arguments.out, {arguments.widthCm, arguments.heightCm}, console.job());
    console.addJson({{"files", QJsonArray::fromStringList(files)}});
    console.say(tr("Wrote %1 to %2: figures as PDF, SVG and PNG, and tables as CSV.")
                    .arg(counted(files.size(), tr("file"), tr("files")), QDir(arguments.out).absolutePath()));
}

void reportCommand(const Arguments& arguments, Console& console)
{
    const Study study = openForCommand(arguments, console);
    const Corpus& corpus = *study.corpus;
    const bool trainable =
        std::ranges::any_of(corpus.tasks, [&](const Task& task) { return obstacleTo(corpus, task).isEmpty(); });
    const bool training =
        !arguments.recipes.isEmpty() || (study.runs.empty() && (trainable || !arguments.tasks.isEmpty()));
    const Runs runs = training ? trainForCommand(corpus, arguments, true, console)
                               : runsOnTasks(corpus, study.runs, arguments.tasks);
    writeSheets(standardReport(corpus, runs), arguments, console);
}

void demonstrateCommand(const Arguments& arguments, Console& console)
{
    if (!arguments.source.isEmpty())
        throw Error(tr("There is no display for the window."),
                    tr("Use inspect, run or report, which need none."));
    Arguments onSample = arguments;
    onSample.source = samplePath(arguments.sample);

    console.say(tr("There is no display, so here are a sample's results instead of the window."));
    const Study study = openForCommand(onSample, console);
    const Runs runs = trainForCommand(*study.corpus, onSample, true, console);
    printResults(*study.corpus, runs, console);
    writeSheets(standardReport(*study.corpus, runs), onSample, console);
}

} // namespace ductus
