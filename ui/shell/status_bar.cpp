#include "ui/shell/status_bar.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QTimer>

namespace ductus {

StatusBar::StatusBar(Workspace& workspace)
    : m_workspace(workspace), m_jobRow(new QWidget), m_stage(plainLabel()), m_bar(new QProgressBar),
      m_warnings(flatButton({}, this, [this] { listWarnings(); }))
{
    setSizeGripEnabled(false);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(160, 7);
    m_jobRow->setLayout(
        row({m_stage, m_bar, flatButton(tr("Cancel"), this, [this] { m_workspace.jobs().cancelAll(); })}));
    addPermanentWidget(m_jobRow);
    addPermanentWidget(m_warnings);
    const auto keepRoomForJobs = [this] { setMinimumHeight(m_jobRow->sizeHint().height() + 6); };
    keepRoomForJobs();
    onLookChange(this, keepRoomForJobs);
    m_jobRow->hide();
    countWarnings();

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &StatusBar::showProgress);
    timer->start(100);
    connect(&workspace, &Workspace::opened, this, &StatusBar::countWarnings);
    connect(&workspace.runActions(), &RunActions::runsChanged, this, &StatusBar::countWarnings);
    connect(&workspace.runActions(), &RunActions::publishedChanged, this, &StatusBar::countWarnings);
    connect(&workspace, &Workspace::announced, this,
            [this](const QString& message) { showMessage(message, 10'000); });
}

void StatusBar::showProgress()
{
    const std::optional<Jobs::Progress> progress = m_workspace.jobs().progress();
    m_jobRow->setVisible(progress.has_value());
    if (!progress)
        return;
    m_stage->setText(
        progress->total > 0
            ? tr("%1: %2 of %3").arg(progress->stage, formatCount(progress->done), formatCount(progress->total))
            : progress->stage);
    m_bar->setMaximum(progress->total);
    m_bar->setValue(progress->done);
}

void StatusBar::countWarnings()
{
    m_warnings->setText(counted(sizeOf(m_workspace.warnings()), "%n warning", "%n warnings"));
    m_warnings->setVisible(!m_workspace.warnings().empty());
}

void StatusBar::listWarnings()
{
    QStringList paragraphs;
    for (const Warning& warning : m_workspace.warnings())
        paragraphs.append(located(warning.place, warning.message));
    auto* list = new QPlainTextEdit(paragraphs.join("\n\n"));
    list->setReadOnly(true);
    list->setAccessibleName(tr("Warnings"));

    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Warnings"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(column({list, buttons}, 12));
    dialog->resize(640, 360);
    dialog->open();
}

} // namespace ductus
