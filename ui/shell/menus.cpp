#include "ui/shell/menus.h"

#include "core/base/wording.h"
#include "core/formats/readers/sample_corpora.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/masking.h"
#include "ui/session/recent_files.h"
#include "ui/shell/editing.h"
#include "ui/shell/help_dialogs.h"
#include "ui/shell/language_menus.h"
#include "ui/shell/main_window.h"
#include "ui/shell/navigation.h"
#include "ui/shell/view_history.h"
#include "ui/shell/workbench.h"

#include <QActionGroup>
#include <QMenuBar>

namespace ductus {
namespace {

void enableOnceOpen(QAction* action, Workspace& workspace)
{
    action->setEnabled(workspace.isOpen());
    QObject::connect(&workspace, &Workspace::opened, action, [action] { action->setEnabled(true); });
}

/// Gives each item without a mnemonic the first of its letters that is free, in whatever language it is.
void addMissingMnemonics(const QMenu* menu)
{
    QList<QKeySequence> taken;
    for (const QAction* action : menu->actions())
        taken.append(QKeySequence::mnemonic(action->text()));
    for (QAction* action : menu->actions()) {
        for (int at = 0; at < action->text().size() && !action->text().contains('&'); ++at) {
            const QString marked = action->text().insert(at, '&');
            if (!taken.contains(QKeySequence::mnemonic(marked))) {
                taken.append(QKeySequence::mnemonic(marked));
                action->setText(marked);
            }
        }
    }
}

void fillFileMenu(QMenu* file, MainWindow& window, StudyDialogs& dialogs, PredictionDialogs& predictions,
                  Workbench& workbench)
{
    file->addAction(tr("Open &folder…"), QKeySequence::Open, &dialogs, &StudyDialogs::chooseFolder);
    file->addAction(tr("&Open file or study…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, &dialogs,
                    &StudyDialogs::chooseFile);
    dialogs.addImportActionsTo(file->addMenu(tr("Open with o&ptions")));
    QMenu* recent = file->addMenu(tr("Open &recent"));
    QObject::connect(file, &QMenu::aboutToShow, &dialogs, [&dialogs, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(withoutMnemonic(path), &dialogs, [&dialogs, path] { dialogs.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* sampleMenu = file->addMenu(tr("Open an in&vented sample"));
    for (const Sample& sample : samples())
        sampleMenu->addAction(sample.title, &dialogs, [&dialogs, sample] { dialogs.openSample(sample.path); });
    file->addAction(tr("Download and open &GxG"), &dialogs, &StudyDialogs::fetchGxg);

    file->addSeparator();
    const QList<QAction*> saving{
        file->addAction(tr("&Save study"), QKeySequence::Save, &dialogs, &StudyDialogs::save),
        file->addAction(tr("Save study &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &dialogs,
                        [&dialogs] { dialogs.saveAs(); })};
    Workspace& workspace = window.workspace();
    const auto enableSaving = [&workspace, saving] {
        for (QAction* action : saving)
            action->setEnabled(workspace.isOpen() && !workspace.storage().isChanging());
    };
    QObject::connect(&workspace.storage(), &Storage::changingChanged, file, enableSaving);
    enableSaving();
    file->addSeparator();
    file->addAction(workbench.trainAction());
    predictions.addActionsTo(file);
    file->addAction(maskingAction(file));
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void fillEditMenu(QMenu* edit, MainWindow& window, Workbench& workbench)
{
    Workspace& workspace = window.workspace();
    QUndoStack* history = &workspace.annotator().history();
    // The step may concern a document that is not on screen, so the status bar says what it was.
    QAction* undo = edit->addAction(tr("&Undo"), QKeySequence::Undo, edit, [&workspace, history] {
        workspace.announce(tr("Undid %1.").arg(history->undoText()));
        history->undo();
    });
    QAction* redo = edit->addAction(tr("&Redo"), edit, [&workspace, history] {
        workspace.announce(tr("Redid %1.").arg(history->redoText()));
        history->redo();
    });
    redo->setShortcuts(QKeySequence::Redo);
    undo->setEnabled(false);
    redo->setEnabled(false);
    QObject::connect(history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    QObject::connect(history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);

    edit->addSeparator();
    QAction* copy = edit->addAction(tr("&Copy"), edit, [&window] { copyFrom(window.focusWidget()); });
    copy->setShortcuts(QKeySequence::Copy);
    QAction* selectAll = edit->addAction(tr("Select &all"), QKeySequence::SelectAll, edit,
                                         [&window] { selectAllIn(window.focusWidget()); });
    edit->addSeparator();
    QAction* find = edit->addAction(tr("F&ind"), QKeySequence::Find, &workbench, &Workbench::goToSearch);
    for (QAction* action : {copy, selectAll, find})
        enableOnceOpen(action, workspace);
}

void addThemeActions(QMenu* menu)
{
    auto* group = new QActionGroup(menu);
    for (const auto& [title, choice] :
         {std::pair(tr("&System"), ThemeChoice::System), std::pair(tr("&Light"), ThemeChoice::Light),
          std::pair(tr("&Dark"), ThemeChoice::Dark)}) {
        QAction* action = menu->addAction(title, menu, [theme = choice] {
            setAppearance({theme, storedAppearance().textPercent});
        });
        action->setCheckable(true);
        action->setChecked(choice == storedAppearance().theme);
        group->addAction(action);
    }
}

void fillViewMenu(QMenu* view, MainWindow& window)
{
    addLanguageMenus(view, window);
    addThemeActions(view->addMenu(tr("&Theme")));
    view->addSeparator();
    // With no steps, back to the usual size.
    const auto addResizing = [&](const QString& title, const QList<QKeySequence>& keys, int steps) {
        const auto resize = [&window, steps] {
            const auto [theme, percent] = storedAppearance();
            setAppearance(
                {theme, steps == 0 ? Appearance::defaultPercent : percent + steps * Appearance::percentStep});
            window.workspace().announce(tr("Text size: %1%").arg(formatCount(storedAppearance().textPercent)));
        };
        view->addAction(title, view, resize)->setShortcuts(keys);
    };
    // On many keyboards the plus sign needs Shift, and the equals sign shares its key.
    addResizing(tr("La&rger text"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}, 1);
    addResizing(tr("&Smaller text"), {QKeySequence::ZoomOut}, -1);
    addResizing(tr("&Usual text size"), {Qt::CTRL | Qt::Key_0}, 0);
}

void fillGoMenu(QMenu* go, Workspace& workspace, Workbench& workbench)
{
    go->addActions({workbench.paletteAction(), workbench.history().back(), workbench.history().forward()});
    go->addActions(workbench.navigation().pageActions());
    for (QAction* action : workbench.navigation().pageActions())
        enableOnceOpen(action, workspace);
    addMissingMnemonics(go);
}

} // namespace

void addMenus(MainWindow& window, StudyDialogs& dialogs, PredictionDialogs& predictions, Workbench& workbench)
{
    QMenuBar* bar = window.menuBar();
    fillFileMenu(bar->addMenu(tr("&File")), window, dialogs, predictions, workbench);
    fillEditMenu(bar->addMenu(tr("&Edit")), window, workbench);
    // The pages use each of its letters as a mnemonic.
    window.corpusDialogs().addActionsTo(bar->addMenu(tr("Corpus")));
    fillViewMenu(bar->addMenu(tr("&View")), window);
    fillGoMenu(bar->addMenu(tr("&Go")), window.workspace(), workbench);
    QMenu* help = bar->addMenu(tr("&Help"));
    help->addAction(tr("&Keys"), QKeySequence::HelpContents, help, [&window] { showKeys(window); });
    help->addAction(tr("&About Ductus"), help, [&window] { showAbout(window); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace ductus
