#include "ui/shell/submission_dialog.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/plain_table.h"
#include "ui/controls/table_model.h"
#include "ui/shell/submission_mapping.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStandardItemModel>

namespace ductus {
namespace {

QString remedyInDialog(const Error& fault)
{
    const QMap<ReadingOption, QString> remedies{
        {ReadingOption::Task, tr("Choose its task above.")},
        {ReadingOption::Replace, tr("Give it another system name above, or let it replace them.")},
        {ReadingOption::Encoding, tr("Choose its encoding above.")},
        {ReadingOption::AnswerColumn, tr("Choose the answer column above.")},
        {ReadingOption::Classes, tr("Choose the class of each number under Classes.")},
        {ReadingOption::Rows,
         tr("Choose how to join the rows above, and check them against the texts below.")}};
    return remedies.value(fault.hint().option, fault.remedy());
}

/// What is wrong with a file, with remedies that fit the dialog rather than the command line.
QString placementMessages(const Placement& placement)
{
    const auto atLine = [](const Place& place, const QString& text) {
        return place.line > 0 ? tr("Line %1: %2").arg(formatCount(place.line), text) : text;
    };
    QStringList messages;
    for (const Error& fault : placement.faults)
        messages.append(atLine(fault.place(), fault.cause() + ' ' + remedyInDialog(fault)));
    for (const Warning& warning : placement.warnings)
        messages.append(atLine(warning.place, warning.message));
    for (const QString& twin : placement.identicalTo) {
        if (messages.filter(twin).isEmpty())
            messages.append(tr("The file is identical to %1.").arg(twin));
    }
    return messages.isEmpty() ? tr("The file passes every check.")
                              : messages.join("\n\n").remove(QFileInfo(placement.path).path() + '/');
}

bool asksFor(const Placement& placement, ReadingOption option)
{
    return std::ranges::any_of(placement.faults,
                               [&](const Error& fault) { return fault.hint().option == option; });
}

QPlainTextEdit* importNotes()
{
    auto* notes = new QPlainTextEdit;
    notes->setReadOnly(true);
    notes->setTabChangesFocus(true);
    notes->setFixedHeight(5 * notes->fontMetrics().height());
    return notes;
}

} // namespace

SubmissionDialog::SubmissionDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_reading(workspace.jobs()), m_placing(workspace.jobs()),
      m_headline(titleLabel(tr("Add files of predictions, or drop them here."), 1.15)),
      m_encoding(comboBox({"UTF-8", "windows-1252", "ISO-8859-1", "ISO-8859-15", "macintosh", "UTF-16LE"}, this,
                          [this] { read(); })),
      m_model(new QStandardItemModel(this)), m_table(new PlainTable), m_system(new QLineEdit),
      m_task(comboBox({}, this, [this] { chooseTask(); })), m_messages(importNotes()),
      m_mapping(new SubmissionMapping), m_preview(new PlainTable),
      m_replace(new QCheckBox(tr("&Replace the study's runs of the same system and task"))),
      m_seeds(new QCheckBox(tr("Files of the same system and task are its seeds"))),
      m_import(pushButton(tr("&Import"), this, [this] { importRuns(); }))
{
    setWindowTitle(tr("Import predictions"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    resize(980, 700);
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
         noteLabel(tr("Tables, workbooks, JSON Lines, one answer on each line, shared-task submissions, or "
                      "archives of them. "
                      "Files named like bert_seed1 and bert_seed2 are one system.")),
         row({pushButton(tr("Add &files…"), this, [this] { chooseFiles(); }), addFolder, Stretch(),
              labelFor(m_encoding, tr("&Encoding")), m_encoding}),
         m_table, m_details,
         row({m_replace, m_seeds, Stretch(), pushButton(tr("Cancel"), this, [this] { reject(); }), m_import})},
        pageMargin, 8);
    layout->setStretchFactor(m_table, 1);
    layout->setStretchFactor(m_details, 1);
    setLayout(layout);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false); // Return ends a system's name, and must not import half-checked files.
    m_details->hide();
    m_replace->hide();

