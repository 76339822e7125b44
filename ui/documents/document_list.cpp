#include "ui/documents/document_list.h"

#include "ui/controls/appearance.h"
#include "ui/controls/masking.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QScrollBar>

namespace ductus {

DocumentList::DocumentList(Jobs& jobs, int widestColumn)
    : m_sorting(jobs), m_copying(jobs), m_widestColumn(widestColumn)
{
    setModel(&m_model);
    setAccessibleName(tr("Documents"));
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSortIndicatorShown(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &DocumentList::sortAndShow);
    // The list is empty while it is sorted, and must not stay so.
    const auto showUnsorted = [this] { horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder); };
    connect(&m_sorting, &Worker::cancelled, this, showUnsorted);
    connect(&m_sorting, &Worker::failed, this, showUnsorted);
    for (const Worker* worker : {&m_sorting, &m_copying})
        connect(worker, &Worker::failed, this, &DocumentList::failed);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { emit documentChosen(currentDocument()); });
}

void DocumentList::setDocuments(DocumentColumns columns, std::vector<int> documents, int stayOn)
{
    m_stayOn = stayOn;
    const bool sameColumns =
        std::ranges::equal(columns, m_columns, {}, &DocumentColumn::name, &DocumentColumn::name);
    m_columns = std::move(columns);
    m_unsorted = std::move(documents);
    if (!sameColumns && horizontalHeader()->sortIndicatorSection() >= 0)
        horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    else
        sortAndShow();
}

int DocumentList::currentDocument() const
{
    return currentIndex().isValid() ? documents()[currentIndex().row()] : -1;
}

void DocumentList::copySelection()
{
    std::vector<int> chosen = selectedRowNumbers();
    std::ranges::transform(chosen, chosen.begin(), [&](int row) { return documents()[row]; });
    m_copying.start(
        tr("Copying"),
        [columns = m_columns, chosen, mask = exportMask()](const Job& job) {
            return tabbedRows(columns, chosen, mask, job);
        },
        [](const QString& text) { QApplication::clipboard()->setText(text); });
}

void DocumentList::sortAndShow()
{
    m_sorting.drop();
    const int section = horizontalHeader()->sortIndicatorSection();
    if (section < 0 || section >= sizeOf(m_columns)) {
        showRows(m_unsorted);
        return;
    }
    m_model.reset(m_columns, {}); // The rows on screen may belong to another selection.
    m_sorting.start(
        tr("Sorting"),
        [column = m_columns[section], documents = m_unsorted, order = horizontalHeader()->sortIndicatorOrder()](
            const Job& job) { return sortedBy(column, documents, order, job); },
        [this](std::vector<int> sorted) { showRows(std::move(sorted)); });
}

void DocumentList::replaceColumns(DocumentColumns columns)
{
    const QSignalBlocker sameDocument(this);
    const int current = currentIndex().row();
    const int place = verticalScrollBar()->value();
    m_columns = std::move(columns);
    m_model.reset(m_columns, m_model.documents());
    fitAllColumns();
    selectRow(current);
    verticalScrollBar()->setValue(place);
}

void DocumentList::fitAllColumns()
{
    horizontalHeader()->setStretchLastSection(false);
    // The other columns give way, down to a point, to leave the text something to read.
    constexpr int narrowestColumn = 72;
    constexpr int roomForText = 140;
    fitColumns(m_widestColumn, {m_model.columnCount() - 1});
    for (int widest = m_widestColumn; widest >= narrowestColumn; widest -= 12) {
        for (int column = 0; column < m_model.columnCount(); ++column)
            setColumnWidth(column, std::min(forTextSize(widest), columnWidth(column)));
        setColumnWidth(m_model.columnCount() - 1, 40);
        if (!isVisible() || horizontalHeader()->length() - 40 + roomForText <= viewport()->width())
            break;
    }
    horizontalHeader()->setStretchLastSection(true);
}

void DocumentList::showRows(std::vector<int> documents)
{
    m_model.reset(m_columns, std::move(documents));
    scrollToTop();
    fitAllColumns();
    const int stayOn = std::exchange(m_stayOn, -1);
    const std::vector<int>& shown = m_model.documents();
    const int row = stayOn < 0 ? 0 : int(std::ranges::find(shown, stayOn) - shown.begin());
    if (row < m_model.rowCount())
        selectRow(row);
    else
        emit documentChosen(-1);
}

} // namespace ductus
