#include "core/analysis/ranking/system_comparison.h"
#include "core/base/wording.h"
#include "core/report/diagnose/diagnosis.h"

namespace ductus {

Sheet remediesSheet(const Diagnosis& diagnosis, const Job& job)
{
    const Run& run = diagnosis.run();
    const std::vector<Remedy>& remedies = diagnosis.remedies(job);
    const QString imported =
        tr("An imported system cannot be trained again here. Try a change in your own code, "
           "import its predictions under another name, and compare the two.");
    if (remedies.empty())
        return {run.recipe.isEmpty() ? imported : tr("No remedy fits what was found in this run.")};
    Table table{diagnosis.id("remedies"),
                tr("Remedies"),
                tr("Each makes a copy of the system that differs in that setting alone."),
                {{.name = tr("Remedy"), .isNeverCut = true},
                 {.name = tr("What was found"), .isNeverCut = true},
                 {tr("Name"), tr("Names the remedy on the command line")}}};
    for (const Remedy& remedy : remedies)
        table.rows.push_back(
            {{textCell(remedy.title.text()), textCell(remedy.reason.text()), textCell(remedy.name)}});
    const int variants = variantsScored(diagnosis.runs(), diagnosis.older(), {run.task.name});
    Sheet sheet{tr("%1 what was found in %2. %3 scored on this test set so far.")
                    .arg(counted(sizeOf(remedies), "%n remedy fits", "%n remedies fit"),
                         shownSystem(run.system),
                         counted(variants, "%n variant has been", "%n variants have been")),
                {std::move(table)}};
    if (std::ranges::any_of(remedies, &Remedy::isTransductive))
        sheet.blocks.emplace_back(
            Remark{tr("Re-centring looks at the unlabelled test texts, and assumes that their "
                      "classes are as common as in training. Its runs are marked transductive.")});
    if (run.recipe.isEmpty())
        sheet.blocks.emplace_back(Remark{imported});
    return sheet;
}

} // namespace ductus
