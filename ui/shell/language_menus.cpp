#include "ui/shell/language_menus.h"

#include "core/base/wording.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/language_choice.h"
#include "ui/session/drafts.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QCoreApplication>
#include <QFileInfo>
#include <QMenu>
#include <QProcess>
#include <QSettings>

namespace ductus {
namespace {

void restartOnStudy(MainWindow& window, const QString& study)
{
    const QStringList arguments =
        study.isEmpty() ? QStringList() : QStringList{QFileInfo(study).absoluteFilePath()};
    // Only once the window has let go of the study.
    QObject::connect(&window, &QObject::destroyed, [arguments] {
        QSettings().sync();
        QProcess::startDetached(QCoreApplication::applicationFilePath(), arguments);
    });
    QCoreApplication::exit();
}

void offerRestartForLanguage(MainWindow& window)
{
    QMessageBox* box = showMessage(
        &window, QMessageBox::Question, tr("The window changes language when Ductus next starts."),
        tr("A restart opens this study again, with its runs, tags, notes and pins. The results on the "
           "Experiments page are not kept."),
        QMessageBox::Ok | QMessageBox::Cancel);
    box->button(QMessageBox::Ok)->setText(tr("&Restart now"));
    box->button(QMessageBox::Cancel)->setText(tr("&Later"));
    QObject::connect(box->button(QMessageBox::Ok), &QAbstractButton::clicked, &window, [&window] {
        keepWorkForRestart(window.workspace(),
                           [&window](const QString& study) { restartOnStudy(window, study); });
    });
}

QAction* addLanguageAction(QMenu* menu, QActionGroup* group, const QString& title, bool isChosen,
                           const std::function<void()>& choose)
{
    QAction* action = group->addAction(menu->addAction(title, menu, choose));
    action->setCheckable(true);
    action->setChecked(isChosen);
    return action;
}

void addTranslationNote(QMenu* menu)
{
    menu->addSeparator();
    menu->addAction(tr("The Italian is model-written, and no native speaker has reviewed it"))
        ->setEnabled(false);
}

} // namespace

void addLanguageMenus(QMenu* view, MainWindow& window)
{
    QMenu* ofWindow = view->addMenu(tr("&Language"));
    ofWindow->setObjectName("windowLanguage");
    auto* windowGroup = new QActionGroup(ofWindow);
    const auto offer = [&](const QString& title, std::optional<Language> language) {
        addLanguageAction(ofWindow, windowGroup, title, language == LanguageChoice::ofWindow(),
                          [&window, language] {
                              LanguageChoice::chooseForWindow(language);
                              if (LanguageChoice::atStart() != programLanguage())
                                  offerRestartForLanguage(window);
                          });
    };
    offer(tr("As the &system"), std::nullopt);
    for (const Language language : allLanguages)
        offer('&' + nativeName(language), language);
    addTranslationNote(ofWindow);

    QMenu* ofExports = view->addMenu(tr("Language of e&xports"));
    ofExports->setObjectName("exportLanguage");
    auto* exportGroup = new QActionGroup(ofExports);
    for (const Language language : allLanguages) {
        QAction* action = addLanguageAction(ofExports, exportGroup, '&' + nativeName(language),
                                            language == LanguageChoice::ofExports(),
                                            [language] { LanguageChoice::chooseForExports(language); });
        QObject::connect(&LanguageChoice::instance(), &LanguageChoice::exportsChanged, action,
                         [action, language] { action->setChecked(language == LanguageChoice::ofExports()); });
    }
    addTranslationNote(ofExports);
}

void keepWorkForRestart(Workspace& workspace, const std::function<void(const QString& study)>& then)
{
    workspace.storage().finishStoring();
    const Study& study = workspace.study();
    try {
        if (workspace.storage().isChanging())
            throw Error(tr("Ductus is still training or saving."), tr("Restart it once that is done."));
        if (workspace.isOpen() && (study.path.isEmpty() || workspace.storage().hasUnsavedWork()))
            workspace.storage().saveAs(newDraftPath(*study.corpus),
                                       [&workspace, then] { then(workspace.study().path); });
        else
            then(study.path);
    } catch (const Error& error) {
        workspace.report(error);
    }
}

} // namespace ductus
