#include "ui/shell/workbench.h"

#include "core/analysis/words/profile.h"
#include "core/experiment/recipe_lookup.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/pages/attribute/attribute_page.h"
#include "ui/pages/audit/audit_page.h"
#include "ui/pages/blind/blind_page.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/diagnose/diagnose_page.h"
#include "ui/pages/documents/documents_page.h"
#include "ui/pages/experiments/experiments_page.h"
#include "ui/pages/map/map_page.h"
#include "ui/pages/overview/overview_page.h"
#include "ui/pages/paper/paper_page.h"
#include "ui/pages/ranking/ranking_page.h"
#include "ui/pages/results/results_pages.h"
#include "ui/pages/runs/runs_page.h"
#include "ui/pages/runs/train_dialog.h"
#include "ui/pages/words/words_page.h"
#include "ui/shell/navigation.h"
#include "ui/shell/outdated_runs_bar.h"
#include "ui/shell/top_bar.h"
#include "ui/shell/view_history.h"

#include <QMainWindow>
#include <QSplitter>
#include <QStackedWidget>

namespace ductus {

Workbench::Workbench(Workspace& workspace)
    : m_workspace(workspace), m_pages(new QStackedWidget), m_navigation(new Navigation(m_pages)),
      m_panel(new DocumentPanel(workspace)), m_documents(new DocumentsPage(workspace)),
      m_words(new WordsPage(workspace)), m_train(tr("&Train…")), m_palette(tr("Go to or do anything…"))
{
    addPages();
    setUpActions();
    m_history = new ViewHistory(workspace, m_navigation, m_panel, this);
    QBoxLayout* right =
        column({new TopBar(workspace, {m_history->back(), m_history->forward(), &m_palette, &m_train}),
                makePagesAndPanel()},
               0, 0);
    right->setStretch(1, 1);
    QBoxLayout* layout = row({makeSidebar(), right}, 0, 0);
    layout->setStretch(1, 1);
    setLayout(layout);

    connect(m_documents, &DocumentsPage::documentChosen, m_panel, &DocumentPanel::showAlone);
    connect(m_pages, &QStackedWidget::currentChanged, m_panel, &DocumentPanel::clear);
    connect(&workspace.requests(), &Requests::stepWanted, this, &Workbench::take);
    connect(&workspace.requests(), &Requests::keyWordsWanted, this, [this](const Link& link) {
        m_words->showKeyWordsOf(link);
        m_navigation->showPage(m_words);
    });
    connect(&workspace.runActions(), &RunActions::remedied, this,
            [this] { m_navigation->showPage(findChild<ComparePage*>()); });
    // Last, when every page has forgotten the corpus before.
    connect(&workspace, &Workspace::opened, this,
            [this] { m_navigation->showPage(findChild<OverviewPage*>()); });
}

void Workbench::addPages()
{
    Workspace& workspace = m_workspace;
    m_navigation->addHeading(tr("Corpus"));
    m_navigation->addPage(tr("Overview"), "dashboard", new OverviewPage(workspace), Qt::CTRL | Qt::Key_1);
    m_navigation->addPage(tr("Documents"), "description", m_documents, Qt::CTRL | Qt::Key_2);
    m_navigation->addPage(tr("Words"), "search", m_words, Qt::CTRL | Qt::Key_3);
    m_navigation->addPage(tr("Audit"), "fact_check", new AuditPage(workspace), Qt::CTRL | Qt::Key_4);
    m_navigation->addPage(tr("Map"), "scatter_plot", new MapPage(workspace), Qt::CTRL | Qt::SHIFT | Qt::Key_M);
    m_navigation->addHeading(tr("Models"));
    m_navigation->addPage(tr("Runs"), "memory", new RunsPage(workspace), Qt::CTRL | Qt::Key_5);
    m_navigation->addPage(tr("Experiments"), "science", new ExperimentsPage(workspace),
                          Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    m_navigation->addPage(tr("Ranking"), "leaderboard", new RankingPage(workspace),
                          Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    m_navigation->addPage(tr("Blind reading"), "visibility_off", new BlindPage(workspace),
                          Qt::CTRL | Qt::SHIFT | Qt::Key_B);
    m_navigation->addHeading(tr("Errors"));
    m_navigation->addPage(tr("Confusion"), "grid_on", new ConfusionPage(workspace), Qt::CTRL | Qt::Key_6);
    m_navigation->addPage(tr("Classes"), "bar_chart", new ClassesPage(workspace), Qt::CTRL | Qt::Key_7);
    m_navigation->addPage(tr("Compare"), "compare_arrows", new ComparePage(workspace), Qt::CTRL | Qt::Key_8);
    m_navigation->addPage(tr("Diagnose"), "troubleshoot", new DiagnosePage(workspace), Qt::CTRL | Qt::Key_9);
    m_navigation->addHeading(tr("Answers"));
    m_navigation->addPage(tr("Attribute"), "person_search", new AttributePage(workspace),
                          Qt::CTRL | Qt::SHIFT | Qt::Key_A);
    m_navigation->addPage(tr("Paper"), "article", new PaperPage(workspace), Qt::CTRL | Qt::SHIFT | Qt::Key_P);
}

void Workbench::setUpActions()
{
    m_train.setShortcut(Qt::CTRL | Qt::Key_T);
    m_train.setIconText(tr("Train"));
    connect(&m_train, &QAction::triggered, new TrainDialog(m_workspace, this), &TrainDialog::open);
    m_palette.setShortcut(Qt::CTRL | Qt::Key_K);
    m_palette.setIconText(tr("Go to or do anything"));
    connect(&m_palette, &QAction::triggered, this, [this] {
        const auto search = [this](const QString& words) {
            m_navigation->showPage(m_words);
            m_words->search(words);
        };
        (new CommandPalette(paletteEntries(), search, this))->open();
    });

    const auto enable = [this] {
        m_palette.setEnabled(m_workspace.isOpen());
        m_train.setEnabled(m_workspace.isOpen() && !m_workspace.storage().isChanging() &&
                           !m_workspace.study().corpus->tasks.empty());
    };
    connect(&m_workspace.storage(), &Storage::changingChanged, this, enable);
    enable();
}

QWidget* Workbench::makeSidebar()
{
    QLabel* name = titleLabel("Ductus", 1.35);
    name->setContentsMargins(18, 13, 0, 2);
    auto* sidebar = new QWidget;
    sidebar->setLayout(column({name, m_navigation}, 0, 0));
    sidebar->setBackgroundRole(QPalette::Base);
    sidebar->setAutoFillBackground(true);
    const auto darken = [sidebar] { sidebar->setPalette(Theme::of(QPalette()).sidebar().palette()); };
    darken();
    onLookChange(this, darken);
    return sidebar;
}

QWidget* Workbench::makePagesAndPanel()
{
    QLabel* notice = noteLabel({}, type_scale::small);
    notice->setContentsMargins(pageMargin, 3, pageMargin, 3);
    connect(&m_workspace, &Workspace::opened, this,
            [this, notice] { setTextOrHide(notice, m_workspace.study().corpus->shownNotice()); });
    auto* middle = new QWidget;
    middle->setLayout(column({outdatedRunsBar(m_workspace), m_pages, notice}, 0, 0));

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(0);
    splitter->addWidget(middle);
    splitter->addWidget(m_panel);
    const auto share = [splitter](bool twoDocuments) {
        rememberShare(splitter, twoDocuments ? "pageBesideTwo" : "page", twoDocuments ? 0.4 : 0.67);
    };
    share(false);
    connect(m_panel, &DocumentPanel::comparingChanged, splitter, share);
    return splitter;
}

void Workbench::take(const Step& step)
{
    const Link link = step.link; // The step's card is about to go.
    Page* page = nullptr;
    switch (step.target) {
    case Step::Training:
        m_workspace.runActions().train();
        return;
    case Step::Retraining:
    case Step::EditLog:
        return; // CorpusDialogs takes these.
    case Step::LeaveOut:
        page = findChild<AuditPage*>();
        findChild<AuditPage*>()->leaveOut(link);
        break;
    case Step::Audit:
        page = findChild<AuditPage*>();
        page->setSubject(link.detail);
        break;
    case Step::Diagnosis:
        page = findChild<DiagnosePage*>();
        m_workspace.focus().choose(link.system, link.task);
        break;
    case Step::ClassView:
        page = findChild<ClassesPage*>();
        page->setSubject(link.label);
        break;
    }
    m_navigation->showPage(page);
}

std::vector<PaletteEntry> Workbench::paletteEntries()
{
    std::vector<PaletteEntry> entries = menuEntries(*static_cast<QMainWindow*>(window())->menuBar());
    std::erase_if(entries, [&](const PaletteEntry& entry) { return entry.title == m_palette.iconText(); });
    std::ranges::stable_partition(
        entries, [](const PaletteEntry& entry) { return entry.kind == tr("&Go").remove('&'); });

    const Study& study = m_workspace.study();
    Focus& focus = m_workspace.focus();
    for (const QString& system : systemsOf(study.runs))
        entries.push_back({system, tr("System"), {}, [&focus, system] { focus.choose(system, focus.task()); }});
    if (!study.runs.empty())
        entries.push_back({tr("All tasks"), tr("Task"), {}, [&focus] { focus.choose(focus.system(), {}); }});
    for (const QString& task : tasksRunBy(*study.corpus, study.runs, focus.system()))
        entries.push_back({task, tr("Task"), {}, [&focus, task] { focus.choose(focus.system(), task); }});
    for (const QString& recipe : m_train.isEnabled() ? recipeNames(study.runs) : QStringList())
        entries.push_back({tr("Train %1").arg(recipe), tr("Recipe"), {}, [this, recipe] {
                               m_workspace.runActions().train(findRecipe(recipe, m_workspace.study().runs));
                           }});
    const QString kind = tr("Class");
    for (const QString& label : profileLabels(*study.corpus))
        entries.push_back({label, kind, {}, [this, label] { m_workspace.requests().openClass(label); }});
    return entries;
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