    m_seeds->hide();
    for (const QCheckBox* box : {m_replace, m_seeds})
        connect(box, &QCheckBox::toggled, this, &SubmissionDialog::place);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &SubmissionDialog::showDetails);
    for (const Worker* worker : {&m_reading, &m_placing}) {
        connect(worker, &Worker::busyChanged, this, &SubmissionDialog::enableImport);
        connect(worker, &Worker::failed, this, [this](const Error& error) {
            m_paths = m_readPaths; // So that the next attempt can succeed.
            m_headline->setText(error.message());
        });
    }
    connect(&workspace.storage(), &Storage::changingChanged, this, &SubmissionDialog::enableImport);
    connect(&workspace.runActions(), &RunActions::runsChanged, this, &SubmissionDialog::place);
    connect(&workspace, &Workspace::opened, this, &QDialog::reject);
    enableImport();
}

QWidget* SubmissionDialog::makeDetails()
{
    m_system->setToolTip(
        tr("Files with the same system name form one system. Select several to name them at once."));
    connect(m_system, &QLineEdit::textEdited, this, [this](const QString& name) {
        choose([&](PlacingChoice& choice) { choice.system = name.simplified(); });
    });
    const auto currentFile = [this]() -> const SubmittedFile& {
        return m_placedFiles->at(m_table->currentIndex().row());
    };
    connect(m_mapping, &SubmissionMapping::layoutChosen, this,
            [this, currentFile](const SubmissionMapping::Change& change) {
                chooseOptions(change, [&](int row) {
                    return (*m_placedFiles)[row].submission.columns == currentFile().submission.columns;
                });
            });
    connect(m_mapping, &SubmissionMapping::alignmentChosen, this, [this, currentFile](Alignment alignment) {
        chooseOptions([&](SubmissionOptions& options) { options.alignment = alignment; },
                      [&](int row) {
                          return asksFor(m_placements[row], ReadingOption::Rows) &&
                                 (*m_placedFiles)[row].submission.columns == currentFile().submission.columns;
                      });
    });
    QBoxLayout* notes = row({column({labelFor(m_messages, tr("&Checks")), m_messages,
                                     labelFor(m_preview, tr("First rows, with their documents")), m_preview}),
                             m_mapping->classesPanel()});
    notes->setStretch(0, 3);
    notes->setStretch(1, 1);
    auto* details = new QWidget;
    details->setLayout(column(
        {row({labelFor(m_system, tr("&System")), m_system, labelFor(m_task, tr("&Task")), m_task, Stretch()}),
         m_mapping, notes}));
    m_system->setMinimumWidth(260);
    m_preview->horizontalHeader()->setStretchLastSection(true);
    return details;
}

void SubmissionDialog::chooseFiles()
{
    askForPaths(this, tr("Add files of predictions"), [this](const QStringList& paths) { add(paths); });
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
    const auto optionsOf = [chosen = m_options, encoding = m_encoding->currentText()](const QString& path) {
        SubmissionOptions options = chosen.value(path);
        options.encoding = encoding;
        return options;
    };
    m_reading.start(
        tr("Reading predictions"),
        [corpus = m_workspace.study().corpus, paths = m_paths, optionsOf](const Job& job) {
            return std::make_shared<const SubmittedFiles>(readSubmissions(*corpus, paths, optionsOf, job));
        },
        [this](std::shared_ptr<const SubmittedFiles> files) {
            m_files = std::move(files);
            m_readPaths = m_paths;
            place();
        });
}

