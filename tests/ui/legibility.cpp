#include "tests/ui/legibility.h"

#include "ui/documents/document_list.h"
#include "ui/figures/figure_view.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QGraphicsSimpleTextItem>
#include <QLabel>
#include <QScrollArea>
#include <QTabBar>
#include <QTableView>

namespace ductus {
namespace {

QStringList cutCellsOf(const QTableView& table)
{
    QStringList faults;
    const QAbstractItemModel& model = *table.model();
    const QFontMetrics metrics = table.fontMetrics();
    const bool isOfDocuments = qobject_cast<const DocumentList*>(&table) != nullptr;
    for (int column = 0; column < model.columnCount() - int(isOfDocuments); ++column) {
        const int width = table.columnWidth(column) - 6;
        const QString heading = model.headerData(column, Qt::Horizontal).toString();
        if (table.isColumnHidden(column))
            continue;
        if (metrics.horizontalAdvance(heading) > width)
            faults.append("the heading " + heading + " is cut");
        for (int row = 0; row < std::min(model.rowCount(), 20); ++row) {
            const QString text = model.index(row, column).data().toString();
            const QRect needed =
                metrics.boundingRect({0, 0, width, 0}, table.wordWrap() ? int(Qt::TextWordWrap) : 0, text);
            if (needed.width() > width + 1 || needed.height() > table.rowHeight(row))
                faults.append("the cell " + text + " is cut");
        }
    }
    return faults;
}

/// The text of a label, button, box or bar of tabs; empty for any other widget.
QString wordsOf(const QWidget* widget)
{
    if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
        return tabs->tabText(0);
    const bool hasText = qobject_cast<const QLabel*>(widget) != nullptr ||
                         qobject_cast<const QAbstractButton*>(widget) != nullptr;
    return widget->property(hasText ? "text" : "currentText").toString();
}

bool isCut(const QWidget* widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(widget); label != nullptr && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height();
    if (qobject_cast<const QComboBox*>(widget) != nullptr)
        return widget->fontMetrics().horizontalAdvance(wordsOf(widget)) + 26 > widget->width();
    return widget->sizeHint().width() > widget->width() || widget->sizeHint().height() > widget->height();
}

} // namespace

std::vector<std::pair<QString, QRectF>> inkOf(Canvas& canvas)
{
    std::vector<std::pair<QString, QRectF>> lines;
    for (const QGraphicsItem* item : canvas.scene().items()) {
        const auto* line = qgraphicsitem_cast<const QGraphicsSimpleTextItem*>(item);
        if (line == nullptr || !line->isVisible())
            continue;
        const QFontMetricsF metrics(line->font());
        const QRectF ink =
            line->mapRectToScene(metrics.tightBoundingRect(line->text()).translated(0, metrics.ascent()));
        lines.emplace_back(line->text(), QRectF(ink.topLeft() / unitsPerPoint, ink.size() / unitsPerPoint));
    }
    return lines;
}

QStringList textFaultsOf(Canvas& canvas)
{
    const auto lines = inkOf(canvas);
    QStringList faults;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (!QRectF(0, 0, canvas.width(), canvas.height()).contains(line->second))
            faults.append(line->first + " is cut off");
        for (auto other = lines.begin(); other != line; ++other) {
            if (line->second.intersects(other->second))
                faults.append(line->first + " overlaps " + other->first);
        }
    }
    return faults;
}

QStringList textFaultsOf(QWidget& window)
{
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        if (const auto* figure = qobject_cast<const FigureView*>(widget))
            faults += textFaultsOf(*figure->canvas());
        if (const auto* table = qobject_cast<const QTableView*>(widget))
            faults += cutCellsOf(*table);
        if (const auto* area = qobject_cast<const QScrollArea*>(widget);
            area != nullptr && area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff &&
            area->widget()->width() > area->viewport()->width())
            faults.append("a page is wider than its room");
        const QString words = wordsOf(widget);
        if (words.isEmpty())
            continue;
        if (isCut(widget) || !widget->parentWidget()->rect().contains(widget->geometry()))
            faults.append(words + " is cut");
        for (const QWidget* other :
             widget->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (other != widget && other->isVisible() && !other->isWindow() &&
                other->geometry().intersects(widget->geometry()))
                faults.append(words + " overlaps " + wordsOf(other));
        }
    }
    return faults;
}

} // namespace ductus
