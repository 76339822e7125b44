#include "ui/sheets/table_card.h"

#include "ui/controls/controls.h"
#include "ui/controls/plain_table.h"

#include <QHeaderView>
#include <QScrollBar>

namespace ductus {
namespace {

/// As tall as its rows, up to a screenful, so that mostly the page scrolls and not the table.
class FittedTable : public PlainTable {
public:
    explicit FittedTable(int maxRows) : m_mostRows(maxRows)
    {
        connect(this, &PlainTable::textSizeChanged, this, &FittedTable::fitHeight);
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        PlainTable::resizeEvent(event);
        fitHeight();
    }

private:
    void fitHeight()
    {
        const int rows = std::min(model()->rowCount(), m_mostRows);
        const int barWidth = rows < model()->rowCount() ? verticalScrollBar()->sizeHint().width() : 0;
        const bool tooWide = horizontalHeader()->length() > width() - barWidth;
        setFixedHeight(horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() +
                       2 + (tooWide ? horizontalScrollBar()->sizeHint().height() : 0));
    }

    int m_mostRows;
};

} // namespace

TableCard::TableCard(Table table, int maxRows)
{
    const QString id = table.id;
    QLabel* title = titleLabel(table.title, 1.15);
    QLabel* note = noteLabel(table.note);
    const std::vector<int> uncut =
        where(indices(sizeOf(table.headings)), [&](int column) { return table.headings[column].isNeverCut; });
    auto* model = m_model = new TableModel(std::move(table), this);
    auto* view = new FittedTable(maxRows);
    view->setObjectName(id);
    view->setAccessibleName(title->text());
    view->setModel(model);
    view->setSortingEnabled(true);
    view->fitColumns(340);
    for (const int column : uncut) {
        view->horizontalHeader()->setResizeContentsPrecision(-1);
        view->resizeColumnToContents(column);
        view->setColumnWidth(column, view->columnWidth(column) + 8);
    }
    const auto open = [this, model](const QModelIndex& index) {
        if (model->linkAt(index).isSet())
            emit linkActivated(Link(model->linkAt(index)));
    };
    connect(view, &QTableView::clicked, this, open);
    connect(view, &QTableView::activated, this, open);

    QToolButton* pin = flatButton(tr("Pin"), this, [this] { emit pinWanted(); });
    pin->setObjectName("pin");
    pin->setToolTip(tr("Keep this table on the Paper page"));
    QToolButton* copy = flatButton(tr("Copy"), this, [this] { emit copyWanted(); });
    QToolButton* save = flatButton(tr("Export…"), this, [this] { emit exportWanted(); });
    QBoxLayout* footer = row({note, pin, copy, save}, 0, 0);
    footer->setStretch(0, 1);
    setLayout(column({title, view, footer}, 0, 4));
}

} // namespace ductus
