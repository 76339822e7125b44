#pragma once

#include <QTableView>

namespace ductus {

class TableModel;
struct Table;

/// The look and keys that all tables share. Copying takes the selected rows as tab-separated text.
class PlainTable : public QTableView {
    Q_OBJECT

public:
    PlainTable();

    /// From the first rows, none wider than `widest` pixels. `stretched` columns take what room is left.
    void fitColumns(int widest, const std::vector<int>& stretched = {});
    void setModel(QAbstractItemModel* model) override;
    /// Returns its model, which lasts until the next table is shown.
    TableModel* showTable(Table table);

    /// From the top.
    std::vector<int> selectedRowNumbers() const;

    Q_INVOKABLE void copy();

signals:
    /// The rows have a new height.
    void textSizeChanged();

protected:
    virtual void copySelection();
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followTextSize();

    TableModel* m_ownModel = nullptr;
    double m_textWidth = 0; ///< Of a sample, in the font that the columns were fitted to.
};

} // namespace ductus
