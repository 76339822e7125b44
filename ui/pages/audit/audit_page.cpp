#include "ui/pages/audit/audit_page.h"

#include "core/base/wording.h"
#include "core/report/audit/audit_sheets.h"
#include "core/report/audit/leave_out_sheet.h"
#include "core/study/study_filter.h"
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
    compute([corpus = study().corpus, current, finding = m_finding](const Job&) -> Wording {
        return [corpus, current, finding](const Job& job) {
            const std::vector<Finding>& findings = audit(*corpus, job);
            if (current == ChecksView || findings.empty())
                return checksSheet(findings);
            return finding.isEmpty() ? findingsSheet(findings) : findingSheet(findings.at(finding.toInt()));
        };
    });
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
        compute([study = study(), system = workspace().focus().system(), link = m_handedOver, filter,
                 of = LeftOutOf(m_stage->currentIndex())](const Job& job) -> Wording {
            const Selection documents =
                link.isSet() ? link.documents : filterStudy(study, filter, job, system).documents;
            return [corpus = study.corpus,
                    left = scoreWithout(*study.corpus, study.runs, system, documents, of, job),
                    what = link.isSet() ? localizedCaption(link) : filter](const Job&) {
                return leaveOutSheet(*corpus, left, what.text());
            };
        });
    }
}

} // namespace ductus
