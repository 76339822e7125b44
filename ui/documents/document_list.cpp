#include "ui/documents/document_list.h"

#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/masking.h"
#include "ui/documents/excerpt_delegate.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

namespace ductus {

DocumentList::DocumentList(Jobs& jobs, bool isCompact)
    : m_model(jobs), m_sorting(jobs), m_copying(jobs), m_isCompact(isCompact),
      m_excerpts(new ExcerptDelegate(m_model, isCompact, this))
{
    setModel(&m_model);
    setAccessibleName(tr("Documents"));
    horizontalHeader()->setSortIndicatorShown(true);
    if (isCompact) {
        horizontalHeader()->hide();
        setAlternatingRowColors(false);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        const auto fitRows = [this] {
            verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 7);
        };
        fitRows();
        connect(this, &PlainTable::textSizeChanged, this, fitRows);
    }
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
    makeCurrent(current);
    verticalScrollBar()->setValue(place);
}

void DocumentList::fillSortMenu(QMenu* menu)
{
    QHeaderView* header = horizontalHeader();
    const auto offer = [&](const QString& title, int section, Qt::SortOrder order) {
        QAction* action = menu->addAction(title, header, [=] { header->setSortIndicator(section, order); });
        action->setCheckable(true);
        action->setChecked(header->sortIndicatorSection() == section &&
                           (section < 0 || header->sortIndicatorOrder() == order));
    };
    menu->clear();
    offer(tr("As found"), -1, Qt::AscendingOrder);
    for (int section = 0; section < sizeOf(m_columns); ++section) {
        const QString name = withoutMnemonic(m_columns[section].name);
        if (m_columns[section].isNumber)
            offer(tr("By %1, highest first").arg(name), section, Qt::DescendingOrder);
        offer((m_columns[section].isNumber ? tr("By %1, lowest first") : tr("By %1")).arg(name), section,
              Qt::AscendingOrder);
    }
}

void DocumentList::fitAllColumns()
{
    constexpr int widestColumn = 320;
    const int text = m_model.columnCount() - 1;
    for (int column = 0; column <= text; ++column) {
        setItemDelegateForColumn(column, column == text ? m_excerpts : nullptr);
        setColumnHidden(column, m_isCompact && column != text);
        horizontalHeader()->moveSection(horizontalHeader()->visualIndex(column), column);
    }
    if (!m_isCompact)
        fitColumns(widestColumn, {text});
    fitTextColumn();
}

void DocumentList::fitTextColumn()
{
    const int text = m_model.columnCount() - 1;
    if (text < 0)
        return;
    QHeaderView* header = horizontalHeader();
    const int least = m_isCompact ? 0 : forTextSize(260);
    const int left = viewport()->width() - (header->length() - columnWidth(text));
    setColumnWidth(text, std::max(least, left));
    // Where the other columns would push the text out of sight, some of them follow it instead.
    int place = 0;
    for (int used = least; place < text && used + columnWidth(place) <= viewport()->width(); ++place)
        used += columnWidth(place);
    header->moveSection(header->visualIndex(text), place);
}

void DocumentList::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    const int place = horizontalScrollBar()->value();
    const int left = columnViewportPosition(index.column());
    PlainTable::scrollTo(index, hint);
    if (left >= 0 && left < viewport()->width())
        horizontalScrollBar()->setValue(place);
}

void DocumentList::resizeEvent(QResizeEvent* event)
{
    PlainTable::resizeEvent(event);
    fitTextColumn();
}

void DocumentList::makeCurrent(int row)
{
    selectionModel()->setCurrentIndex(m_model.index(row, m_isCompact ? m_model.columnCount() - 1 : 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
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
        makeCurrent(row);
    else
        emit documentChosen(-1);
}

} // namespace ductus
