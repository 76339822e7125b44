#include "app/flags.h"
#include "core/base/wording.h"
#include "core/report/blind/blind_json.h"
#include "core/report/blind/blind_sheet.h"
#include "core/report/blind/blind_spreadsheet.h"

#include <QJsonArray>

namespace ductus {
namespace {

void storeBlindEdit(Study& study, const Edit& edit, const Job& job)
{
    const Annotations before = study.annotations;
    study.annotations.apply(edit);
    storeAnnotations(study, before, job);
}

/// The study's samples that agree with --task, --size and --seed, as far as those are given.
std::vector<BlindExperiment> chosenExperiments(const Study& study, const Arguments& arguments)
{
    const Corpus& corpus = *study.corpus;
    const Task* task = arguments.task.isEmpty() ? nullptr : &corpus.task(arguments.task);
    std::vector<BlindExperiment> experiments = blindExperiments(corpus, study.annotations);
    std::erase_if(experiments, [&](const BlindExperiment& experiment) {
        const BlindDesign& design = experiment.sample.design;
        return arguments.blind.size.value_or(design.size) != design.size ||
               arguments.blind.seed.value_or(design.seed) != design.seed ||
               (task != nullptr && !asksTheSame(corpus, *task, corpus.task(design.task)));
    });
    if (experiments.empty())
        throw Error({study.path}, tr("The study has no such blind sample."),
                    tr("Draw one with --write FILE, or read one in the window."));
    return experiments;
}

void requireOneSample(const Study& study, const std::vector<BlindExperiment>& experiments)
{
    if (experiments.size() > 1)
        throw Error({study.path}, tr("The study has several blind samples."),
                    tr("Choose one with --task, --size and --seed."));
}

BlindDesign writeForReader(Study& study, const Arguments& arguments, Console& console)
{
    const Corpus& corpus = *study.corpus;
    const QStringList tasks = tasksToRead(corpus);
    if (tasks.isEmpty())
        throw Error(tr("There is nothing to read: that needs labelled documents of at least two classes."));
    if (arguments.task.isEmpty() && tasks.size() > 1)
        throw Error(tr("The study has several tasks: %1.").arg(listed(tasks, 20)),
                    tr("Choose one with --task."));
    BlindDesign design{arguments.task.isEmpty() ? tasks[0] : arguments.task};
    design.size = arguments.blind.size.value_or(design.size);
    design.seed = arguments.blind.seed.value_or(design.seed);
    const BlindSample sample = blindExperimentFor(corpus, study.annotations, design).sample;
    const BlindMaterial material = blindMaterial(corpus, sample, console.job());
    // First, since a spreadsheet is of no use without its sample.
    storeBlindEdit(study, editToStore(sample), console.job());
    writeOutputFile(destinationFor(study, arguments.blind.written), Purpose::Documents,
                    blindSpreadsheet(material, ContactMask(corpus, !arguments.unmasked)));
    console.addJson({{"files", QJsonArray{arguments.blind.written}}});
    console.say(describeBlindSpreadsheet(material, design, arguments.blind.written));
    return sample.design;
}

BlindDesign readFromReader(Study& study, const Arguments& arguments, Console& console)
{
    const FilledSpreadsheet filled = readBlindSpreadsheet(
        *study.corpus, study.annotations,
        {arguments.blind.filled, arguments.blind.reader, arguments.replace, {arguments.reading.encoding}},
        console.job());
    storeBlindEdit(study, editToStore(filled.sample, filled.reading), console.job());
    console.warn(filled.warnings);
    return filled.sample.design;
}

void discardReading(Study& study, const Arguments& arguments, const Job& job)
{
    const std::vector<BlindExperiment> experiments = chosenExperiments(study, arguments);
    requireOneSample(study, experiments);
    storeBlindEdit(study, editToDiscard(experiments[0], arguments.blind.discarded), job);
}

void blindCommand(const Arguments& arguments, Console& console)
{
    Study study = openSource(arguments.source, {}, console.job());
    if (study.path.isEmpty())
        throw Error({arguments.source}, tr("Blind readings are kept in a study, and this is a corpus."),
                    tr("Make one with inspect --study."));
    const Corpus& corpus = *study.corpus;
    const Arguments::Blind& asked = arguments.blind;
    if (!asked.discarded.isEmpty())
        discardReading(study, arguments, console.job());
    std::vector<BlindExperiment> experiments;
    if (!asked.written.isEmpty() || !asked.filled.isEmpty()) {
        const BlindDesign design = asked.filled.isEmpty() ? writeForReader(study, arguments, console)
                                                          : readFromReader(study, arguments, console);
        experiments.push_back(blindExperimentFor(corpus, study.annotations, design));
    } else {
        experiments = chosenExperiments(study, arguments);
    }
    if (!arguments.out.isEmpty())
        requireOneSample(study, experiments);

    QJsonArray samples;
    for (const BlindExperiment& experiment : experiments) {
        const BlindScores scores = blindScores(corpus, experiment, study.runs, study.olderRuns, console.job());
        samples.append(blindJson(corpus, scores));
        if (!asked.written.isEmpty())
            continue;
        const Sheet sheet = blindSheet(corpus, scores);
        console.say(blindSampleTitle(corpus, experiment.sample));
        console.print(sheet);
        if (!arguments.out.isEmpty() && !sheet.blocks.empty())
            writeSheets(study, {sheet}, arguments, console);
    }
    console.addJson({{"samples", samples}});
}

} // namespace

void addBlindSubcommand(CLI::App& app, Invocation& invocation)
{
    Arguments& arguments = invocation.arguments;
    Arguments::Blind& asked = arguments.blind;
    CLI::App& sub = addBareSubcommand(
        app, invocation, "blind", "Have people label a sample, and compare them with the models", blindCommand);
    addText(sub, "STUDY", arguments.source, "A study")->required();
    CLI::Option* task =
        addText(sub, "--task", arguments.task, "The task whose test documents are read")->type_name("NAME");
    CLI::Option* size = sub.add_option("--size", asked.size, "The most documents to draw (40)")
                            ->check(CLI::Range(2, BlindDesign::maxSize).description(""));
    CLI::Option* seed = sub.add_option("--seed", asked.seed, "Seed for drawing them (1)")
                            ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""));
    CLI::Option* write =
        addText(sub, "--write", asked.written, "Write the sample as a CSV file for a reader to fill in")
            ->type_name("FILE");
    CLI::Option* reader = addText(sub, "--reader", asked.reader, "Who filled it in")->type_name("NAME");
    CLI::Option* read =
        addText(sub, "--read", asked.filled, "Store the answers in a filled CSV, TSV or xlsx file")
            ->type_name("FILE")
            ->needs(reader)
            ->excludes(write, task, size, seed);
    reader->needs(read);
    sub.add_flag("--replace", arguments.replace, "Replace that reader's finished reading")->needs(read);
    addText(sub, "--encoding", arguments.reading.encoding, "Encoding of that file, if it is not UTF-8")
        ->needs(read);
    addText(sub, "--discard", asked.discarded, "Discard this reader's answers")
        ->type_name("NAME")
        ->excludes(write, read);
    addOutputFlags(sub, arguments)->excludes(write);
    addMaskFlag(sub, arguments);
}

} // namespace ductus
