#pragma once

#include "core/report/table.h"

#include <QWidget>

namespace ductus {

/// A sortable table under its title, with buttons to pin, copy and export it. A cell opens its documents.
class TableCard : public QWidget {
    Q_OBJECT

public:
    /// It scrolls if it has more than `mostRows`.
    explicit TableCard(Table table, int mostRows = 14);

signals:
    /// With its rows as they are sorted.
    void pinWanted(const ductus::Table& table);
    void linkActivated(const ductus::Link& link);
    void announced(const QString& message);
};

} // namespace ductus
