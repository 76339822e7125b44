#include "ui/pages/runs/runs_page.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"
#include "ui/pages/runs/run_history_dialog.h"
#include "ui/sheets/sheet_view.h"

#include <QPushButton>

namespace ductus {

RunsPage::RunsPage(Workspace& workspace) : SheetPage(workspace)
{
    view()->addControl(
        pushButton(tr("Histo&ry…"), this, [this] { (new RunHistoryDialog(this->workspace(), this))->open(); }));
    connect(&workspace.focus(), &Focus::choiceChanged, this, &RunsPage::invalidate);
}

void RunsPage::refresh()
{
    if (study().runs.empty()) {
        adviseTraining();
        return;
    }
    ask({"runs", workspace().focus().system()});
}

} // namespace ductus
