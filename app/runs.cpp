#include "app/command.h"
#include "core/base/wording.h"
#include "core/paper/pins.h"
#include "core/report/results/run_history_tables.h"

namespace ductus {

void runsCommand(const Arguments& arguments, Console& console)
{
    Study study = openForCommand(arguments, console);
    if (study.path.isEmpty())
        throw Error({arguments.source}, tr("Only a study keeps runs, and this is a corpus."),
                    tr("Make one with run --study."));
    const auto runsWithKeys = [&](const QStringList& keys) {
        Runs runs;
        for (const QString& key : keys)
            runs.push_back(runWithKey(study, key));
        return runs;
    };
    const Runs restored = runsWithKeys(arguments.restored);
    Runs deleted = runsWithKeys(arguments.deleted);
    for (const QString& system : arguments.deletedSystems)
        std::ranges::copy(runsOfSystem(study, system), std::back_inserter(deleted));
    for (const QString& system : arguments.hidden + arguments.shown)
        runsOfSystem(study, system); // A slip in one name should change nothing.
    std::vector<Warning> warnings;
    if (!restored.empty())
        study = storeRuns(study, restored, console.job(), warnings);
    if (!deleted.empty())
        study = deleteRuns(study, deleted, console.job());
    for (const QString& system : arguments.hidden + arguments.shown)
        study = setSystemHidden(study, system, arguments.hidden.contains(system), console.job());
    if (!arguments.renamed.isEmpty()) {
        const Study before = study;
        study = renameSystem(study, arguments.renamed[0], arguments.renamed[1], console.job());
        for (const Edit& edit :
             editsToFollowSystem(study.annotations, arguments.renamed[0],
                                 systemAfterRenaming(before, arguments.renamed[0], arguments.renamed[1])))
            study.annotations.apply(edit);
        storeAnnotations(study, before.annotations, console.job());
    }
    console.warn(warnings);
    if (console.wantsJson())
        console.addJson(runHistoryJson(*study.corpus, study.runs, study.olderRuns));
    else
        console.print(runHistoryTable(*study.corpus, study.runs, study.olderRuns));
}

} // namespace ductus
