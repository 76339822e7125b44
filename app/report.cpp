#include "app/command.h"
#include "core/experiment/run_history.h"
#include "core/formats/readers/read_corpus.h"
#include "core/paper/stored_block.h"
#include "ui/pages/paper/report_export.h"

#include <QDir>
#include <QJsonArray>

namespace ductus {

namespace {

/// The study's style, overruled by the flags that were given.
PaperStyle styleFromFlags(PaperStyle style, const Arguments& arguments)
{
    for (const PaperPreset& preset : paperPresets()) {
        if (preset.name == arguments.preset)
            std::tie(style.widthCm, style.enlargement) = std::pair(preset.widthCm, preset.enlargement);
    }
    const bool hasWidth = arguments.widthCm > 0;
    return {hasWidth ? arguments.widthCm : style.widthCm, hasWidth ? 1 : style.enlargement,
            arguments.serif.value_or(style.serif), arguments.grey.value_or(style.grey),
            arguments.titled.value_or(style.titled)};
}

/// The study's pins, or with `runs` their overview.
void writePaper(const Study& study, const std::optional<Runs>& runs, const Arguments& arguments,
                Console& console)
{
    const Report report =
        reportOf(*study.corpus, runs.value_or(study.runs), runs ? Annotations() : study.annotations,
                 {styleFromFlags(paperStyleOf(study.annotations), arguments),
                  {arguments.system, !arguments.tasks.isEmpty(),
                   arguments.tasks.isEmpty() ? study.published : PublishedScores(), study.olderRuns},
                  !arguments.unmasked,
                  languageOfTag(arguments.figureLanguage)},
                 console.job());
    if (const QString warning = report.languageWarning(); !warning.isEmpty())
        console.warn({Warning{{}, warning}});
    const QStringList files =
        exportReport(report, destinationFor(study, arguments.out), arguments.heightCm, console.job());
    console.addJson({{"files", QJsonArray::fromStringList(files)}, {"pinned", !runs}});
    console.say(tr("Wrote %1 as %2 to %3. Open index.html, or compile report.tex.")
                    .arg(runs ? tr("an overview") : counted(sizeOf(report.exhibits()), "%n pin", "%n pins"),
                         counted(files.size(), "%n file", "%n files"), QDir(arguments.out).absolutePath()));
}

} // namespace

void writeSheets(const Study& study, std::vector<Sheet> sheets, const Arguments& arguments, Console& console)
{
    const ContactMask mask(*study.corpus, !arguments.unmasked);
    for (Sheet& sheet : sheets)
        sheet = withSheetMasked(std::move(sheet), mask);
    const PrintSize size = printSizeOf(styleFromFlags({}, arguments), arguments.heightCm);
    const QStringList files = writeOutput(destinationFor(study, arguments.out), Purpose::Exhibits,
                                          sheetFiles(sheets, size, console.job()), console.job());
    console.addJson({{"files", QJsonArray::fromStringList(files)}});
    console.say(tr("Wrote %1 to %2: tables as CSV, and any figures as PDF, SVG and PNG.")
                    .arg(counted(files.size(), "%n file", "%n files"), QDir(arguments.out).absolutePath()));
}

void reportCommand(const Arguments& arguments, Console& console)
{
    Study study = openForCommand(arguments, console);
    const bool wantsOverview = arguments.overview || !arguments.recipes.isEmpty() ||
                               !arguments.tasks.isEmpty() || !arguments.system.isEmpty();
    if (!wantsOverview && !pinKeys(study.annotations).isEmpty()) {
        writePaper(study, std::nullopt, arguments, console);
        return;
    }
    const Corpus& corpus = *study.corpus;
    const bool trainable = std::ranges::any_of(
        corpus.tasks, [&](const Task& task) { return whyCannotRun(corpus, task).isEmpty(); });
    const bool training =
        !arguments.recipes.isEmpty() || (study.runs.empty() && (trainable || !arguments.tasks.isEmpty()));
    Runs runs = training ? Runs() : runsOnTasks(corpus, study.runs, arguments.tasks);
    if (training) {
        const RunHistory trained(trainForCommand(study, arguments, true, console));
        runs = trained.current;
        study.olderRuns = trained.older;
    }
    writePaper(study, runs, arguments, console);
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
    const Runs runs = trainForCommand(study, onSample, true, console);
    printResults(*study.corpus, runs, console);
    onSample.titled = true;
    writePaper(study, runs, onSample, console);
}

} // namespace ductus
