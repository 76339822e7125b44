#include "ui/shell/import_dialog.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/plain_table.h"
#include "ui/shell/column_picker.h"
#include "ui/shell/mail_controls.h"
#include "ui/shell/reading_form.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QStandardItemModel>

namespace ductus {
namespace {

QString importWarningLines(const std::vector<Warning>& warnings, const ReadingForm& form)
{
    constexpr int maxShown = 50;
    QStringList lines;
    for (const Warning& warning : firstOf(warnings, maxShown))
        lines.append(located({QFileInfo(warning.place.file).fileName(), warning.place.line},
                             (warning.message + ' ' + form.adviceFor(warning.hint)).trimmed()));
    if (sizeOf(warnings) > maxShown)
        lines.append(tr("… and %1 more.").arg(formatCount(sizeOf(warnings) - maxShown)));
    return lines.join('\n');
}

} // namespace

ImportDialog::ImportDialog(QString path, const ReadOptions& options, Jobs& jobs, QWidget* parent)
    : QDialog(parent), m_path(std::move(path)), m_worker(jobs)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import %1").arg(QFileInfo(m_path).fileName()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_open = buttons->addButton(tr("Open"), QDialogButtonBox::AcceptRole);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { m_worker.drop(); });
    connect(&m_worker, &Worker::failed, this, [this](const Error& error) { showPreview({.error = error}); });

    m_busy = new QProgressBar;
    m_busy->setRange(0, 0);
    m_busy->setFixedSize(120, 8);
    m_busy->setTextVisible(false);
    connect(&m_worker, &Worker::busyChanged, this, [this] { m_busy->setVisible(m_worker.isBusy()); });

    QBoxLayout* content = row({makeOptions(options)}, 0, 20);
    content->addLayout(makePreview(), 1);
    setLayout(column({content, row({m_busy, Stretch(), buttons})}, pageMargin, 12));
    m_open->setDefault(true); // Only once it is in the dialog does this hold.
    resize(1060, 660);
    refresh();
}

QWidget* ImportDialog::makeOptions(const ReadOptions& options)
{
    m_form = new ReadingForm(options);
    connect(m_form, &ReadingForm::changed, this, &ImportDialog::refresh);
    m_mail = new MailControls(options.mail);
    connect(m_mail, &MailControls::changed, this, &ImportDialog::refresh);
    QBoxLayout* layout = column({m_form}, 0, 12);
    layout->addWidget(m_mail, 1);
    layout->addStretch();
    auto* holder = new QWidget;
    holder->setLayout(layout);
    holder->setFixedWidth(std::max(forTextSize(320), m_mail->minimumSizeHint().width()));
    m_mail->hide();

    return holder;
}

QLayout* ImportDialog::makePreview()
{
    m_summary = titleLabel(tr("Reading…"), 1.1);
    m_summary->setObjectName("importSummary");
    m_detail = noteLabel();
    m_detail->setObjectName("importDetail");
    m_reading = noteLabel();
    m_reading->setObjectName("importReading");
    m_columns = new ColumnPicker;
    connect(m_columns, &ColumnPicker::picked, m_form, &ReadingForm::assign);
    m_columnsCaption = plainLabel(tr("Click a column to say which part it plays."));
    m_documentsCaption = plainLabel(tr("Documents"));
    for (QWidget* forTables : std::initializer_list<QWidget*>{m_columnsCaption, m_columns, m_documentsCaption})
        forTables->hide();
    m_rows = new QStandardItemModel(this);
    m_table = new PlainTable;
    m_table->setModel(m_rows);
    m_table->setAccessibleName(tr("Preview"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_warnings = new QPlainTextEdit;
    m_warnings->setAccessibleName(tr("Warnings"));
    m_warnings->setReadOnly(true);
    m_warnings->setTabChangesFocus(true);
    m_warnings->setFrameShape(QFrame::NoFrame);
    m_warnings->setFixedHeight(5 * fontMetrics().lineSpacing() + 12);
    m_warnings->hide();
    return column(
        {m_summary, m_detail, m_columnsCaption, m_columns, m_documentsCaption, m_table, m_reading, m_warnings});
}

ReadOptions ImportDialog::options() const
{
    ReadOptions chosen = m_form->options();
    chosen.mail = m_mail->options();
    return chosen;
}

void ImportDialog::refresh()
{
    // A large source can be opened without waiting for its preview.
    m_open->setEnabled(true);
    m_worker.start(
        tr("Reading"),
        [path = m_path, wanted = options()](const Job& job) { return previewImport(path, wanted, job); },
        [this](const ImportPreview& preview) { showPreview(preview); });
}

void ImportDialog::showColumns(const ImportPreview& preview)
{
    // A choice that fails is still shown, so that it can be changed.
    Roles roles = preview.recognised;
    const Roles chosen = m_form->options().roles;
    for (QString Roles::*role : {&Roles::target, &Roles::genre, &Roles::split}) {
        if ((roles.*role).isEmpty())
            roles.*role = columnMeantBy(chosen.*role, preview.table.titles);
    }
    m_columns->showColumns(preview.table, roles);
    for (QWidget* forTables : std::initializer_list<QWidget*>{m_columnsCaption, m_columns, m_documentsCaption})
        forTables->setVisible(!preview.table.titles.isEmpty());
}

void ImportDialog::showPreview(const ImportPreview& preview)
{
    m_form->showPreview(preview);
    showColumns(preview);
    if (!preview.format.isEmpty()) {

        m_mail->setVisible(preview.isRawMail);
    }
    m_open->setEnabled(!preview.error);
    if (const std::optional<Error>& error = preview.error) {
        m_summary->setText(
            located({QFileInfo(error->place().file).fileName(), error->place().line}, error->cause()));
        m_detail->setText((error->remedy() + ' ' + m_form->adviceFor(error->hint())).trimmed());
    } else {
        m_summary->setText(preview.summary);
        m_detail->setText(preview.tasks);
        m_mail->showSenders(preview.senders);
    }
    m_reading->setText(preview.reading);
    m_warnings->setPlainText(importWarningLines(preview.warnings, *m_form));
    m_warnings->setVisible(!preview.warnings.empty());

    m_rows->clear();
    m_rows->setHorizontalHeaderLabels(preview.headings);
    for (const QStringList& cells : preview.rows) {
        QList<QStandardItem*> items;
        for (const QString& cell : cells)
            items.append(new QStandardItem(cell));
        m_rows->appendRow(items);
    }
    m_table->fitColumns(150);
}

} // namespace ductus
