#include "ui/shell/workbench.h"

#include "ui/controls/controls.h"
#include "ui/pages/audit/audit_page.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/diagnose/diagnose_page.h"
#include "ui/pages/documents/documents_page.h"
#include "ui/pages/experiments/experiments_page.h"
#include "ui/pages/overview/overview_page.h"
#include "ui/pages/paper/paper_page.h"
#include "ui/pages/ranking/ranking_page.h"
#include "ui/pages/results/results_pages.h"
#include "ui/pages/runs/runs_page.h"
#include "ui/pages/words/words_page.h"
#include "ui/shell/navigation.h"
#include "ui/shell/view_history.h"

#include <QSplitter>
#include <QStackedWidget>

namespace ductus {

Workbench::Workbench(Workspace& workspace)
    : m_workspace(workspace), m_pages(new QStackedWidget), m_navigation(new Navigation(m_pages)),
      m_panel(new DocumentPanel(workspace)), m_documents(new DocumentsPage(workspace)),
      m_words(new WordsPage(workspace))
{
    addCorpusPages();
    addResultsPages();
    m_navigation->addHeading(tr("Writing"));
    m_navigation->addPage(tr("Paper"), new PaperPage(workspace), Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    m_history = new ViewHistory(workspace, m_navigation, m_panel, this);
    QBoxLayout* layout = row({column({makeArrows(), m_navigation}, 0, 0), makePagesAndPanel()}, 0, 0);
    layout->setStretch(1, 1);
    setLayout(layout);

    // Last, when every page has forgotten the corpus before.
    connect(&workspace, &Workspace::opened, this, [this] {
        if (m_workspace.study().runs.empty())
            m_navigation->showPage(findChild<OverviewPage*>());
        else
            m_navigation->showPage(findChild<ComparePage*>());
    });
}

void Workbench::addCorpusPages()
{
    auto* audit = new AuditPage(m_workspace);
    m_navigation->addHeading(tr("Corpus"));
    m_navigation->addPage(tr("Overview"), new OverviewPage(m_workspace));
    m_navigation->addPage(tr("Documents"), m_documents);
    m_navigation->addPage(tr("Words"), m_words);
    m_navigation->addPage(tr("Audit"), audit);
    connect(m_documents, &DocumentsPage::documentChosen, m_panel, &DocumentPanel::showAlone);
    connect(&m_workspace.requests(), &Requests::keyWordsWanted, this, [this](const Link& link) {
        m_words->showKeyWordsOf(link);
        m_navigation->showPage(m_words);
    });
    connect(&m_workspace.requests(), &Requests::leavingOutWanted, this, [this, audit](const Link& link) {
        audit->leaveOut(link);
        m_navigation->showPage(audit);
    });
}

void Workbench::addResultsPages()
{
    auto* diagnose = new DiagnosePage(m_workspace);
    auto* compare = new ComparePage(m_workspace);
    connect(&m_workspace.runActions(), &RunActions::remedied, this,
            [this, compare] { m_navigation->showPage(compare); });
    auto* ranking = new RankingPage(m_workspace);
    m_navigation->addHeading(tr("Results"));
    m_navigation->addPage(tr("Runs"), new RunsPage(m_workspace));
    m_navigation->addPage(tr("Confusion"), new ConfusionPage(m_workspace));
    m_navigation->addPage(tr("Classes"), new ClassesPage(m_workspace));
    m_navigation->addPage(tr("Compare"), compare);
    m_navigation->addPage(tr("Diagnose"), diagnose);
    m_navigation->addPage(tr("Experiments"), new ExperimentsPage(m_workspace),
                          Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    m_navigation->addPage(tr("Ranking"), ranking, Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    connect(m_panel, &DocumentPanel::diagnosisWanted, this,
            [this, diagnose](const QString& system, const QString& task) {
                diagnose->diagnose(system, task);
                m_navigation->showPage(diagnose);
            });
    // A ranking's tables need the whole width, so there the panel waits for a click.
    connect(m_pages, &QStackedWidget::currentChanged, m_panel, [pages = m_pages, panel = m_panel, ranking] {
        panel->setHidden(pages->currentWidget() == ranking);
    });
    connect(&m_workspace.requests(), &Requests::linkOpened, m_panel, &QWidget::show);
}

QWidget* Workbench::makePagesAndPanel()
{
    QLabel* notice = noteLabel();
    notice->setContentsMargins(pageMargin, 6, pageMargin, 6);
    connect(&m_workspace, &Workspace::opened, this, [this, notice] {
        notice->setText(m_workspace.study().corpus->shownNotice());
        notice->setVisible(!notice->text().isEmpty());
    });
    auto* middle = new QWidget;
    middle->setLayout(column({m_pages, notice}, 0, 0));
    middle->setBackgroundRole(QPalette::Base);
    middle->setAutoFillBackground(true);

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(middle);
    splitter->addWidget(m_panel);
    const auto share = [splitter](bool twoDocuments) {
        rememberShare(splitter, twoDocuments ? "pageBesideTwo" : "page", twoDocuments ? 0.4 : 0.64);
    };
    share(false);
    connect(m_panel, &DocumentPanel::comparingChanged, splitter, share);
    return splitter;
}

QLayout* Workbench::makeArrows()
{
    const auto arrow = [](QAction* action, const QString& sign) {
        QToolButton* button = flatButton(sign, action, [action] { action->trigger(); });
        button->setAccessibleName(action->iconText());
        button->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) +
                           ')');
        button->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        return button;
    };
    QBoxLayout* arrows =
        row({arrow(m_history->back(), "←"), arrow(m_history->forward(), "→"), Stretch()}, 0, 2);
    arrows->setContentsMargins(8, 6, 8, 0);
    return arrows;
}

void Workbench::goToSearch()
{
    if (m_navigation->currentPage() == m_documents) {
        m_documents->focusEntry();
    } else {
        m_navigation->showPage(m_words);
        m_words->focusSearch();
    }
}

} // namespace ductus
