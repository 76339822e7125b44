#include "ui/sheets/table_card.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/plain_table.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace ductus {
namespace {

/// As tall as its rows and as wide as its card. No cell is cut: text wraps, and what still does not fit scrolls
/// sideways.
class FittedTable : public PlainTable {
public:
    explicit FittedTable(TableModel* model) : m_model(model)
    {
        setModel(model);
        setWordWrap(true);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        horizontalHeader()->setResizeContentsPrecision(-1);
        connect(this, &PlainTable::textSizeChanged, this, &FittedTable::measure);
        connect(model, &QAbstractItemModel::modelReset, this, &FittedTable::measure);
        measure();
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        PlainTable::resizeEvent(event);
        if (width() != m_fittedWidth)
            fit();
    }

private:
    void measure()
    {
        setWordWrap(false);
        fitColumns(QWIDGETSIZE_MAX / 2);
        setWordWrap(true);
        m_natural.clear();
        for (int column = 0; column < m_model->columnCount(); ++column)
            m_natural.push_back(columnWidth(column));
        fit();
    }

    bool hasWords(int column) const
    {
        return m_model->mayWrap(column) && std::ranges::any_of(indices(m_model->rowCount()), [&](int row) {
                   return m_model->index(row, column).data().toString().contains(' ');
               });
    }

    void fit()
    {
        const int narrowestText = forTextSize(190);
        const int mostSpare = forTextSize(32);
        m_fittedWidth = width();
        std::vector<int> widths = m_natural;
        int spare = width() - std::accumulate(widths.begin(), widths.end(), 0);
        const std::vector<int> widestFirst =
            descendingOrder(sizeOf(widths), [&](int column) { return widths[column]; });
        for (const int column : widestFirst) {
            if (spare < 0 && widths[column] > narrowestText && hasWords(column)) {
                const int given = std::min(-spare, widths[column] - narrowestText);
                widths[column] -= given;
                spare += given;
            }
        }
        for (int column = 0; column < sizeOf(widths); ++column)
            setColumnWidth(column, widths[column] + std::clamp(spare / sizeOf(widths), 0, mostSpare));

        const int line = verticalHeader()->defaultSectionSize();
        for (int row = 0; row < m_model->rowCount(); ++row)
            setRowHeight(row, widths == m_natural ? line : std::max(line, sizeHintForRow(row) + 6));
        setHorizontalScrollBarPolicy(spare < 0 ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() +
                       (spare < 0 ? horizontalScrollBar()->sizeHint().height() : 0));
    }

    TableModel* m_model;
    std::vector<int> m_natural; ///< The width that each column needs on one line.
    int m_fittedWidth = 0;
};

} // namespace

TableCard::TableCard(Table table, const QStringList& classes, int firstRows)
    : BlockCard(table.title, table.note)
{
    constexpr int rowsAtATime = 100;
    const QString id = table.id;
    const QString title = table.title;
    const int rows = sizeOf(table.rows);
    m_model = new TableModel(std::move(table), this);
    m_model->setClasses(classes);
    // A button for a row or two would take as much room as they do.
    m_model->showRows(rows <= firstRows + 3 ? rows : firstRows);

    auto* view = new FittedTable(m_model);
    view->setObjectName(id);
    view->setAccessibleName(title);
    view->setSortingEnabled(true);
    const auto open = [this](const QModelIndex& index) {
        if (const QString label = m_model->classAt(index); !label.isEmpty())
            emit classActivated(label);
        else if (m_model->linkAt(index).isSet())
            emit linkActivated(Link(m_model->linkAt(index)));
    };
    connect(view, &QTableView::clicked, this, open);
    connect(view, &QTableView::activated, this, open);
    connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, view](const QModelIndex& index) {
                emit rowReached(view->viewport()->mapTo(this, view->visualRect(index).center()));
            });
    addContent(view);

    QToolButton* more = linkButton({}, this, [this] { m_model->showRows(m_model->rowCount() + rowsAtATime); });
    const auto offerMore = [this, more, rows] {
        const int hidden = rows - m_model->rowCount();
        more->setText(hidden > rowsAtATime
                          ? tr("Show %1 more of %2").arg(formatCount(rowsAtATime), formatCount(rows))
                          : tr("Show all %1").arg(formatCount(rows)));
        more->setHidden(hidden == 0);
    };
    addContent(more, Qt::AlignLeft);
    connect(m_model, &QAbstractItemModel::modelReset, more, offerMore);
    offerMore();
}

} // namespace ductus
