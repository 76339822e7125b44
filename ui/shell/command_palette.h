#pragma once

#include <QDialog>
#include <QString>

#include <functional>
#include <vector>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace ductus {

/// Something to go to or to do.
struct PaletteEntry {
    QString title;
    QString kind; ///< Such as "Page" or "Class". It is searched too.
    QString keys;
    std::function<void()> run;
};

/// Every enabled item of the menus.
std::vector<PaletteEntry> menuEntries(const QMenuBar& bar);

/// Finds an entry by a few typed letters, and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    /// `search` is offered last, for whatever is typed.
    CommandPalette(std::vector<PaletteEntry> entries, std::function<void(const QString&)> search,
                   QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list();
    void runCurrent();

    std::vector<PaletteEntry> m_entries;
    std::function<void(const QString&)> m_search;
    QLineEdit* m_typed;
    QTreeWidget* m_list;
};

} // namespace ductus
