#include "ui/controls/tab_order.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>

namespace ductus {
namespace {

QList<QWidget*> laidOutBy(const QLayout* layout)
{
    QList<QWidget*> widgets;
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        widgets += item->widget() != nullptr ? QList{item->widget()} : laidOutBy(item->layout());
    }
    return widgets;
}

void addInReadingOrder(QWidget* widget, QList<QWidget*>& order)
{
    if (widget == nullptr || !widget->isVisible())
        return;
    order.append(widget);
    if (const auto* area = qobject_cast<QScrollArea*>(widget))
        addInReadingOrder(area->widget(), order);
    const auto* splitter = qobject_cast<QSplitter*>(widget);
    for (int index = 0; splitter != nullptr && index < splitter->count(); ++index)
        addInReadingOrder(splitter->widget(index), order);
    for (QWidget* part : laidOutBy(widget->layout()))
        addInReadingOrder(part, order);
}

} // namespace

QWidget* nextControl(const QList<QWidget*>& areas, QWidget* current, bool forwards)
{
    QList<QWidget*> order;
    for (QWidget* area : areas)
        addInReadingOrder(area, order);
    if (!forwards)
        std::ranges::reverse(order);
    const qsizetype start = order.indexOf(current);
    for (qsizetype step = 1; start >= 0 && step <= order.size(); ++step) {
        QWidget* widget = order[(start + step) % order.size()];
        if (widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            widget->focusProxy() == nullptr)
            return widget;
    }
    return nullptr;
}

} // namespace ductus
