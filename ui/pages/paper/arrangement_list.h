#pragma once

#include "core/report/blocks/arrangement.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QListWidgetItem;
class QToolButton;

namespace ductus {

/// A titled list whose items can be dragged or moved, renamed, coloured and ticked off.
class ArrangementList : public QWidget {
    Q_OBJECT

public:
    struct Items {
        QStringList keys;  ///< In the order to show.
        QStringList names; ///< What each is called unless it is renamed.
        bool hasColours = false;
        bool canHide = false;
    };

    explicit ArrangementList(const QString& title);

    /// It hides itself while there are none.
    void showItems(const Items& items, const Arrangement& arrangement);

signals:
    void changed(const ductus::Arrangement& arrangement);

private:
    void takeItem(const QListWidgetItem* item);
    void takeOrder();
    void moveBy(int steps);
    void chooseColour();

    QListWidget* m_list;
    QToolButton* m_colour;
    Arrangement m_arrangement;
};

} // namespace ductus
