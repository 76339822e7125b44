#include "ui/shell/main_window.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/tab_order.h"
#include "ui/session/drafts.h"
#include "ui/session/recent_files.h"
#include "ui/shell/import_dialog.h"
#include "ui/shell/menus.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/welcome_page.h"
#include "ui/shell/workbench.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>

namespace ductus {

MainWindow::MainWindow()
{
    setAppearance(storedAppearance());
    setAcceptDrops(true);
    setStatusBar(new StatusBar(m_workspace));
    auto* views = new QStackedWidget;
    views->addWidget(new WelcomePage(m_dialogs));
    auto* workbench = new Workbench(m_workspace);
    views->addWidget(workbench);
    setCentralWidget(views);
    addMenus(*this, m_dialogs, m_predictions, *workbench);
    constexpr int titleBarAllowance = 30;
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, titleBarAllowance)));
    restoreGeometry(QSettings().value("geometry").toByteArray());

    connect(&m_workspace, &Workspace::opened, this, [views] { views->setCurrentIndex(1); });
    connect(&m_workspace, &Workspace::opened, this, &MainWindow::showTitle);
    connect(&m_workspace.storage(), &Storage::replaced, this, &MainWindow::showTitle);
    connect(&m_workspace.storage(), &Storage::saved, this, &MainWindow::showTitle);
    connect(&m_workspace.runActions(), &RunActions::publishedChanged, this, &MainWindow::showTitle);
    connect(&m_workspace.storage(), &Storage::stored, this, &MainWindow::showTitle);
    connect(&m_workspace.runActions(), &RunActions::runsChanged, this, &MainWindow::showTitle);
}

MainWindow::~MainWindow()
{
    // The pages use the workspace, which as a member would go before them.
    delete takeCentralWidget();
    qDeleteAll(findChildren<ImportDialog*>());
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
    setWindowModified(m_workspace.storage().hasUnsavedWork());
}

bool MainWindow::focusNextPrevChild(bool next)
{
    QWidget* control = nextControl({centralWidget(), statusBar()}, focusWidget(), next);
    if (control == nullptr)
        return QMainWindow::focusNextPrevChild(next);
    control->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("geometry", saveGeometry());
    if (m_mayClose)
        return;
    m_dialogs.offerToSave([this] {
        m_mayClose = true;
        QTimer::singleShot(0, this, &QWidget::close);
    });
    event->setAccepted(m_mayClose); // With nothing to ask, that is at once.
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QStringList paths = localPaths(event->mimeData());
    const auto openAsCorpus = [this, paths] {
        if (paths.size() == 1)
            open(paths[0]);
        else
            m_workspace.report(Error(tr("Several files were dropped."),
                                     tr("Drop one file, or the folder that holds them all.")));
    };
    m_predictions.takeDropped(
        paths, [this, paths, openAsCorpus] { m_corpusDialogs.takeDropped(paths, openAsCorpus); });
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
