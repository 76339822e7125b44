#include "ui/pages/words/concordance_view.h"

#include "core/base/wording.h"
#include "core/report/words/concordance_sheet.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/masking.h"
#include "ui/controls/plain_table.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace ductus {
namespace {

/// Context loses the end that is far from the match.
class ContextDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == ConcordanceModel::Left)
            option->textElideMode = Qt::ElideLeft;
    }
};

/// Leaves copying to its owner: in its cells a contact can be cut beyond recognition, and so escape masking.
class LinesTable : public PlainTable {
public:
    explicit LinesTable(std::function<void()> onCopy) : m_onCopy(std::move(onCopy)) {}

protected:
    void copySelection() override { m_onCopy(); }

private:
    std::function<void()> m_onCopy;
};

QString countedLines(int count)
{
    return counted(count, "%n line", "%n lines");
}

} // namespace

ConcordanceView::ConcordanceView(Workspace& workspace)
    : m_workspace(workspace), m_sorting(workspace.jobs()), m_copying(workspace.jobs()),
      m_saving(workspace.jobs()), m_table(new LinesTable([this] { copy(selectedHits()); })),
      m_note(noteLabel()), m_exporting(new QWidget)
{
    m_table->setObjectName("concordance");
    m_table->setAccessibleName(tr("Concordance"));
    m_table->setModel(&m_model);
    m_table->setItemDelegate(new ContextDelegate(this));
    QHeaderView* header = m_table->horizontalHeader();
    header->setSortIndicatorShown(true);

    QToolButton* copyAll = flatButton(tr("Copy lines"), this, [this] { copy(m_model.hits()); });
    QToolButton* exportAll = flatButton(tr("Export lines…"), this, [this] {
        askWhereToSave(this, tr("Export concordance"), "concordance.csv", tr("Comma-separated values (*.csv)"),
                       [this](const QString& path) { save(path); });
    });
    m_exporting->setLayout(row({copyAll, exportAll}, 0, 0));
    QBoxLayout* footer = row({m_note, m_exporting}, 0, 0);
    footer->setStretch(0, 1);
    setLayout(column({new Card(column({m_table, footer}, 0, 2))}));
    setContentsMargins(pageMargin, 0, pageMargin, 0);

    connect(header, &QHeaderView::sortIndicatorChanged, this, &ConcordanceView::sortAndShow);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ConcordanceView::open);
    // The panel may have moved on since the current line was chosen.
    connect(m_table, &QTableView::clicked, this, &ConcordanceView::open);
    connect(m_table, &QTableView::activated, this, &ConcordanceView::open);
    const auto showUnsorted = [header] { header->setSortIndicator(-1, Qt::AscendingOrder); };
    connect(&m_sorting, &Worker::cancelled, this, showUnsorted);
    connect(&m_sorting, &Worker::failed, this, showUnsorted);
    for (const Worker* worker : {&m_sorting, &m_copying, &m_saving})
        connect(worker, &Worker::failed, &workspace, &Workspace::report);
}

void ConcordanceView::showHitsSoFar(const Pattern& pattern, const ConcordanceModel::Hits& hits)
{
    if (m_isStreaming) {
        m_model.extend(hits);
    } else {
        clear();
        m_pattern = pattern;
        showLines(hits);
    }
    m_isStreaming = true;
    noteLines();
}

void ConcordanceView::showHits(const Pattern& pattern, std::vector<Hit> hits)
{
    const bool keepsItsPlace =
        std::exchange(m_isStreaming, false) && m_table->horizontalHeader()->sortIndicatorSection() < 0;
    if (!keepsItsPlace)
        clear();
    m_pattern = pattern;
    m_unsorted = std::make_shared<const std::vector<Hit>>(std::move(hits));
    if (keepsItsPlace) {
        m_model.extend(m_unsorted);
        noteLines();
    } else {
        sortAndShow();
    }
}

