#pragma once

#include <QTableView>

namespace ductus {

/// Bold headings over a thin rule.
void styleHeader(QHeaderView* header);

/// The look and keys that all tables share. Copying takes the selected rows as tab-separated text.
class PlainTable : public QTableView {
    Q_OBJECT

public:
    PlainTable();

    /// From the first rows, none wider than `widest` pixels. `stretched` columns take what room is left.
    void fitColumns(int widest, const std::vector<int>& stretched = {});
    void setModel(QAbstractItemModel* model) override;

    /// From the top.
    std::vector<int> selectedRowNumbers() const;

protected:
    virtual void copySelection();
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace ductus
