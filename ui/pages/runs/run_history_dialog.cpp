#include "ui/pages/runs/run_history_dialog.h"

#include "core/base/wording.h"
#include "core/report/results/run_history_tables.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/plain_table.h"
#include "ui/controls/table_model.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace ductus {

RunHistoryDialog::RunHistoryDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_listing(workspace.jobs()), m_view(new PlainTable),
      m_restore(pushButton(tr("Make &current"), this,
                           [this] { m_workspace.runActions().addRuns(chosenRuns(), {}); })),
      m_delete(pushButton(
          tr("&Delete…"), this,
          [this] { confirmAndDelete(chosenRuns(), counted(sizeOf(chosenRuns()), "%n run", "%n runs")); })),
      m_rename(pushButton(tr("&Rename system…"), this, [this] { rename(); })),
      m_hide(pushButton(
          {}, this,
          [this] { m_workspace.runActions().setSystemsHidden(systemsOf(chosenRuns()), !areChosenHidden()); })),
      m_deleteSystems(pushButton(tr("Delete s&ystem…"), this, [this] { deleteSystems(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Systems and their runs"));
    m_view->setAccessibleName(tr("All runs"));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QPushButton* close = pushButton(tr("Close"), this, [this] { reject(); });
    setLayout(column(
        {noteLabel(tr("Pages show the current run of each system and task. A hidden system stays in the study, "
                      "but in no score or ranking.")),
         m_view, row({m_restore, m_delete, Stretch(), m_rename, m_hide, m_deleteSystems, Stretch(), close})},
        12, 10));
    close->setDefault(true);
    resize(900, 460);

    connect(&m_listing, &Worker::failed, &workspace, &Workspace::report);
    connect(&workspace, &Workspace::opened, this, &QDialog::reject);
    connect(&workspace.runActions(), &RunActions::runsChanged, this, &RunHistoryDialog::refresh);
    connect(&workspace.storage(), &Storage::changingChanged, this, &RunHistoryDialog::enableButtons);
    refresh();
}

void RunHistoryDialog::refresh()
{
    m_view->clearSelection();
    enableButtons();
    m_listing.start(
        tr("Scoring"),
        [study = m_workspace.study()](const Job&) {
            return runHistoryTable(*study.corpus, study.runs, study.olderRuns);
        },
        [this](Table table) {
            m_model = m_view->showTable(std::move(table));
            m_view->fitColumns(260, {1, 2});
            connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                    &RunHistoryDialog::enableButtons);
            enableButtons();
        });
}

Runs RunHistoryDialog::chosenRuns() const
{
    Runs runs;
    for (const int row : m_model != nullptr ? m_view->selectedRowNumbers() : std::vector<int>())
        runs.push_back(m_model->linkAt(m_model->index(row, 0)).run);
    return runs;
}

void RunHistoryDialog::enableButtons()
{
    const Runs chosen = m_workspace.storage().isChanging() ? Runs() : chosenRuns();
    const Runs& older = m_workspace.study().olderRuns;
    m_delete->setEnabled(!chosen.empty());
    m_restore->setEnabled(std::ranges::find_first_of(chosen, older) != chosen.end());
    m_rename->setEnabled(systemsOf(chosen).size() == 1);
    m_hide->setText(areChosenHidden() ? tr("S&how system") : tr("&Hide system"));
    m_hide->setEnabled(!chosen.empty());
    m_deleteSystems->setEnabled(!chosen.empty());
}

bool RunHistoryDialog::areChosenHidden() const
{
    const Runs chosen = chosenRuns();
    return !chosen.empty() && std::ranges::all_of(chosen, [](const RunPtr& run) { return run->isHidden; });
}

void RunHistoryDialog::rename()
{
    const QString system = chosenRuns().at(0)->system;
    askForName(this, tr("New name for the system"), {},
               [this, system](const QString& name) { m_workspace.runActions().renameSystem(system, name); });
}

void RunHistoryDialog::deleteSystems()
{
    Runs runs;
    QStringList names;
    for (const QString& system : systemsOf(chosenRuns())) {
        std::ranges::copy(runsOfSystem(m_workspace.study(), system), std::back_inserter(runs));
        names.append(inQuotes(system));
    }
    confirmAndDelete(runs, tr("%1, with %2").arg(listed(names), counted(sizeOf(runs), "%n run", "%n runs")));
}

void RunHistoryDialog::confirmAndDelete(const Runs& runs, const QString& what)
{
    QMessageBox* box = showMessage(this, QMessageBox::Question, tr("Delete %1?").arg(what),
                                   tr("This cannot be undone."), QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    connect(box, &QMessageBox::finished, this, [this, runs](int answer) {
        if (answer == QMessageBox::Yes)
            m_workspace.runActions().removeRuns(runs);
    });
}

} // namespace ductus
