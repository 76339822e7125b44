#pragma once

#include "core/report/blocks/table.h"
#include "ui/controls/plain_table.h"

namespace ductus {

/// The audit's findings in their own order, of which one is always chosen.
class FindingList : public PlainTable {
    Q_OBJECT

public:
    FindingList();

    /// Chooses the first row.
    void showTable(Table table);

signals:
    void chosen();
    void linkActivated(const ductus::Link& link);

private:
    void fitHeight();
};

} // namespace ductus
