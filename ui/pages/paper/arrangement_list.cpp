#include "ui/pages/paper/arrangement_list.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace ductus {
namespace {

constexpr int partKeyRole = Qt::UserRole;
constexpr int ownNameRole = Qt::UserRole + 1;

} // namespace

ArrangementList::ArrangementList(const QString& title)
    : m_list(new QListWidget), m_colour(iconButton("palette", tr("Colour…"), this, [this] { chooseColour(); }))
{
    setObjectName(title);
    m_list->setAccessibleName(title);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(column(
        {row({titleLabel(title), Stretch(),
              iconButton("arrow_upward", tr("Earlier"), this, [this] { moveBy(-1); }),
              iconButton("arrow_downward", tr("Later"), this, [this] { moveBy(1); }),
              iconButton("edit", tr("Rename"), this, [this] { m_list->editItem(m_list->currentItem()); }),
              m_colour,
              iconButton("restart_alt", tr("Reset"), this, [this] { emit changed(m_arrangement = {}); })},
             0, 0),
         m_list},
        0, 2));
    connect(m_list, &QListWidget::itemChanged, this, &ArrangementList::takeItem);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &ArrangementList::takeOrder);
}

void ArrangementList::showItems(const Items& items, const Arrangement& arrangement)
{
    const int mostInSight = items.canHide ? 8 : 20;
    m_arrangement = arrangement;
    setHidden(items.keys.isEmpty());
    m_colour->setVisible(items.hasColours);

    // The items stay, so that one that is being renamed keeps its editor.
    const QSignalBlocker notByTheUser(m_list);
    while (m_list->count() > items.keys.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int place = 0; place < items.keys.size(); ++place) {
        const QString& key = items.keys[place];
        QListWidgetItem* item = place < m_list->count() ? m_list->item(place) : new QListWidgetItem(m_list);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setSizeHint({0, fontMetrics().height() + 6});
        item->setData(partKeyRole, key);
        item->setData(ownNameRole, items.names[place]);
        item->setText(arrangement.names.value(key, items.names[place]));
        item->setToolTip(tooltipText(items.names[place]));
        item->setData(Qt::DecorationRole,
                      arrangement.colours.contains(key) ? QColor(arrangement.colours[key]) : QVariant());
        if (items.canHide)
            item->setCheckState(arrangement.hidden.contains(key) ? Qt::Unchecked : Qt::Checked);
    }
    if (m_list->currentRow() < 0)
        m_list->setCurrentRow(0, QItemSelectionModel::NoUpdate);
    m_list->setFixedHeight(m_list->sizeHintForRow(0) * std::min(m_list->count(), mostInSight) + 2);
}

void ArrangementList::takeItem(const QListWidgetItem* item)
{
    const QString key = item->data(partKeyRole).toString();
    const QString name = item->text().simplified();
    if (name.isEmpty() || name == item->data(ownNameRole).toString())
        m_arrangement.names.remove(key);
    else
        m_arrangement.names[key] = name;
    m_arrangement.hidden.removeAll(key);
    if (item->data(Qt::CheckStateRole).isValid() && item->checkState() == Qt::Unchecked)
        m_arrangement.hidden.append(key);
    emit changed(m_arrangement);
}

void ArrangementList::takeOrder()
{
    QStringList order;
    for (int place = 0; place < m_list->count(); ++place)
        order.append(m_list->item(place)->data(partKeyRole).toString());
    m_arrangement.order = order + m_arrangement.order;
    m_arrangement.order.removeDuplicates();
    emit changed(m_arrangement);
}

void ArrangementList::moveBy(int steps)
{
    const int from = m_list->currentRow();
    if (from >= 0 && from + steps >= 0 && from + steps < m_list->count())
        m_list->model()->moveRow({}, from, {}, from + steps + int(steps > 0));
}

void ArrangementList::chooseColour()
{
    const QString key = m_list->currentItem()->data(partKeyRole).toString();
    auto* dialog = new QColorDialog(QColor(m_arrangement.colours.value(key, "#0b6b5d")), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this, key](const QColor& colour) {
        m_arrangement.colours[key] = colour.name();
        emit changed(m_arrangement);
    });
    dialog->open();
}

} // namespace ductus
