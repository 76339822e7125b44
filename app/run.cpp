#include "app/command.h"
#include "core/base/files.h"
#include "core/experiment/run_history.h"
#include "core/formats/predictions/predictions.h"
#include "core/formats/predictions/submission_writing.h"

#include <QDir>

namespace ductus {
namespace {

/// With several recipes each has a folder, even if these tasks suit only one: other jobs may write beside it.
QString predictionsFolder(const Runs& runs, const Arguments& arguments)
{
    QStringList recipes = arguments.recipes;
    recipes.removeDuplicates();
    const QStringList systems = systemsOf(runs);
    return recipes.size() > 1 && systems.size() == 1
               ? QDir(arguments.predictions).filePath(safeFileName(systems[0]))
               : arguments.predictions;
}

void keepRuns(const Study& source, const Runs& runs, const Arguments& arguments, Console& console)
{
    const Corpus& corpus = *source.corpus;
    if (!arguments.study.isEmpty()) {
        std::vector<Warning> warnings;
        storeRuns(studyAt(arguments.study, source, console.job()), runs, console.job(), warnings);
        console.warn(warnings);
    }
    const ContactMask mask(corpus, !arguments.unmasked);
    const auto write = [&](const QString& folder, const OutputFiles& files) {
        writeOutput(destinationFor(source, folder), Purpose::Predictions, files, console.job());
    };
    if (!arguments.predictions.isEmpty())
        write(predictionsFolder(runs, arguments), predictionFiles(corpus, runs, mask));
    if (!arguments.submissions.isEmpty())
        write(arguments.submissions, submissionFiles(corpus, RunHistory(runs).current, mask,
                                                     arguments.format.isEmpty()  ? SubmissionFormat::ByTask
                                                     : arguments.format == "gxg" ? SubmissionFormat::Gxg
                                                                                 : SubmissionFormat::Pan11));
}

} // namespace

void runCommand(const Arguments& arguments, Console& console)
{
    const Study opened = openForCommand(arguments, console);
    const Study source = withWorkOfStudyAt(arguments.study, opened, console.job());
    if (source.corpus->hash != opened.corpus->hash)
        console.note(tr("The study has edited this corpus, and training follows its edits."));
    const Corpus& corpus = *source.corpus;
    const bool storing = !arguments.study.isEmpty();
    if (storing)
        requireStudyCanHold(arguments.study, corpus);

    const Runs runs = trainForCommand(source, arguments, storing, console);
    // The files come first, since a pipe into `head` ends the program as it prints.
    try {
        keepRuns(source, runs, arguments, console);
    } catch (const Error& error) {
        console.fail(error);
    }
    const RunHistory history(runs);
    printResults(corpus, history.current, console, history.older);
}

} // namespace ductus
