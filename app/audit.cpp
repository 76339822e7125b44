#include "app/command.h"
#include "core/base/wording.h"
#include "core/experiment/runner.h"
#include "core/report/audit/audit_sheets.h"
#include "core/report/audit/leave_out_sheet.h"
#include "core/study/study_filter.h"

namespace ductus {
namespace {

/// The source's runs of the chosen system on the chosen tasks, or else those of a recipe trained now.
Runs runsToLeaveOutOf(const Study& study, Arguments arguments, Console& console)
{
    const QStringList systems = systemsOf(study.runs);
    const QString system = arguments.system.isEmpty() ? systems.value(0, "default") : arguments.system;
    if (!systems.contains(system)) {
        arguments.recipes = QStringList{system};
        return trainForCommand(study, arguments, false, console);
    }
    Runs runs = runsOnTasks(*study.corpus, study.runs, arguments.tasks);
    std::erase_if(runs, [&](const RunPtr& run) { return run->system != system; });
    if (runs.empty())
        throw Error(tr("%1 has no run on these tasks.").arg(inQuotes(system)),
                    tr("It has runs on %1.").arg(listed(tasksRunBy(*study.corpus, study.runs, system))));
    return runs;
}

Sheet leaveOutForCommand(Study study, const Arguments& arguments, Console& console)
{
    parseFilter(arguments.leaveOut); // A slip of the pen should not cost a training.
    study.runs = runsToLeaveOutOf(study, arguments, console);
    const Selection documents = filterStudy(study, arguments.leaveOut, console.job()).documents;
    const LeaveOut left = scoreWithout(*study.corpus, study.runs, study.runs[0]->system, documents,
                                       leftOutOfNamed(arguments.leftOutOf), console.job());
    console.addJson(leaveOutJson(*study.corpus, left));
    return leaveOutSheet(*study.corpus, left, arguments.leaveOut);
}

} // namespace

void auditCommand(const Arguments& arguments, Console& console)
{
    const Study study = openForCommand(arguments, console);
    const std::vector<Finding>& findings = audit(*study.corpus, console.job());
    std::vector<Sheet> sheets{auditSheet(findings), checksSheet(findings)};
    if (!arguments.leaveOut.isEmpty())
        sheets.push_back(leaveOutForCommand(study, arguments, console));
    if (console.wantsJson())
        console.addJson(auditJson(*study.corpus, findings));
    console.print(arguments.leaveOut.isEmpty() ? sheets.front() : sheets.back());
    if (arguments.out.isEmpty())
        return;
    for (const Finding& finding : findings)
        sheets.push_back(findingSheet(finding));
    writeSheets(study, sheets, arguments, console);
}

} // namespace ductus
