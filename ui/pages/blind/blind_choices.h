#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace ductus {

/// Takes one of some answers from the keyboard or the mouse: a few by their number keys, and many by typing a
/// part of one.
class BlindChoices : public QWidget {
    Q_OBJECT

public:
    /// The last of `names` is "cannot tell".
    explicit BlindChoices(const QStringList& names);

    bool isTyped() const { return m_filter != nullptr; }

signals:
    void chosen(int choice);
    /// In the list, before it is chosen.
    void highlighted(int choice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addButtons(const QStringList& names);
    void addList(const QStringList& names);
    void filterList(const QString& typed);
    void chooseHighlighted();

    QLineEdit* m_filter = nullptr;
    QListWidget* m_list = nullptr;
};

} // namespace ductus
