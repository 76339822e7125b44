#include "ui/controls/plain_table.h"

#include "core/base/numbers.h"
#include "core/corpus/selection.h"
#include "core/report/blocks/table_writers.h"
#include "ui/controls/appearance.h"
#include "ui/controls/masking.h"
#include "ui/controls/table_model.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace ductus {
namespace {

/// A path that must be cut loses its beginning.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->text.contains('/') && !option->text.contains(' '))
            option->textElideMode = Qt::ElideLeft;
        // A number would otherwise touch the text in the next column.
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += u'\u2003';
    }
};

} // namespace

PlainTable::PlainTable()
{
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new CellDelegate(this));
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    followTextSize();
    onLookChange(this, [this] { followTextSize(); });

    QHeaderView* header = horizontalHeader();

    header->setMinimumSectionSize(24);
    header->setResizeContentsPrecision(40);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setHighlightSections(false);
}

void PlainTable::followTextSize()
{
    const double before =
        std::exchange(m_textWidth, QFontMetricsF(font()).horizontalAdvance("Sample 0.123456789"));
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    const QHeaderView* header = horizontalHeader();
    for (int column = 0; before > 0 && column < header->count() - int(header->stretchLastSection()); ++column) {
        if (header->sectionResizeMode(column) == QHeaderView::Interactive)
            setColumnWidth(column, qRound(columnWidth(column) * (m_textWidth / before)));
    }
    emit textSizeChanged();
}

void PlainTable::setModel(QAbstractItemModel* model)
{
    QTableView::setModel(model);
    // Sharing the table's, the header would ask about every selected row each time it is painted.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(horizontalHeader()->model(), this));
}

TableModel* PlainTable::showTable(Table table)
{
    const TableModel* earlier = std::exchange(m_ownModel, new TableModel(std::move(table), this));
    setModel(m_ownModel);
    delete earlier;
    return m_ownModel;
}

void PlainTable::fitColumns(int widest, const std::vector<int>& stretched)
{
    for (const int column : without(indices(model()->columnCount()), stretched)) {
        const int heading =
            fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString()) + 8;
        setColumnWidth(column, std::max(heading, std::min(forTextSize(widest), sizeHintForColumn(column))) + 8);
    }
}

void PlainTable::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QTableView::keyPressEvent(event);
}

void PlainTable::copy()
{
    // Tab makes a row current without selecting it.
    if (!selectionModel()->hasSelection())
        selectRow(currentIndex().row());
    if (selectionModel()->hasSelection())
        copySelection();
}

std::vector<int> PlainTable::selectedRowNumbers() const
{
    // Qt's selectedRows() would ask the model about every cell.
    QItemSelection ranges = selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    std::vector<int> rows;
    for (const QItemSelectionRange& range : ranges) {
        for (int row = std::max(range.top(), rows.empty() ? 0 : rows.back() + 1); row <= range.bottom(); ++row)
            rows.push_back(row);
    }
    return rows;
}

void PlainTable::copySelection()
{
    const ContactMask mask = exportMask();
    QStringList lines;
    for (const int row : selectedRowNumbers()) {
        QStringList fields;
        for (int column = 0; column < model()->columnCount(); ++column) {
            const QModelIndex cell = model()->index(row, column);
            const QVariant portable = cell.data(portableTextRole);
            fields.append(
                spreadsheetField(mask((portable.isValid() ? portable : cell.data()).toString()), '\t'));
        }
        lines.append(fields.join('\t'));
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace ductus
