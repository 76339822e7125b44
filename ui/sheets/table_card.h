#pragma once

#include "ui/controls/table_model.h"

#include <QWidget>

namespace ductus {

/// A sortable table under its title, with buttons to pin, copy and export it. A cell opens its documents.
class TableCard : public QWidget {
    Q_OBJECT

public:
    /// It scrolls if it has more than `maxRows`.
    explicit TableCard(Table table, int maxRows = 14);

    const TableModel& model() const { return *m_model; }

signals:
    void pinWanted();
    void copyWanted();
    void exportWanted();
    void linkActivated(const ductus::Link& link);

private:
    TableModel* m_model = nullptr;
};

} // namespace ductus
