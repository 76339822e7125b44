#include "ui/pages/audit/audit_page.h"

#include "core/base/wording.h"
#include "core/experiment/leave_out.h"
#include "core/questions/answers.h"
#include "ui/controls/controls.h"
#include "ui/documents/filter_bar.h"
#include "ui/sheets/sheet_view.h"

#include <QTabBar>

namespace ductus {

AuditPage::AuditPage(Workspace& workspace)
    : SheetPage(workspace),
      m_views(tabBar({tr("Findings"), tr("Checks"), tr("Leave out")}, this, [this] { invalidate(); })),
      m_back(linkButton("← " + tr("All findings"), this, [this] { setSubject({}); })),
      m_filter(new FilterBar(workspace, tr("Documents to leave out"),
                             tr("Documents to leave out: a word, words<10, genre:diary …"))),
      m_selection(flatButton({}, this, [this] { this->workspace().requests().openLink(m_handedOver); })),
      m_stage(comboBox({tr("scoring"), tr("training"), tr("both")}, this, [this] { invalidate(); }))
{
    m_selection->setObjectName("leftOut");
    m_selection->setMinimumWidth(80);
    m_selection->setToolTip(tr("Open these documents"));
    addControls({m_views, Stretch(), m_back});
    m_filterRow = addControls({m_filter});
    m_selectionRow = addControls({m_selection, Stretch(), pushButton(tr("&Use a filter"), this, [this] {
                                      leaveOut({});
                                      m_filter->setFocus();
                                  })});
    m_stageRow = addControls({labelFor(m_stage, tr("Leave &out of")), m_stage, Stretch()});

    connect(m_filter, &FilterBar::changed, this, &AuditPage::invalidate);
    connect(&workspace.focus(), &Focus::choiceChanged, this, &AuditPage::invalidate);
    connect(&worker(), &Worker::failed, this, [this](const Error& error) {
        if (!m_filter->isVisible())
            return;
        m_filter->showMistake(error);
        view()->showAdvice(tr("Nothing is left out."));
    });
}

void AuditPage::leaveOut(const Link& link)
{
    m_handedOver = link;
    // Documents that no run scores can only be left out of training.
    const auto isTested = [&](const Task& task) { return !intersected(task.test(), link.documents).empty(); };
    if (link.isSet() && workspace().isOpen())
        m_stage->setCurrentIndex(int(
            std::ranges::any_of(study().corpus->tasks, isTested) ? LeftOutOf::Scoring : LeftOutOf::Training));
    const QSignalBlocker oneRefresh(m_views);
    m_views->setCurrentIndex(LeaveOutView);
    invalidate();
}

void AuditPage::reset()
{
    SheetPage::reset();
    m_finding.clear();
    m_handedOver = {};
    const QSignalBlocker notByTheUser(m_views);
    m_views->setCurrentIndex(FindingsView);
    m_filter->setText({});
}

void AuditPage::setSubject(const QString& finding)
{
    m_finding = finding;
    const QSignalBlocker oneRefresh(m_views);
    m_views->setCurrentIndex(FindingsView);
    invalidate();
    emit subjectChanged();
}

void AuditPage::refresh()
{
    const auto current = View(m_views->currentIndex());
    const bool leaving = current == LeaveOutView;
    m_back->setVisible(current == FindingsView && !m_finding.isEmpty());
    m_filterRow->setVisible(leaving && !m_handedOver.isSet());
    m_selectionRow->setVisible(leaving && m_handedOver.isSet());
    m_stageRow->setVisible(leaving && !study().runs.empty());
    if (leaving) {
        showLeaveOut();
        return;
    }
    ask({.kind = "audit",
         .options = {{"view", current == ChecksView ? "checks" : "findings"},
                     {"finding", m_finding.isEmpty() ? -1 : m_finding.toInt()}}});
}

void AuditPage::showLeaveOut()
{
    const QString filter = m_filter->text();
    m_selection->setText(
        withoutMnemonic(countedDocuments(sizeOf(m_handedOver.documents)) + " · " + m_handedOver.caption));
    if (study().runs.empty()) {
        adviseTraining();
    } else if (!m_handedOver.isSet() && filter.trimmed().isEmpty()) {
        view()->showAdvice(tr("Type a filter or choose a finding, to see the scores without its documents."),
                           tr("Choose a finding"), [this] { setSubject({}); });
    } else {
        QJsonObject options =
            m_handedOver.isSet() ? documentOptions(m_handedOver) : QJsonObject{{"filter", filter}};
        options["of"] = nameOf(LeftOutOf(m_stage->currentIndex()));
        ask({"leave-out", workspace().focus().system(), {}, options});
    }
}

} // namespace ductus
