#include "ui/pages/documents/facet_list.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/theme.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QShortcut>

namespace ductus {

FacetList::FacetList()
{
    setAccessibleName(tr("Values to filter by"));
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setMinimumWidth(170);
    setColumnCount(2);
    setIndentation(11);
    setSelectionMode(NoSelection);
    setTextElideMode(Qt::ElideRight);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    const auto toggle = [this](QTreeWidgetItem* item) {
        const QTreeWidgetItem* field = item->parent();
        if (field == nullptr) {
            item->setExpanded(!item->isExpanded());
            return;
        }
        QStringList chosen;
        for (int index = 0; index < field->childCount(); ++index) {
            if (field->child(index)->checkState(0) == Qt::Checked)
                chosen.append(field->child(index)->data(0, Qt::UserRole).toString());
        }
        emit toggled(field->text(0), item->data(0, Qt::UserRole).toString(), chosen);
    };
    connect(this, &QTreeWidget::itemClicked, this, toggle);
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return})
        new QShortcut(
            key, this, this,
            [this, toggle] {
                if (currentItem() != nullptr)
                    toggle(currentItem());
            },
            Qt::WidgetShortcut);
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { m_openedByUser[item->text(0)] = true; });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { m_openedByUser[item->text(0)] = false; });
    onLookChange(this, [this] { styleItems(); });
}

void FacetList::styleItems()
{
    for (QTreeWidgetItemIterator each(this); *each != nullptr; ++each) {
        (*each)->setSizeHint(0, {0, fontMetrics().height() + ((*each)->parent() == nullptr ? 10 : 4)});
        (*each)->setForeground(1, Theme::of(palette()).grey(0.62));
    }
    doItemsLayout();
}

void FacetList::showFacets(const std::vector<Facet>& facets)
{
    constexpr int maxShownAtFirst = 20;
    const QSignalBlocker notByTheUser(this);
    const int place = verticalScrollBar()->value();
    const auto pathOf = [](const QTreeWidgetItem* item) {
        return item != nullptr && item->parent() != nullptr ? item->parent()->text(0) + ':' + item->text(0)
                                                            : QString();
    };
    const QString current = pathOf(currentItem());
    clear();
    QFont bold = font();
    bold.setBold(true);
    for (const Facet& facet : facets) {
        if (facet.values.empty())
            continue;
        auto* heading = new QTreeWidgetItem(this, {facet.field});
        heading->setFont(0, bold);
        for (const Facet::Value& value : facet.values) {
            auto* item = new QTreeWidgetItem(
                heading, {facet.isByPeriod ? value.name.chopped(1) : value.name, formatCount(value.documents)});
            item->setData(0, Qt::UserRole, value.name);
            item->setFlags(Qt::ItemIsEnabled); // The tick follows the filter, not the click.
            item->setCheckState(0, value.chosen ? Qt::Checked : Qt::Unchecked);
            item->setToolTip(0, tooltipText(value.name));
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            if (pathOf(item) == current)
                setCurrentItem(item);
        }
        heading->setExpanded(m_openedByUser.value(facet.field, sizeOf(facet.values) <= maxShownAtFirst));
    }
    styleItems();
    verticalScrollBar()->setValue(place);
}

} // namespace ductus
