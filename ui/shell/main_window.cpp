#include "ui/shell/main_window.h"

#include "core/base/version.h"
#include "core/formats/source.h"
#include "ui/pages/audit_page.h"
#include "ui/pages/diagnose_page.h"
#include "ui/pages/documents_page.h"
#include "ui/pages/experiments_page.h"
#include "ui/pages/overview_page.h"
#include "ui/pages/ranking_page.h"
#include "ui/pages/results_pages.h"
#include "ui/pages/runs_page.h"
#include "ui/pages/welcome_page.h"
#include "ui/pages/words_page.h"
#include "ui/paper/paper_page.h"
#include "ui/shell/drafts.h"
#include "ui/shell/import_dialog.h"
#include "ui/shell/navigation.h"
#include "ui/shell/recent_files.h"
#include "ui/shell/status_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/document_panel.h"
#include "ui/widgets/masking.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>

namespace ductus {

MainWindow::MainWindow()
{
    setAcceptDrops(true);
    setStatusBar(new StatusBar(m_workspace));
    auto* views = new QStackedWidget;
    views->addWidget(new WelcomePage(m_dialogs));
    views->addWidget(makeWorkbench());
    setCentralWidget(views);
    makeMenus();
    constexpr int titleBarAllowance = 30;
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, titleBarAllowance)));

    connect(&m_workspace, &Workspace::opened, this, [views] { views->setCurrentIndex(1); });
    connect(&m_workspace, &Workspace::opened, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::saved, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::quotedChanged, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::stored, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::runsChanged, this, &MainWindow::showTitle);
}

MainWindow::~MainWindow()
{
    // The pages use the workspace, which as a member would go before them.
    delete takeCentralWidget();
    qDeleteAll(findChildren<ImportDialog*>());
}

QWidget* MainWindow::makeWorkbench()
{
    auto* pages = new QStackedWidget;
    auto* navigation = new Navigation(pages);
    auto* panel = new DocumentPanel(m_workspace);
    auto* overview = new OverviewPage(m_workspace);
    auto* documents = new DocumentsPage(m_workspace);
    auto* compare = new ComparePage(m_workspace);
    navigation->addHeading(tr("Corpus"));
    navigation->addPage(tr("Overview"), overview);
    navigation->addPage(tr("Documents"), documents);
    auto* words = new WordsPage(m_workspace);
    navigation->addPage(tr("Words"), words);
    auto* audit = new AuditPage(m_workspace);
    navigation->addPage(tr("Audit"), audit);
    connect(&m_workspace, &Workspace::keyWordsWanted, this, [=](const Link& link) {
        words->showKeyWordsOf(link);
        navigation->showPage(words);
    });
    connect(&m_workspace, &Workspace::leavingOutWanted, this, [=](const Link& link) {
        audit->leaveOut(link);
        navigation->showPage(audit);
    });
    navigation->addHeading(tr("Results"));
    navigation->addPage(tr("Runs"), new RunsPage(m_workspace));
    navigation->addPage(tr("Confusion"), new ConfusionPage(m_workspace));
    navigation->addPage(tr("Classes"), new ClassesPage(m_workspace));
    navigation->addPage(tr("Compare"), compare);
    auto* diagnose = new DiagnosePage(m_workspace);
    navigation->addPage(tr("Diagnose"), diagnose);
    navigation->addPage(tr("Experiments"), new ExperimentsPage(m_workspace));
    auto* ranking = new RankingPage(m_workspace);
    navigation->addPage(tr("Ranking"), ranking);
    connect(panel, &DocumentPanel::diagnosisWanted, this, [=](const QString& system, const QString& task) {
        diagnose->diagnose(system, task);
        navigation->showPage(diagnose);
    });
    navigation->addHeading(tr("Writing"));
    navigation->addPage(tr("Paper"), new PaperPage(m_workspace));
    connect(documents, &DocumentsPage::documentChosen, panel, &DocumentPanel::showAlone);

    QLabel* notice = noteLabel();
    notice->setContentsMargins(pageMargin, 6, pageMargin, 6);
    auto* middle = new QWidget;
    middle->setLayout(column({pages, notice}, 0, 0));
    middle->setBackgroundRole(QPalette::Base);
    middle->setAutoFillBackground(true);

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(middle);
    splitter->addWidget(panel);
    const auto share = [splitter](bool twoDocuments) {
        splitter->setSizes(twoDocuments ? QList{4000, 6000} : QList{6400, 3600});
    };
    share(false);
    connect(panel, &DocumentPanel::keepingChanged, this, share);
    // A ranking's tables need the whole width, so there the panel waits for a click.
    connect(pages, &QStackedWidget::currentChanged, panel,
            [=] { panel->setHidden(pages->currentWidget() == ranking); });
    connect(&m_workspace, &Workspace::linkOpened, panel, &QWidget::show);

    connect(&m_workspace, &Workspace::opened, this, [=, this] {
        notice->setText(m_workspace.study().corpus->shownNotice());
        notice->setVisible(!notice->text().isEmpty());
        navigation->showPage(m_workspace.study().runs.empty() ? static_cast<QWidget*>(overview) : compare);
    });
    auto* workbench = new QWidget;
    workbench->setLayout(row({navigation, splitter}, 0, 0));
    return workbench;
}

