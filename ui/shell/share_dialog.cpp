#include "ui/shell/share_dialog.h"

#include "core/base/wording.h"
#include "core/report/edits/edit_tables.h"
#include "core/sharing/sharing.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"

#include <QLineEdit>
#include <QListWidget>

namespace ductus {
namespace {

void addTickable(QListWidget* list, const QString& text, const QString& name, Qt::CheckState state)
{
    auto* item = new QListWidgetItem(text, list);
    item->setData(Qt::UserRole, name);
    item->setCheckState(state);
}

QStringList namesInState(const QListWidget* list, Qt::CheckState state)
{
    QStringList names;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == state)
            names.append(list->item(row)->data(Qt::UserRole).toString());
    }
    return names;
}

} // namespace

ShareDialog::ShareDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_finding(workspace.jobs()), m_writing(workspace.jobs()),
      m_attributes(new QListWidget), m_leftCount(noteLabel({}, type_scale::small)), m_left(new QListWidget),
      m_words(new QLineEdit), m_save(primaryButton(tr("&Save the copy…"), this, [this] {
          askWhereToSave(this, tr("Save the redacted copy"), "shared.ductus", tr("Ductus studies (*.ductus)"),
                         [this](const QString& path) { write(path); });
      }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Share a redacted copy"));
    m_left->setUniformItemSizes(true);
    m_words->setPlaceholderText(tr("Names or numbers, separated by commas"));
    QToolButton* tickAll = linkButton(tr("Tick all"), this, [this] {
        for (int row = 0; row < m_left->count(); ++row)
            m_left->item(row)->setCheckState(Qt::Checked);
    });
    QBoxLayout* lists =
        row({column({labelFor(m_attributes, tr("Give &pseudonyms to")), m_attributes}),
             column({row({labelFor(m_left, tr("&Likely left: tick to remove")), Stretch(), tickAll}), m_left,
                     m_leftCount})},
            0, cardGap);
    lists->setStretch(0, 2);
    lists->setStretch(1, 3);
    setLayout(column(
        {textLabel(tr("The copy keeps results, tags, notes, pins and excluded documents, and has no models. "
                      "Names that Ductus "
                      "recognises, addresses and phone numbers are taken out. Read it before you pass it on.")),
         lists, row({labelFor(m_words, tr("Also &remove")), m_words}),
         row({Stretch(), pushButton(tr("Cancel"), this, [this] { reject(); }), m_save})},
        pageMargin, 10));
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resize(680, 520);

    m_writing.setPrecious(true);
    for (const Worker* worker : {&m_finding, &m_writing}) {
        connect(worker, &Worker::failed, this, [this](const Error& error) { showError(this, error); });
        connect(worker, &Worker::busyChanged, this, &ShareDialog::enableButtons);
    }
    connect(&workspace, &Workspace::opened, this, &QDialog::reject);
    findLeft();
}

SharingOptions ShareDialog::options() const
{
    return {namesInState(m_attributes, Qt::Unchecked),
            namesInState(m_left, Qt::Checked) + m_words->text().split(',')};
}

void ShareDialog::findLeft()
{
    m_leftCount->setText(tr("Computing…"));
    m_finding.start(
        tr("Redacting"),
        [study = m_workspace.study()](const Job& job) {
            const SharedStudy shared = redactedStudy(study, {}, job);
            return std::pair(shared.pseudonymised, leftByRedactionTable(shared.left));
        },
        [this](const std::pair<QStringList, Table>& found) {
            for (const QString& name : found.first)
                addTickable(m_attributes, name, name, Qt::Checked);
            for (const Table::Row& row : found.second.rows)
                addTickable(m_left, row.link.caption + " · " + countedDocuments(sizeOf(row.link.documents)),
                            row.link.caption, Qt::Unchecked);
            m_leftCount->setText(found.second.note);
        });
}

void ShareDialog::enableButtons()
{
    m_save->setEnabled(!m_finding.isBusy() && !m_writing.isBusy());
}

void ShareDialog::write(const QString& path)
{
    m_writing.start(
        tr("Redacting"),
        [study = m_workspace.study(), chosen = options(), path](const Job& job) {
            requireFreeForCopy(study, path, true);
            const SharedStudy shared = redactedStudy(study, chosen, job);
            saveStudyAs(shared.study, path, job);
            return describeSharing(shared);
        },
        [this, path](const QString& description) {
            accept();
            showMessage(parentWidget(), QMessageBox::Information, tr("Wrote the redacted copy %1.").arg(path),
                        description);
        });
}

} // namespace ductus
