#include "app/command.h"
#include "core/formats/predictions.h"
#include "core/formats/submission_writing.h"

namespace ductus {
namespace {

void keepRuns(const Study& source, const Runs& runs, const Arguments& arguments, Console& console)
{
    const Corpus& corpus = *source.corpus;
    if (!arguments.study.isEmpty()) {
        std::vector<Warning> warnings;
        withRuns(studyAt(arguments.study, source, console.job()), runs, console.job(), warnings);
        console.warn(warnings);
    }
    if (!arguments.predictions.isEmpty())
        writePredictions(corpus, runs, arguments.predictions);
    if (!arguments.submissions.isEmpty())
        writeSubmissions(corpus, runs, arguments.submissions,
                         arguments.format.isEmpty()  ? SubmissionFormat::Usual
                         : arguments.format == "gxg" ? SubmissionFormat::Gxg
                                                     : SubmissionFormat::Pan11);
}

} // namespace

void runCommand(const Arguments& arguments, Console& console)
{
    const Study source = openForCommand(arguments, console);
    const Corpus& corpus = *source.corpus;
    const bool storing = !arguments.study.isEmpty();
    if (storing)
        requireStudyCanHold(arguments.study, corpus);

    const Runs runs = trainForCommand(corpus, arguments, storing, console);
    // The files come first, since a pipe into `head` ends the program as it prints.
    try {
        keepRuns(source, runs, arguments, console);
    } catch (const Error& error) {
        console.fail(error);
    }
    printResults(corpus, runs, console);
}

} // namespace ductus