void ConcordanceView::noteLines()
{
    m_exporting->setEnabled(!m_isStreaming);
    m_note->setText(m_isStreaming ? tr("These are the first lines; the search goes on.")
                                  : tr("%1. Click a heading to sort.")
                                        .arg(countedLines(m_model.hits() ? sizeOf(*m_model.hits()) : 0)));
}

void ConcordanceView::clear()
{
    m_sorting.drop();
    m_isStreaming = false;
    m_unsorted.reset();
    showLines({});
}

void ConcordanceView::sortAndShow()
{
    if (m_isStreaming)
        return;
    m_sorting.drop();
    const int section = m_table->horizontalHeader()->sortIndicatorSection();
    if (!m_unsorted || section < 0 || section >= m_model.columnCount()) {
        showLines(m_unsorted);
        return;
    }
    m_note->setText(tr("Sorting…"));
    const LineOrder order = section == ConcordanceModel::Left    ? LineOrder::Left
                            : section == ConcordanceModel::Match ? LineOrder::Match
                                                                 : LineOrder::Right;
    m_sorting.start(
        tr("Sorting"),
        [corpus = m_workspace.study().corpus, hits = m_unsorted, attribute = m_model.attributeAt(section),
         order, descending = m_table->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder](
            const Job& job) {
            std::vector<Hit> sorted = attribute != nullptr ? sortedHits(*attribute, *hits, job)
                                                           : sortedHits(*corpus, *hits, order, job);
            if (descending)
                std::ranges::reverse(sorted);
            return std::make_shared<const std::vector<Hit>>(std::move(sorted));
        },
        [this](ConcordanceModel::Hits sorted) { showLines(std::move(sorted)); });
}

void ConcordanceView::showLines(ConcordanceModel::Hits hits)
{
    m_model.reset(m_workspace.study().corpus, std::move(hits));
    m_table->scrollToTop();
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Interactive);
    m_table->fitColumns(260, {ConcordanceModel::Left, ConcordanceModel::Right});
    header->setSectionResizeMode(ConcordanceModel::Left, QHeaderView::Stretch);
    header->setSectionResizeMode(ConcordanceModel::Right, QHeaderView::Stretch);
    noteLines();
}

void ConcordanceView::open(const QModelIndex& index)
{
    if (index.isValid())
        m_workspace.requests().openLink(hitLink(m_pattern, (*m_model.hits())[index.row()]));
}

ConcordanceModel::Hits ConcordanceView::selectedHits() const
{
    std::vector<Hit> hits;
    for (const int row : m_table->selectedRowNumbers())
        hits.push_back((*m_model.hits())[row]);
    return std::make_shared<const std::vector<Hit>>(std::move(hits));
}

void ConcordanceView::copy(const ConcordanceModel::Hits& hits)
{
    if (!hits || hits->empty())
        return;
    m_copying.start(
        tr("Copying"),
        [corpus = m_workspace.study().corpus, hits, masked = masksExports()](const Job& job) {
            return concordanceText(*corpus, *hits, masked, '\t', job);
        },
        [this, count = sizeOf(*hits)](const QString& text) {
            QApplication::clipboard()->setText(text);
            m_workspace.announce(tr("Copied %1.").arg(countedLines(count)));
        });
}

void ConcordanceView::save(const QString& path)
{
    if (!m_model.hits())
        return;
    m_saving.start(
        tr("Exporting"),
        [corpus = m_workspace.study().corpus, hits = m_model.hits(), masked = masksExports(),
         file = destinationFor(m_workspace.study(), path, true)](const Job& job) {
            writeOutputFile(file, Purpose::Exhibits,
                            concordanceText(*corpus, *hits, masked, ',', job).toUtf8());
            return sizeOf(*hits);
        },
        [this, path](int count) {
            m_workspace.announce(tr("Wrote %1 to %2.").arg(countedLines(count), path));
        });
}

} // namespace ductus
