#include "app/flags.h"
#include "core/paper/masked_case_report.h"
#include "core/report/attribute/answers_sheet.h"
#include "core/report/attribute/attribute_json.h"
#include "core/report/attribute/clues_sheet.h"
#include "core/report/attribute/rolling_sheet.h"
#include "core/report/attribute/verdict_sheet.h"
#include "core/study/study_filter.h"
#include "ui/pages/attribute/case_files.h"

#include <QDir>
#include <QJsonArray>

namespace ductus {
namespace {

std::vector<QuestionedText> textsToAttribute(const Study& study, const Arguments& arguments, Console& console)
{
    const Job& job = console.job();
    if (!arguments.files.isEmpty()) {
        std::vector<Warning> warnings;
        std::vector<QuestionedText> texts =
            questionedFiles(arguments.files, arguments.reading.decoding(), warnings, job);
        console.warn(warnings);
        return texts;
    }
    return questionedDocuments(*study.corpus,
                               arguments.where.isEmpty() ? unlabelledDocuments(*study.corpus)
                                                         : filterStudy(study, arguments.where, job).documents,
                               job);
}

void writeCaseReport(const Study& study, const AuthorshipCase& authorship,
                     const std::vector<RollingAttribution>& rolling, const Arguments& arguments,
                     Console& console)
{
    const Job& job = console.job();
    CaseFiles report = [&] {
        const LanguageScope scope(languageOfTag(arguments.figureLanguage));
        return CaseFiles(maskedCaseReport(authorship, indices(sizeOf(authorship.questioned())), rolling,
                                          ContactMask(*study.corpus, !arguments.unmasked), job));
    }();
    while (report.drawNextFigure())
        job.report(tr("Drawing figures"));
    const QStringList files =
        writeOutput(destinationFor(study, arguments.out), Purpose::Exhibits, report.files(job), job);
    console.addJson({{"files", QJsonArray::fromStringList(files)}});
    console.say(tr("Wrote the case report to %1, as PDF and HTML.").arg(QDir(arguments.out).absolutePath()));
}

void attributeCommand(const Arguments& arguments, Console& console)
{
    const Study study = openForCommand(arguments, console);
    const Job& job = console.job();
    const Arguments::Attribution& asked = arguments.attribution;
    std::vector<QuestionedText> texts = textsToAttribute(study, arguments, console);
    if (texts.empty())
        throw Error(tr("There is no questioned text."),
                    tr("Give one as a FILE after SOURCE, or choose documents with --where."));
    CaseSettings settings{behindPseudonym(*study.corpus, asked.suspect),
                          {},
                          asked.known,
                          {!asked.keepsNames, asked.masksTopic},
                          asked.outsiderPrior.value_or(CaseSettings().outsiderPrior)};
    if (!asked.known.isEmpty())
        settings.known = filterStudy(study, asked.known, job).documents;
    const AuthorshipCase authorship(study.corpus, std::move(texts), settings, job);
    const int count = sizeOf(authorship.questioned());
    std::vector<RollingAttribution> rolling;
    for (int text = 0; text < count && (asked.rolls || asked.windowWords > 0); ++text)
        rolling.push_back(rollAlong(authorship, text, asked.windowWords, job));

    if (console.wantsJson()) {
        console.addJson(attributionJson(authorship, rolling));
    } else {
        const auto printWithoutCautions = [&](Sheet sheet) {
            sheet.cautions.clear();
            console.print(sheet);
        };
        console.print(count == 1 ? verdictSheet(authorship, 0) : answersSheet(authorship));
        if (count == 1 && isDefined(authorship.verdicts()[0].answer.probability))
            printWithoutCautions(cluesSheet(authorship, 0));
        for (int text = 0; text < sizeOf(rolling); ++text)
            printWithoutCautions(rollingSheet(authorship, text, rolling[text]));
    }
    if (!arguments.out.isEmpty())
        writeCaseReport(study, authorship, rolling, arguments, console);
}

} // namespace

void addAttributeSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    Arguments::Attribution& asked = arguments.attribution;
    CLI::App& sub = addSubcommand(app, invocation, "attribute",
                                  "Ask who wrote a text, or whether a suspect did", attributeCommand);
    CLI::Option* files =
        addRepeatable(sub, "FILE", arguments.files, "Questioned texts (the unlabelled documents)")
            ->allow_extra_args();
    addText(sub, "--where", arguments.where, "Question the documents that pass this filter instead")
        ->type_name("FILTER")
        ->excludes(files);
    CLI::Option* suspect =
        addText(sub, "--suspect", asked.suspect, "Give a likelihood ratio for this author")->type_name("NAME");
    addText(sub, "--candidates,--reference", asked.known,
            "The known texts of the candidates, or of the reference population (all for training)")
        ->type_name("FILTER");
    sub.add_option("--outsider-prior", asked.outsiderPrior,
                   "The chance beforehand that no candidate wrote it (0.25)")
        ->check(CLI::Range(0.01, 0.99).description(""))
        ->excludes(suspect);
    sub.add_flag("--keep-names", asked.keepsNames, "Do not mask greetings, signatures, quotations and names");
    sub.add_flag("--mask-topic", asked.masksTopic, "Read only function words and punctuation");
    sub.add_flag("--rolling", asked.rolls, "Also attribute windows along each text");
    sub.add_option("--window", asked.windowWords, "The same with at most so many words in a window")
        ->check(CLI::Range(trialLengths.front(), 1'000'000).description(""));
    CLI::Option* out =
        addText(sub, "--out", arguments.out, "Folder to write a case report into")->type_name("DIR");
    addText(sub, "--report-language", arguments.figureLanguage, "Language of the case report (en)")
        ->check(CLI::IsMember({"en", "it"}))
        ->needs(out);
    addMaskFlag(sub, arguments);
}

} // namespace ductus