void MainWindow::makeMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("Open &folder…"), QKeySequence::Open, &m_dialogs, &StudyDialogs::chooseFolder);
    file->addAction(tr("&Open file or study…"), QKeySequence(tr("Ctrl+Shift+O")), &m_dialogs,
                    &StudyDialogs::chooseFile);
    m_dialogs.addImportActionsTo(file->addMenu(tr("Open &with options")));
    QMenu* recent = file->addMenu(tr("Open &recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(withoutMnemonic(path), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* sampleMenu = file->addMenu(tr("Open an invented sa&mple"));
    for (const Sample& sample : samples())
        sampleMenu->addAction(sample.title, this, [this, sample] { openSample(sample.path); });

    file->addSeparator();
    const QList<QAction*> saving{
        file->addAction(tr("&Save study"), QKeySequence::Save, &m_dialogs, &StudyDialogs::save),
        file->addAction(tr("Save study &as…"), QKeySequence(tr("Ctrl+Shift+S")), this,
                        [this] { m_dialogs.saveAs(); })};
    const auto enableSaving = [this, saving] {
        for (QAction* action : saving)
            action->setEnabled(m_workspace.isOpen() && !m_workspace.isChanging());
    };
    connect(&m_workspace, &Workspace::changingChanged, this, enableSaving);
    enableSaving();
    file->addSeparator();
    m_predictions.addActionsTo(file);
    file->addAction(maskingAction(file));
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QUndoStack* history = &m_workspace.history();
    // The step may concern a document that is not on screen, so the status bar says what it was.
    QAction* undo = edit->addAction(tr("&Undo"), QKeySequence::Undo, this, [this, history] {
        m_workspace.announce(tr("Undid %1.").arg(history->undoText()));
        history->undo();
    });
    QAction* redo = edit->addAction(tr("&Redo"), QKeySequence::Redo, this, [this, history] {
        m_workspace.announce(tr("Redid %1.").arg(history->redoText()));
        history->redo();
    });
    redo->setShortcuts(QKeySequence::Redo);
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Ductus"), this, [this] {
        showMessage(this, QMessageBox::Information, tr("Ductus %1").arg(version()),
                    tr("A workbench for corpus inspection and error analysis. Free software under the GNU GPL, "
                       "version 3."));
    });
}

void MainWindow::offerRecovery()
{
    const QString draft = takeAbandonedDraft();
    if (draft.isEmpty())
        return;
    addRecentFile(draft);
    const QMessageBox* box = showMessage(
        this, QMessageBox::Question, tr("Ductus ended unexpectedly. Open the study that you were working on?"),
        tr("It was kept as %1, and stays under File › Open recent.")
            .arg(inQuotes(QFileInfo(draft).completeBaseName())),
        QMessageBox::Open | QMessageBox::Ignore);
    connect(box, &QMessageBox::finished, this, [this, draft](int answer) {
        if (answer == QMessageBox::Open)
            open(draft);
    });
}

void MainWindow::showTitle()
{
    const Study& study = m_workspace.study();
    QString name = study.path.isEmpty() ? study.corpus->name : QFileInfo(study.path).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_workspace.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_workspace.finishStoring();
    if (m_mayClose || !m_workspace.hasUnsavedWork())
        return;
    event->ignore();
    m_dialogs.offerToSave([this] {
        m_mayClose = true;
        QTimer::singleShot(0, this, &QWidget::close);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QStringList paths = droppedPaths(*event);
    m_predictions.takeDropped(paths, [this, paths] {
        if (paths.size() == 1)
            open(paths[0]);
        else
            m_workspace.report(Error(tr("Several files were dropped."),
                                     tr("Drop one file, or the folder that holds them all.")));
    });
}

void styleApplication()
{
    QApplication::setApplicationDisplayName("Ductus");
    QApplication::setWindowIcon(QIcon(":/icons/ductus.svg"));
    QFont font = QApplication::font();
    if (font.family() == "Sans Serif")
        font = QFont("Lato", 10);
    font.setFamilies({font.family(), "Noto Color Emoji"});
    QApplication::setFont(font);
}

} // namespace ductus
