#include "ui/shell/import_dialog.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/plain_table.h"
#include "ui/shell/mail_controls.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QStandardItemModel>

namespace ductus {
namespace {

QComboBox* openChoiceBox(const QStringList& items, const QString& current)
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->addItems(items);
    box->setCurrentText(current);
    return box;
}

QString importWarningLines(const std::vector<Warning>& warnings)
{
    constexpr int maxShown = 50;
    QStringList lines;
    for (const Warning& warning : firstOf(warnings, maxShown))
        lines.append(located({QFileInfo(warning.place.file).fileName(), warning.place.line}, warning.message));
    if (sizeOf(warnings) > maxShown)
        lines.append(tr("… and %1 more.").arg(formatCount(sizeOf(warnings) - maxShown)));
    return lines.join('\n');
}

} // namespace

ImportDialog::ImportDialog(QString path, const ReadOptions& options, Jobs& jobs, QWidget* parent)
    : QDialog(parent), m_path(std::move(path)), m_roles(options.roles), m_worker(jobs)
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
    resize(1000, 600);
    offerColumns({});
    refresh();
}

QWidget* ImportDialog::makeOptions(const ReadOptions& options)
{
    m_form = new QFormLayout;
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const auto addRole = [&](QString Roles::*role, const QString& title, const QString& help) {
        auto* box = new QComboBox;
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setToolTip(help);
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, role] {
            m_roles.*role = box->currentData().toString();
            refresh();
        });
        m_form->addRow(labelFor(box, title), box);
        m_roleBoxes.push_back({role, box});
    };
    addRole(&Roles::text, tr("&Text"), tr("The column that holds the documents"));
    addRole(&Roles::target, tr("T&arget"), tr("What a model is to predict"));
    addRole(&Roles::genre, tr("&Genre"), tr("Gives an in- and a cross- task for each of its values"));
    addRole(&Roles::split, tr("&Split"), tr("Says train, dev or test; without it, tasks are cross-validated"));

    m_encoding = openChoiceBox({"UTF-8", "windows-1252", "ISO-8859-1", "ISO-8859-15", "macintosh",
                                "windows-1250", "windows-1251", "UTF-16LE", "Shift_JIS", "GB18030"},
                               options.encoding);
    m_language = openChoiceBox({"", "en", "it", "de", "es", "fr", "nl", "pt"}, options.language);
    m_language->setToolTip(tr("An ISO 639 code. With none, only features that suit any language are used."));
    m_form->addRow(labelFor(m_encoding, tr("&Encoding")), m_encoding);
    m_form->addRow(labelFor(m_language, tr("&Language")), m_language);
    for (const QComboBox* box : {m_encoding, m_language})
        connect(box, &QComboBox::currentTextChanged, this, &ImportDialog::refresh);

    m_mail = new MailControls(options.mail);
    connect(m_mail, &MailControls::changed, this, &ImportDialog::refresh);
    QBoxLayout* layout = column({m_form}, 0, 12);
    layout->addWidget(m_mail, 1);
    layout->addStretch();
    auto* holder = new QWidget;
    holder->setLayout(layout);
    holder->setFixedWidth(std::max(forTextSize(290), m_mail->minimumSizeHint().width()));
    m_mail->hide();
    m_form->setRowVisible(0, !m_roles.text.isEmpty());
    return holder;
}

QLayout* ImportDialog::makePreview()
{
    m_summary = titleLabel(tr("Reading…"), 1.1);
    m_summary->setObjectName("importSummary");
    m_detail = noteLabel();
    m_detail->setObjectName("importDetail");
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
    return column({m_summary, m_detail, m_table, m_warnings});
}

ReadOptions ImportDialog::options() const
{
    return {.encoding = m_encoding->currentText().trimmed().isEmpty() ? ReadOptions().encoding
                                                                      : m_encoding->currentText().trimmed(),
            .language = m_language->currentText().trimmed(),
            .mail = m_mail->options(),
            .roles = m_roles};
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

void ImportDialog::offerColumns(const ImportPreview& preview)
{
    // A source that cannot be read now keeps the choices that it had.
    if (!preview.columns.isEmpty())
        m_columns = preview.columns;
    for (const auto& [role, box] : m_roleBoxes) {
        const QSignalBlocker notTheUsersChoice(box);
        const QString& chosen = m_roles.*role;
        const QString& found = preview.recognised.*role;
        box->clear();
        box->addItem(!chosen.isEmpty() || preview.format.isEmpty()
                         ? tr("Automatic")
                         : tr("Automatic: %1").arg(found.isEmpty() ? tr("none") : found),
                     QString());
        if (role == &Roles::genre || role == &Roles::split)
            box->addItem(tr("None"), noRole);
        for (const QString& name : std::as_const(m_columns))
            box->addItem(name, name);
        const QString meant = columnMeantBy(chosen, m_columns);
        const QString current = meant.isEmpty() || chosen == noRole ? chosen : meant;
        if (!current.isEmpty() && box->findData(current) < 0)
            box->addItem(current, current);
        box->setCurrentIndex(current.isEmpty() ? 0 : box->findData(current));
    }
}

void ImportDialog::showPreview(const ImportPreview& preview)
{
    offerColumns(preview);
    if (!preview.format.isEmpty()) {
        m_form->setRowVisible(0, preview.format == "table");
        m_mail->setVisible(preview.format == "mail");
    }
    m_open->setEnabled(!preview.error);
    if (const std::optional<Error>& error = preview.error) {
        m_summary->setText(
            located({QFileInfo(error->place().file).fileName(), error->place().line}, error->cause()));
        m_detail->setText(error->remedy().contains("--encoding")
                              ? tr("Choose the encoding that the file was saved in.")
                          : error->remedy().contains("with --text") ? tr("Choose the column of text.")
                                                                    : error->remedy());
    } else {
        m_summary->setText(preview.summary);
        m_detail->setText(preview.tasks);
        m_mail->showSenders(preview.senders);
        m_language->lineEdit()->setPlaceholderText(
            tr("Automatic: %1").arg(preview.language.isEmpty() ? tr("unknown") : preview.language));
    }
    m_warnings->setPlainText(importWarningLines(preview.warnings));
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
