#include "ui/pages/overview/overview_page.h"

#include "core/analysis/audit/audit.h"
#include "core/base/wording.h"
#include "ui/sheets/sheet_view.h"

#include <numeric>

namespace ductus {

OverviewPage::OverviewPage(Workspace& workspace) : SheetPage(workspace), m_auditing(workspace.jobs())
{
    connect(&workspace.focus(), &Focus::choiceChanged, this, &OverviewPage::invalidate);
}

void OverviewPage::reset()
{
    SheetPage::reset();
    m_auditing.drop();
    m_isAudited = false;
}

void OverviewPage::refresh()
{
    if (study().runs.empty() && workspace().storage().isChanging()) {
        adviseTraining();
        return;
    }
    ask(workspace().focus().question("summary", {{"audited", m_isAudited}}));

    // The scores do not wait for the audit, and one that would take minutes waits to be asked for.
    constexpr qint64 mostTokens = 20'000'000;
    const std::vector<int>& tokens = study().corpus->tokenCounts;
    if (m_isAudited || m_auditing.isBusy() || study().runs.empty() ||
        std::accumulate(tokens.begin(), tokens.end(), qint64(0)) > mostTokens)
        return;
    m_auditing.start(
        tr("Auditing"), [corpus = study().corpus](const Job& job) { return audit(*corpus, job).size(); },
        [this](std::size_t) {
            m_isAudited = true;
            invalidate();
        });
}

} // namespace ductus
