#include "ui/shell/editing.h"

#include "core/report/blocks/table_writers.h"
#include "ui/controls/masking.h"
#include "ui/figures/figure_view.h"
#include "ui/sheets/export_dialog.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

namespace ductus {
namespace {

/// Qt's editors and views share the names of these slots, but no base class.
bool callSlotIfAny(QWidget* control, const QByteArray& name)
{
    return control != nullptr && control->metaObject()->indexOfMethod(name + "()") >= 0 &&
           QMetaObject::invokeMethod(control, name);
}

/// The item's row, or just its cell if the view chooses cells; then the rows under it.
QStringList copiedLines(const QAbstractItemView& view, const QModelIndex& item)
{
    const QAbstractItemModel& model = *view.model();
    QStringList fields;
    for (int column = 0; column < model.columnCount(item.parent()); ++column) {
        const QString text = item.siblingAtColumn(column).data().toString().replace(QChar::LineSeparator, '\n');
        if (!text.isEmpty() && (column == item.column() || view.selectionBehavior() == view.SelectRows))
            fields.append(spreadsheetField(exportMask()(text), '\t'));
    }
    QStringList lines{fields.join('\t')};
    const QModelIndex first = item.siblingAtColumn(0);
    for (int row = 0; row < model.rowCount(first); ++row)
        lines += copiedLines(view, model.index(row, 0, first));
    return lines;
}

} // namespace

void copyFrom(QWidget* control)
{
    if (callSlotIfAny(control, "copy"))
        return;
    if (const auto* view = qobject_cast<QAbstractItemView*>(control); view && view->currentIndex().isValid())
        QApplication::clipboard()->setText(copiedLines(*view, view->currentIndex()).join('\n'));
    else if (const auto* figure = qobject_cast<FigureView*>(control))
        copyFigure(figure->figure());
    else if (qobject_cast<QAbstractSpinBox*>(control) != nullptr)
        copyFrom(control->findChild<QLineEdit*>());
}

void selectAllIn(QWidget* control)
{
    callSlotIfAny(control, "selectAll");
}

} // namespace ductus
