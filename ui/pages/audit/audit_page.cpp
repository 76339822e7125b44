#include "ui/pages/audit/audit_page.h"

#include "core/base/wording.h"
#include "core/report/audit/audit_sheets.h"
#include "core/report/audit/leave_out_sheet.h"
#include "core/study/study_filter.h"
#include "ui/controls/controls.h"
#include "ui/documents/filter_bar.h"
#include "ui/pages/audit/finding_list.h"
#include "ui/sheets/sheet_view.h"

#include <QTabBar>

namespace ductus {

AuditPage::AuditPage(Workspace& workspace)
    : SheetPage(workspace),
      m_views(tabBar({tr("Findings"), tr("Checks"), tr("Leave out")}, this, [this] { invalidate(); })),
      m_list(new FindingList), m_count(noteLabel()),
      m_filter(new FilterBar(workspace, tr("Documents to leave out"),
                             tr("Documents to leave out: a word, words<10, genre:diary …"))),
      m_selection(flatButton({}, this, [this] { this->workspace().requests().openLink(m_handedOver); })),
      m_stage(comboBox({tr("scoring"), tr("training"), tr("both")}, this, [this] { invalidate(); })),
      m_system(comboBox({}, this, [this] {
          this->workspace().focus().choose(m_system->currentText(), this->workspace().focus().task());
      }))
{
    m_count->setObjectName("findingCount");
    m_selection->setObjectName("leftOut");
    m_selection->setMinimumWidth(80);
    m_selection->setToolTip(tr("Open these documents"));
    addControls({m_views});
    m_listRow = addControls({m_list});
    m_actionRow = addControls({m_count, pushButton(tr("&Leave this finding out"), this, [this] {
                                   if (const Finding* finding = chosenFinding())
                                       leaveOut(involvedLink(*finding));
                               })});
    static_cast<QBoxLayout*>(m_actionRow->layout())->setStretchFactor(m_count, 1);
    m_filterRow = addControls({m_filter});
    m_selectionRow = addControls({m_selection, Stretch(), pushButton(tr("&Use a filter"), this, [this] {
                                      leaveOut({});
                                      m_filter->setFocus();
                                  })});
    m_stageRow = addControls({labelFor(m_stage, tr("Leave &out of")), m_stage,
                              labelFor(m_system, tr("S&ystem")), m_system, Stretch()});

    connect(m_list, &FindingList::chosen, this, &AuditPage::showFinding);
    connect(m_list, &FindingList::linkActivated, &workspace.requests(), &Requests::openLink);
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
    m_findings.reset();
    m_handedOver = {};
    const QSignalBlocker notByTheUser(m_views);
    m_views->setCurrentIndex(FindingsView);
    m_filter->setText({});
}

void AuditPage::showControls(View current)
{
    const bool listing = current == FindingsView && m_findings && !m_findings->empty();
    const bool leaving = current == LeaveOutView;
    m_listRow->setVisible(listing);
    m_actionRow->setVisible(listing);
    m_filterRow->setVisible(leaving && !m_handedOver.isSet());
    m_selectionRow->setVisible(leaving && m_handedOver.isSet());
    m_stageRow->setVisible(leaving && !study().runs.empty());
}

void AuditPage::refresh()
{
    const auto current = View(m_views->currentIndex());
    showControls(current);
    if (current == LeaveOutView)
        showLeaveOut();
    else if (!m_findings)
        startAudit();
    else if (current == ChecksView || m_findings->empty())
        compute([corpus = study().corpus](const Job&) -> Wording {
            return [corpus](const Job& job) { return checksSheet(audit(*corpus, job)); };
        });
    else
        showFinding();
}

void AuditPage::startAudit()
{
    view()->showAdvice(tr("Auditing…"));
    worker().start(
        tr("Auditing"),
        [corpus = study().corpus](const Job& job) {
            // The findings live in the corpus, which this pointer keeps alive.
            const std::shared_ptr<const std::vector<Finding>> findings(corpus, &audit(*corpus, job));
            return std::pair(findings, findingsTable(*findings));
        },
        [this](auto audited) {
            m_findings = audited.first;
            m_count->setText(auditHeadline(*m_findings) + ' ' + audited.second.note);
            m_list->showTable(std::move(audited.second));
            invalidate();
        });
}

const Finding* AuditPage::chosenFinding() const
{
    const int row = m_list->currentIndex().row();
    return m_findings && row >= 0 && row < sizeOf(*m_findings) ? &(*m_findings)[row] : nullptr;
}

void AuditPage::showFinding()
{
    if (chosenFinding() != nullptr)
        compute([corpus = study().corpus, row = m_list->currentIndex().row()](const Job&) -> Wording {
            return [corpus, row](const Job& job) { return findingSheet(audit(*corpus, job).at(row)); };
        });
}

void AuditPage::showLeaveOut()
{
    const QString filter = m_filter->text();
    m_selection->setText(
        withoutMnemonic(countedDocuments(sizeOf(m_handedOver.documents)) + " · " + m_handedOver.caption));
    setItems(m_system, systemsOf(study().runs), workspace().focus().system());
    if (study().runs.empty()) {
        adviseTraining();
    } else if (!m_handedOver.isSet() && filter.trimmed().isEmpty()) {
        view()->showAdvice(tr("Type a filter or choose a finding, to see the scores without its documents."),
                           tr("Choose a finding"), [this] { m_views->setCurrentIndex(FindingsView); });
    } else {
        compute([study = study(), system = m_system->currentText(), link = m_handedOver, filter,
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