void SubmissionDialog::place()
{
    if (!m_files || m_files->empty())
        return;
    PlacingRequest request{.stored = m_workspace.study().runs,
                           .mayReplace = m_replace->isChecked(),
                           .areSeeds = m_seeds->isChecked(),
                           .older = m_workspace.study().olderRuns};
    for (const SubmittedFile& file : *m_files)
        request.choices.push_back(m_choices.value({file.path, file.submission.part.title}));
    m_placing.start(
        tr("Checking predictions"),
        [corpus = m_workspace.study().corpus, files = m_files, request](const Job& job) {
            constexpr int rowsShown = 8;
            const Placements placements = placeSubmissions(*corpus, *files, request, job);
            std::vector<Table> joined(placements.size());
            job.forEach(sizeOf(joined), [&](int index) {
                joined[index] =
                    joinedRowsTable(*corpus, (*files)[index].submission, placements[index], rowsShown);
            });
            return std::tuple(placements, submissionsTable(*corpus, placements), joined);
        },
        [this, files = m_files](const std::tuple<Placements, Table, std::vector<Table>>& placed) {
            m_placedFiles = files;
            m_placements = std::get<0>(placed);
            m_joinedRows = std::get<2>(placed);
            showPlacements(std::get<1>(placed));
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
    m_seeds->setVisible(m_seeds->isChecked() ||
                        std::ranges::any_of(m_placements, [](const Placement& placement) {
                            return asksFor(placement, ReadingOption::Seeds);
                        }));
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
    const SubmittedFile& file = (*m_placedFiles)[row];
    const PlacingChoice choice = m_choices.value({placement.path, placement.part});
    m_system->setPlaceholderText(file.name.system);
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
    m_mapping->showFile(*m_workspace.study().corpus, file.submission, m_options.value(file.path),
                        asksFor(placement, ReadingOption::Rows) ? std::nullopt
                                                                : std::optional(placement.alignment));
    const TableModel* joined = m_preview->showTable(m_joinedRows[row]);
    m_preview->fitColumns(160, {joined->columnCount() - 1});
}

void SubmissionDialog::enableImport()
{
    const int count = sizeOf(runsToStore(m_placements));
    m_import->setText(count == 0 ? tr("&Import") : tr("&Import %1").arg(counted(count, "%n run", "%n runs")));
    m_import->setEnabled(count > 0 && !m_reading.isBusy() && !m_placing.isBusy() &&
                         !m_workspace.storage().isChanging());
}

std::vector<int> SubmissionDialog::chosenRows() const
{
    const std::vector<int> rows = m_table->selectedRowNumbers();
    return rows.empty() && m_table->currentIndex().isValid() ? std::vector{m_table->currentIndex().row()}
                                                             : rows;
}

void SubmissionDialog::choose(const std::function<void(PlacingChoice&)>& change)
{
    for (const int row : chosenRows())
        change(m_choices[{m_placements[row].path, m_placements[row].part}]);
    place();
}

void SubmissionDialog::chooseTask()
{
    const QStringList tasks = m_task->currentData().toStringList();
    if (tasks.isEmpty())
        return;
    // The other genres of the same file, and the other seeds of its system, were trained in the same setting.
    const Corpus& corpus = *m_workspace.study().corpus;
    const Placement& current = m_placements.at(m_table->currentIndex().row());
    for (const Placement& other : m_placements) {
        QStringList alike = other.candidates;
        alike.removeIf(
            [&](const QString& task) { return corpus.task(task).setting != corpus.task(tasks[0]).setting; });
        const bool isSibling = other.path == current.path || (other.seed && other.system == current.system);
        if (isSibling && asksFor(other, ReadingOption::Task) && alike.size() == 1)
            m_choices[{other.path, other.part}].tasks = alike;
    }
    choose([&](PlacingChoice& choice) { choice.tasks = tasks; });
}

void SubmissionDialog::chooseOptions(const std::function<void(SubmissionOptions&)>& change,
                                     const std::function<bool(int row)>& isAlike)
{
    const std::vector<int> chosen = chosenRows();
    for (int row = 0; row < sizeOf(m_placements); ++row) {
        if (std::ranges::count(chosen, row) > 0 || isAlike(row))
            change(m_options[m_placements[row].path]);
    }
    read();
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
    if (!localPaths(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void SubmissionDialog::dropEvent(QDropEvent* event)
{
    add(localPaths(event->mimeData()));
}

} // namespace ductus
