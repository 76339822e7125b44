#include "ui/widgets/plain_table.h"

#include "core/report/table_writers.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace ductus {

PlainTable::PlainTable()
{
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);

    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setMinimumSectionSize(24);
    header->setResizeContentsPrecision(60);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setStyleSheet(
        "QHeaderView { background: palette(base); }"
        "QHeaderView::section { background: palette(base); border: none; border-bottom: 1px solid palette(mid);"
        " padding: 4px 3px; font-weight: bold; }"
        "QHeaderView::up-arrow, QHeaderView::down-arrow { subcontrol-position: top center; height: 6px; width: "
        "8px; }");
}

void PlainTable::fitColumns(int widest)
{
    QFont bold = font();
    bold.setBold(true);
    const auto isNumber = [&](int column) {
        return (model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignRight) !=
               0;
    };
    for (int column = 0; column < model()->columnCount(); ++column) {
        const int heading =
            QFontMetrics(bold).horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString()) + 8;
        setColumnWidth(column, std::min(widest, std::max(heading, sizeHintForColumn(column)) +
                                                    (isNumber(column) ? 10 : 8)));
    }
}

void PlainTable::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Copy)) {
        QTableView::keyPressEvent(event);
        return;
    }
    QModelIndexList rows = selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QStringList lines;
    for (const QModelIndex& row : rows) {
        QStringList fields;
        for (int column = 0; column < model()->columnCount(); ++column)
            fields.append(spreadsheetField(row.siblingAtColumn(column).data().toString(), '\t'));
        lines.append(fields.join('\t'));
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace ductus
