#include "ui/shell/submission_dialog.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/plain_table.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStandardItemModel>

#include <ranges>

namespace ductus {
namespace {

/// What is wrong with a file, with remedies that fit the dialog rather than the command line.
QString placementMessages(const Placement& placement)
{
    const auto atLine = [](const Place& place, const QString& text) {
        return place.line > 0 ? tr("Line %1: %2").arg(formatCount(place.line), text) : text;
    };
    QStringList messages;
    if (const auto& error = placement.error) {
        QString remedy = error->remedy();
        if (placement.status == Placement::Ambiguous)
            remedy = tr("Choose its task above.");
        else if (placement.conflictsWithStored)
            remedy = tr("Give it another system name above, or let it replace them.");
        else if (error->hint().option == ReadingOption::Encoding)
            remedy = tr("Choose its encoding above.");
        messages.append(atLine(error->place(), error->cause() + ' ' + remedy));
    }
    for (const Warning& warning : placement.warnings)
        messages.append(atLine(warning.place, warning.message));
    for (const QString& twin : placement.identicalTo) {
        if (messages.filter(twin).isEmpty())
            messages.append(tr("The file is identical to %1.").arg(twin));
    }
    return messages.isEmpty() ? tr("The file passes every check.")
                              : messages.join("\n\n").remove(QFileInfo(placement.path).path() + '/');
}

QString firstRowsAsRead(const Submission& submission)
{
    constexpr int shown = 50;
    QStringList lines;
    for (const Submission::Row& row : submission.rows | std::views::take(shown)) {
        QStringList parts{row.id, "→",
                          !row.label.isEmpty()   ? row.label
                          : submission.hasLabels ? tr("no answer")
                                                 : ""};
        if (isDefined(row.score))
            parts.append(formatNumber(row.score, 3));
        for (int label = 0; label < std::min(sizeOf(row.classScores), 3); ++label)
            parts.append(submission.scoredClasses[label] + ' ' + formatNumber(row.classScores[label], 3));
        lines.append(parts.join("   "));
    }
    return lines.join('\n');
}

QPlainTextEdit* importNotes()
{
    auto* notes = new QPlainTextEdit;
    notes->setReadOnly(true);
    notes->setTabChangesFocus(true);
    notes->setFixedHeight(7 * notes->fontMetrics().height());
    return notes;
}

} // namespace

SubmissionDialog::SubmissionDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_annotated(workspace.jobs()), m_placing(workspace.jobs()),
      m_headline(titleLabel(tr("Add files of predictions, or drop them here."), 1.15)),
      m_encoding(comboBox({"UTF-8", "windows-1252", "ISO-8859-1", "ISO-8859-15", "macintosh", "UTF-16LE"}, this,
                          [this] { read(); })),
      m_model(new QStandardItemModel(this)), m_table(new PlainTable), m_system(new QLineEdit),
      m_task(comboBox({}, this,
                      [this] {
                          const QStringList tasks = m_task->currentData().toStringList();
                          choose([&](PlacingChoice& choice) { choice.tasks = tasks; });
                      })),
      m_messages(importNotes()), m_preview(importNotes()),
      m_replace(new QCheckBox(tr("&Replace the study's runs of the same system and task"))),
      m_import(pushButton(tr("&Import"), this, [this] { importRuns(); }))
{
    setWindowTitle(tr("Import predictions"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    resize(900, 620);
    m_headline->setObjectName("headline");
    m_table->setModel(m_model);
    m_table->setAccessibleName(tr("Files"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_details = makeDetails();

    QPushButton* addFolder = pushButton(tr("Add f&older…"), this, [this] {
        askForPath(this, tr("Add a folder of predictions"), QFileDialog::Directory,
                   [this](const QString& path) { add({path}); });
    });
    QBoxLayout* layout = column(
        {m_headline,
         noteLabel(
             tr("GxG submissions, PAN results and answers, or CSV, TSV and JSON Lines with an id, a label and "
                "perhaps scores. The ids decide the test set; the file's name breaks ties.")),
         row({pushButton(tr("Add &files…"), this, [this] { chooseFiles(); }), addFolder, Stretch(),
              labelFor(m_encoding, tr("&Encoding")), m_encoding}),
         m_table, m_details,
         row({m_replace, Stretch(), pushButton(tr("Cancel"), this, [this] { reject(); }), m_import})},
        pageMargin, 8);
    layout->setStretchFactor(m_table, 1);
    setLayout(layout);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false); // Return ends a system's name, and must not import half-checked files.
    m_details->hide();
    m_replace->hide();

    connect(m_replace, &QCheckBox::toggled, this, &SubmissionDialog::place);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &SubmissionDialog::showDetails);
    for (const Worker* worker : {&m_annotated, &m_placing}) {
        connect(worker, &Worker::busyChanged, this, &SubmissionDialog::enableImport);
        connect(worker, &Worker::failed, this, [this](const Error& error) {
            m_paths.clear(); // Only those that were read stay, so that the next attempt can succeed.
            for (const Placement& placement : m_placements)
                m_paths.append(placement.path);
            m_headline->setText(error.message());
        });
    }
    connect(&workspace.storage(), &Storage::changingChanged, this, &SubmissionDialog::enableImport);
    connect(&workspace.runActions(), &RunActions::runsChanged, this, &SubmissionDialog::place);
    connect(&workspace, &Workspace::opened, this, &QDialog::reject);
    enableImport();
}

SubmissionDialog::~SubmissionDialog()
{
    // A worker signals as it drops its job, which is after the other members have gone.
    m_annotated.disconnect(this);
    m_placing.disconnect(this);
}

QWidget* SubmissionDialog::makeDetails()
{
    m_system->setToolTip(
        tr("Files with the same system name form one system. Select several to name them at once."));
    connect(m_system, &QLineEdit::textEdited, this, [this](const QString& name) {
        choose([&](PlacingChoice& choice) { choice.system = name.simplified(); });
    });
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    QBoxLayout* notes = row({column({labelFor(m_messages, tr("&Checks")), m_messages}),
                             column({labelFor(m_preview, tr("First rows, as read")), m_preview})});
    notes->setStretch(0, 2);
    notes->setStretch(1, 1);
    auto* details = new QWidget;
    details->setLayout(column(
        {row({labelFor(m_system, tr("&System")), m_system, labelFor(m_task, tr("&Task")), m_task, Stretch()}),
         notes}));
    m_system->setMinimumWidth(260);
    return details;
}

void SubmissionDialog::chooseFiles()
{
    auto* dialog = new QFileDialog(this, tr("Add files of predictions"), lastFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList& paths) {
        rememberFolderOf(paths.value(0));
        add(paths);
    });
    dialog->open();
}

void SubmissionDialog::add(const QStringList& paths)
{
    m_paths += paths;
    read();
}

void SubmissionDialog::read()
{
    if (m_paths.isEmpty())
        return;
    m_headline->setText(tr("Reading…"));
    m_annotated.start(
        tr("Reading predictions"),
        [corpus = m_workspace.study().corpus, paths = m_paths,
         encoding = m_encoding->currentText()](const Job& job) {
            return std::make_shared<const SubmittedFiles>(readSubmissions(*corpus, paths, encoding, job));
        },
        [this](std::shared_ptr<const SubmittedFiles> files) {
            m_files = std::move(files);
            place();
        });
}

void SubmissionDialog::place()
{
    if (!m_files)
        return;
    PlacingRequest request{.stored = m_workspace.study().runs, .mayReplace = m_replace->isChecked()};
    for (const SubmittedFile& file : *m_files)
        request.choices.push_back(m_choices.value(file.path));
    m_placing.start(
        tr("Checking predictions"),
        [corpus = m_workspace.study().corpus, files = m_files, request](const Job& job) {
            const Placements placements = placeSubmissions(*corpus, *files, request, job);
            return std::pair(placements, submissionsTable(*corpus, placements));
        },
        [this](const std::pair<Placements, Table>& placed) {
            m_placements = placed.first;
            showPlacements(placed.second);
        });
}

void SubmissionDialog::showPlacements(const Table& table)
{
    const bool hasNewFiles = m_model->rowCount() != sizeOf(table.rows);
    m_model->setRowCount(sizeOf(table.rows));
    m_model->setColumnCount(sizeOf(table.headings));
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const Qt::Alignment alignment =
            Qt::AlignVCenter | (table.rows[0].cells[column].isNumber ? Qt::AlignRight : Qt::AlignLeft);
        auto* heading = new QStandardItem(table.headings[column].name);
        heading->setToolTip(table.headings[column].help);
        heading->setTextAlignment(alignment);
        m_model->setHorizontalHeaderItem(column, heading);
        for (int row = 0; row < m_model->rowCount(); ++row) {
            QFont weight = font();
            weight.setBold(m_placements[row].error && column + 1 == m_model->columnCount());
            m_model->setItemData(m_model->index(row, column),
                                 {{Qt::DisplayRole, table.rows[row].cells[column].text},
                                  {Qt::TextAlignmentRole, int(alignment)},
                                  {Qt::FontRole, weight}});
        }
    }
    m_table->fitColumns(280);
    m_headline->setText(submissionsHeadline(m_placements));
    m_replace->setVisible(std::ranges::any_of(m_placements, &Placement::conflictsWithStored));
    m_details->show();
    if (hasNewFiles) {
        const auto troubled = std::ranges::find(m_placements, RunPtr(), &Placement::run);
        m_table->selectRow(troubled == m_placements.end() ? 0 : int(troubled - m_placements.begin()));
    }
    showDetails();
    enableImport();
}

void SubmissionDialog::showDetails()
{
    const int row = m_table->currentIndex().row();
    if (row < 0 || row >= sizeOf(m_placements))
        return;
    const Placement& placement = m_placements[row];
    const auto file = std::ranges::find(*m_files, placement.path, &SubmittedFile::path);
    if (file == m_files->end())
        return;
    const PlacingChoice choice = m_choices.value(placement.path);
    m_system->setPlaceholderText(file->name.system);
    if (!m_system->hasFocus() || m_system->text().simplified() != choice.system)
        m_system->setText(choice.system.isEmpty() ? placement.system : choice.system);

    m_task->clear();
    if (placement.task.isEmpty())
        m_task->addItem(placement.fitting.isEmpty() ? tr("none fits") : tr("Choose…"));
    QStringList tasks = placement.task.isEmpty() ? placement.candidates + placement.fitting : placement.fitting;
    tasks.removeDuplicates();
    for (const QString& task : tasks)
        m_task->addItem(task, QStringList{task});
    m_task->setCurrentIndex(std::max(0, int(tasks.indexOf(placement.task))));
    m_task->setEnabled(m_task->count() > 1);
    m_messages->setPlainText(placementMessages(placement));
    m_preview->setPlainText(firstRowsAsRead(file->submission));
}

void SubmissionDialog::enableImport()
{
    const int count = sizeOf(runsToStore(m_placements));
    m_import->setText(count == 0 ? tr("&Import") : tr("&Import %1").arg(counted(count, "%n run", "%n runs")));
    m_import->setEnabled(count > 0 && !m_annotated.isBusy() && !m_placing.isBusy() &&
                         !m_workspace.storage().isChanging());
}

void SubmissionDialog::choose(const std::function<void(PlacingChoice&)>& change)
{
    QModelIndexList rows = m_table->selectionModel()->selectedRows();
    if (rows.isEmpty() && m_table->currentIndex().isValid())
        rows.append(m_table->currentIndex());
    for (const QModelIndex& row : rows)
        change(m_choices[m_placements[row.row()].path]);
    place();
}

void SubmissionDialog::importRuns()
{
    std::vector<Warning> warnings;
    for (const Placement& placement : m_placements) {
        warnings.insert(warnings.end(), placement.warnings.begin(), placement.warnings.end());
        if (placement.error)
            warnings.push_back(
                {placement.error->place(), tr("Not imported. %1").arg(placement.error->cause())});
    }
    m_workspace.runActions().addRuns(runsToStore(m_placements), warnings);
    accept();
}

void SubmissionDialog::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedPaths(*event).isEmpty())
        event->acceptProposedAction();
}

void SubmissionDialog::dropEvent(QDropEvent* event)
{
    add(droppedPaths(*event));
}

} // namespace ductus
