#pragma once

#include "core/paper/block_numbers.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace ductus {

/// Chooses one number of a figure or table, and the name of its LaTeX macro.
class NumberDialog : public QDialog {
    Q_OBJECT

public:
    NumberDialog(const Block& block, int suggested, QWidget* parent);

signals:
    /// `number` is its place among numbersIn() the block.
    void chosen(int number, const QString& name);

private:
    void showMatching(const QString& words);

    std::vector<BlockNumber> m_numbers;
    QListWidget* m_list;
    QLineEdit* m_name;
};

} // namespace ductus
