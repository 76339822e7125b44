#pragma once

#include "core/report/blocks/table.h"
#include "ui/controls/table_model.h"
#include "ui/sheets/block_card.h"

#include <QStringList>

namespace ductus {

/// A sortable table on its card. A cell opens its documents, and the name of one of `classes` that class.
class TableCard : public BlockCard {
    Q_OBJECT

public:
    /// It shows `firstRows`, and more on demand: only the page scrolls.
    TableCard(Table table, const QStringList& classes, int firstRows);

    const TableModel& model() const { return *m_model; }

signals:
    /// The keyboard has moved to a row, at this place in the card.
    void rowReached(QPoint place);

private:
    TableModel* m_model = nullptr;
};

} // namespace ductus
