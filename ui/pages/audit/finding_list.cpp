#include "ui/pages/audit/finding_list.h"

#include "core/base/wording.h"
#include "ui/controls/table_model.h"

#include <QHeaderView>

namespace ductus {

FindingList::FindingList()
{
    setObjectName("findings");
    setAccessibleName(tr("Findings"));
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSectionsClickable(false);
    const auto open = [this](const QModelIndex& index) {
        emit linkActivated(Link(static_cast<const TableModel*>(model())->linkAt(index)));
    };
    connect(this, &QTableView::clicked, this, open);
    connect(this, &QTableView::activated, this, open);
    connect(this, &PlainTable::textSizeChanged, this, &FindingList::fitHeight);
}

void FindingList::fitHeight()
{
    constexpr int maxRows = 10;
    setFixedHeight(horizontalHeader()->sizeHint().height() + 2 +
                   std::min(verticalHeader()->count(), maxRows) * verticalHeader()->defaultSectionSize());
}

void FindingList::showTable(Table table)
{
    QAbstractItemModel* oldModel = model();
    QItemSelectionModel* oldSelection = selectionModel();
    setModel(new TableModel(std::move(table), this));
    delete oldSelection;
    delete oldModel;
    fitColumns(160);
    fitHeight();
    setCurrentIndex(model()->index(0, 0));
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &FindingList::chosen);
}

} // namespace ductus
