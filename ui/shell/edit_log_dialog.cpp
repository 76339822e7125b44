#include "ui/shell/edit_log_dialog.h"

#include "core/base/wording.h"
#include "core/corpus/revisions.h"
#include "core/report/edits/edit_tables.h"
#include "ui/controls/controls.h"
#include "ui/controls/plain_table.h"
#include "ui/controls/table_model.h"

#include <QHeaderView>

namespace ductus {

EditLogDialog::EditLogDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_summary(noteLabel()), m_view(new PlainTable),
      m_undo(pushButton(tr("&Undo the latest"), this, [this] { m_workspace.corpusEditor().undo(); })),
      m_redo(pushButton(tr("&Redo"), this, [this] { m_workspace.corpusEditor().redo(); })),
      m_open(pushButton(tr("Show its &documents"), this, [this] { openDocuments(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Edits of the corpus"));
    m_view->setAccessibleName(windowTitle());
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    QPushButton* close = pushButton(tr("Close"), this, [this] { reject(); });
    setLayout(column({m_summary, m_view, row({m_undo, m_redo, m_open, Stretch(), close})}, 12, 10));
    close->setDefault(true);
    resize(960, 420);

    connect(m_view, &PlainTable::activated, this, &EditLogDialog::openDocuments);
    connect(&workspace, &Workspace::opened, this, &QDialog::reject);
    connect(&workspace, &Workspace::corpusChanged, this, &EditLogDialog::refresh);
    connect(&workspace.storage(), &Storage::changingChanged, this, &EditLogDialog::enableButtons);
    refresh();
}

void EditLogDialog::refresh()
{
    const Corpus& corpus = *m_workspace.study().corpus;
    m_summary->setText(corpus.revisions ? tr("The study keeps the corpus as it was read, and every edit since.")
                                        : tr("The corpus has not been edited."));
    m_model = m_view->showTable(editLogTable(corpus));
    m_view->fitColumns(480);
    m_view->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &EditLogDialog::enableButtons);
    enableButtons();
}

void EditLogDialog::enableButtons()
{
    const EditStacks stacks = editStacksOf(*m_workspace.study().corpus);
    const bool isIdle = !m_workspace.storage().isChanging();
    m_undo->setEnabled(isIdle && !stacks.done.empty());
    m_redo->setEnabled(isIdle && !stacks.undone.empty());
    m_open->setEnabled(m_view->currentIndex().isValid() && m_model->linkAt(m_view->currentIndex()).isSet());
}

void EditLogDialog::openDocuments()
{
    if (!m_open->isEnabled())
        return;
    m_workspace.requests().openLink(m_model->linkAt(m_view->currentIndex()));
    accept();
}

} // namespace ductus
