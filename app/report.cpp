#include "app/command.h"
#include "core/experiment/recipe_checks.h"
#include "core/experiment/run_history.h"
#include "core/formats/readers/sample_corpora.h"
#include "core/paper/stored_block.h"
#include "core/report/blocks/json.h"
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

/// Says what changed in each pin, and which no longer follow the study.
void tellOfPins(const Report& report, Console& console)
{
    QJsonArray pins;
    QString whole;
    int panel = 0;
    for (const Exhibit* exhibit : report.exhibitsAndPanels()) {
        if (!exhibit->isPanel)
            std::tie(whole, panel) = std::pair(exhibit->name(), 0);
        const QString name = exhibit->isPanel ? whole + ' ' + panelLetter(panel++) : whole;
        QJsonArray changes;
        for (const NumberChange& change : exhibit->changes)
            changes.append(QJsonObject{{"number", change.key},
                                       {"pinned", textOrNull(change.before)},
                                       {"now", textOrNull(change.after)}});
        const bool follows =
            (exhibit->pin.isLive() || exhibit->pin.isJoined()) && exhibit->whyNoAnswer.isEmpty();
        pins.append(QJsonObject{{"name", name}, {"frozen", !follows}, {"changes", changes}});

        const QString status = statusOf(*exhibit);
        if (!status.isEmpty() && follows && exhibit->unknownMacro.isEmpty())
            console.say(name + ": " + status);
        else if (!status.isEmpty())
            console.warn({Warning{{}, name + ": " + status}});
    }
    console.addJson({{"pins", pins}});
}

/// The study's pins, or an overview of its runs.
void writePaper(const Study& study, bool isOverview, const Arguments& arguments, Console& console)
{
    ReportRequest request{.style = styleFromFlags(paperStyleOf(study.annotations), arguments),
                          .masked = !arguments.unmasked,
                          .language = languageOfTag(arguments.figureLanguage)};
    if (isOverview)
        request.overview = {arguments.system, !arguments.tasks.isEmpty()};
    const Report report = reportOf(Answers(study), request, console.job());
    if (const QString warning = report.languageWarning(); !warning.isEmpty())
        console.warn({Warning{{}, warning}});
    const WrittenReport written =
        exportReport(report, destinationFor(study, arguments.out), arguments.heightCm, console.job());
    if (!isOverview)
        tellOfPins(report, console);
    console.addJson({{"files", QJsonArray::fromStringList(written.paths)},
                     {"pinned", !isOverview},
                     {"changed", QJsonArray::fromStringList(written.changed)},
                     {"removed", QJsonArray::fromStringList(written.removed)}});
    if (const QString changes = describeChanges(written); !changes.isEmpty())
        console.say(changes);
    console.say(
        tr("Wrote %1 as %2 to %3. Open index.html, or compile report.tex.")
            .arg(isOverview ? tr("an overview") : counted(sizeOf(report.exhibits()), "%n pin", "%n pins"),
                 counted(written.paths.size(), "%n file", "%n files"), QDir(arguments.out).absolutePath()));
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
        writePaper(study, false, arguments, console);
        return;
    }
    const Corpus& corpus = *study.corpus;
    const bool trainable = !runnableTaskNames(corpus).isEmpty();
    const bool training =
        !arguments.recipes.isEmpty() || (study.runs.empty() && (trainable || !arguments.tasks.isEmpty()));
    Runs runs = training ? Runs() : runsOnTasks(corpus, study.runs, arguments.tasks);
    if (training) {
        const RunHistory trained(trainForCommand(study, arguments, true, console));
        runs = trained.current;
        study.olderRuns = trained.older;
    }
    study.runs = runs;
    if (!arguments.tasks.isEmpty())
        study.published.clear();
    writePaper(study, true, arguments, console);
}

void demonstrateCommand(const Arguments& arguments, Console& console)
{
    if (!arguments.source.isEmpty())
        throw Error(tr("There is no display for the window."),
                    tr("Use inspect, run or report, which need none."));
    Arguments onSample = arguments;
    onSample.source = samplePath(arguments.sample);

    console.say(tr("There is no display, so here are a sample's results instead of the window."));
    Study study = openForCommand(onSample, console);
    study.runs = trainForCommand(study, onSample, true, console);
    printResults(*study.corpus, study.runs, console);
    onSample.titled = true;
    writePaper(study, true, onSample, console);
}

} // namespace ductus
