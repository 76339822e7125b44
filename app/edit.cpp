#include "app/command.h"
#include "core/base/wording.h"
#include "core/corpus/editing.h"
#include "core/experiment/revised_runs.h"
#include "core/formats/readers/added_documents.h"
#include "core/report/edits/edit_tables.h"
#include "core/study/study_filter.h"

#include <QFileInfo>

namespace ductus {
namespace {

Study edited(Study study, CorpusEdit edit, std::vector<Warning> warnings, Console& console)
{
    CorpusPtr revised = withEdit(study.corpus, std::move(edit), warnings, console.job());
    study = storeRevision(std::move(study), std::move(revised), console.job());
    console.warn(warnings);
    return study;
}

/// Trains again if that is asked for, and else says how to.
void reportRevision(Study study, const Arguments& arguments, Console& console)
{
    const CorpusPtr corpus = study.corpus;
    console.addJson({{"revision", sizeOf(editLogOf(*corpus))},
                     {"documents", corpus->includedCount()},
                     {"edits", editLogJson(*corpus)}});
    if (arguments.edit.retrains) {
        std::vector<Warning> warnings;
        const Runs runs = retrain(*corpus, study.runs, study.olderRuns, warnings, console.job());
        if (!runs.empty())
            study = storeRuns(std::move(study), runs, console.job(), warnings);
        console.warn(warnings);
        Runs current = study.runs;
        std::erase_if(current, [&](const RunPtr& run) { return !findRun(runs, run->system, run->task.name); });
        if (current.empty())
            console.say(tr("No run needs training again."));
        printResults(*corpus, current, console, study.olderRuns);
    } else if (const QString outdated = outdatedRunsSentence(*corpus, study.runs, study.olderRuns);
               !outdated.isEmpty()) {
        console.say(outdated + ' ' + tr("To train again, use ductus edit STUDY --retrain."));
    }
    console.addJson({{"outdated_runs", sizeOf(runsToRetrain(*corpus, study.runs, study.olderRuns))}});
}

/// To bring documents back, the filter must see those that are excluded.
Selection chosenForEdit(Study study, const Arguments& arguments, const Job& job)
{
    if (arguments.edit.includes) {
        Corpus whole = *study.corpus;
        whole.excluded.clear();
        study.corpus = std::make_shared<const Corpus>(std::move(whole));
    }
    return filterStudy(study, arguments.where, job).documents;
}

std::optional<CorpusEdit> editAskedFor(const Study& study, const Arguments& arguments, const Job& job)
{
    const Corpus& corpus = *study.corpus;
    const EditArguments& asked = arguments.edit;
    const auto chosen = [&] { return chosenForEdit(study, arguments, job); };
    if (asked.undoes || asked.redoes)
        return CorpusEdit{asked.undoes ? CorpusEdit::Undo : CorpusEdit::Redo};
    if (!asked.renamed.isEmpty())
        return editToRename(corpus, asked.renamed[0], asked.renamed[1]);
    if (!asked.label.isEmpty() || asked.unlabels)
        return editToRelabel(corpus, chosen(), asked.label);
    if (asked.excludes)
        return editToExclude(corpus, chosen());
    if (asked.includes)
        return editToInclude(corpus, chosen());
    if (asked.cutWords > 0)
        return editToCut(corpus, chosen(), asked.cutWords, job);
    if (!arguments.where.isEmpty())
        throw Error(tr("--where chooses documents, but nothing is to be done with them."),
                    tr("Add --label, --unlabel, --exclude, --include or --cut."));
    return {};
}

} // namespace

Study openToEdit(const Arguments& arguments, Console& console)
{
    if (!isStudyFile(arguments.source) && QFileInfo::exists(arguments.source) &&
        !arguments.source.endsWith(".ductus"))
        throw Error({arguments.source}, tr("Only a study can be edited, and this is a corpus."),
                    tr("Make one with inspect --study."));
    return openSource(arguments.source, {}, console.job());
}

void addCommand(const Arguments& arguments, Console& console)
{
    const Study before = openToEdit(arguments, console);
    const EditArguments& asked = arguments.edit;
    Addition addition{.paths = arguments.files,
                      .label = asked.label,
                      .keepsLabels = asked.keepsLabels,
                      .sampleWords = arguments.reading.layout.sampleWords,
                      .reading = arguments.reading};
    if (addition.sampleWords == 0 && !asked.keepsWhole)
        addition.sampleWords = usualSampleWords(*before.corpus, asked.keepsLabels || !asked.label.isEmpty());
    for (const QString& attribute : asked.attributes)
        addition.attributes[attribute.section('=', 0, 0)] = attribute.section('=', 1);
    std::vector<Warning> warnings;
    CorpusEdit edit = editToAdd(*before.corpus, addition, warnings, console.job());
    const Study study = edited(before, std::move(edit), warnings, console);
    console.say(describeLatestEdit(*study.corpus));
    reportRevision(study, arguments, console);
}

void editCommand(const Arguments& arguments, Console& console)
{
    Study study = openToEdit(arguments, console);
    if (std::optional<CorpusEdit> edit = editAskedFor(study, arguments, console.job())) {
        study = edited(std::move(study), std::move(*edit), {}, console);
        console.say(describeLatestEdit(*study.corpus));
    } else if (!arguments.edit.retrains && study.corpus->revisions) {
        console.print(editLogTable(*study.corpus));
    } else if (!arguments.edit.retrains) {
        console.say(tr("The corpus has not been edited."));
    }
    reportRevision(study, arguments, console);
}

} // namespace ductus
