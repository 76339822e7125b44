#include "ui/shell/column_picker.h"

#include "core/base/wording.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QStandardItemModel>

namespace ductus {
namespace {

struct ColumnPart {
    ReadingOption option;
    QString Roles::*role;
    QString title;
};

std::vector<ColumnPart> columnParts()
{
    return {{ReadingOption::Text, &Roles::text, tr("Text")},
            {ReadingOption::Target, &Roles::target, tr("Target")},
            {ReadingOption::Id, &Roles::id, tr("Id")},
            {ReadingOption::Genre, &Roles::genre, tr("Genre")},
            {ReadingOption::Split, &Roles::split, tr("Split")}};
}

} // namespace

ColumnPicker::ColumnPicker() : m_cells(new QStandardItemModel(this))
{
    setModel(m_cells);
    setAccessibleName(tr("Columns"));
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    setSelectionBehavior(QAbstractItemView::SelectColumns);
    setSelectionMode(QAbstractItemView::SingleSelection);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &ColumnPicker::offerParts);
    connect(this, &QAbstractItemView::clicked, this,
            [this](const QModelIndex& cell) { offerParts(cell.column()); });
}

void ColumnPicker::showColumns(const TableColumns& columns, const Roles& roles)
{
    constexpr int shownCharacters = 200;
    m_titles = columns.titles;
    m_roles = roles;
    QStringList headings = m_titles;
    for (const ColumnPart& part : columnParts()) {
        if (const qsizetype column = m_titles.indexOf(roles.*part.role); column >= 0)
            headings[column] += " → " + part.title;
    }
    m_cells->clear();
    m_cells->setHorizontalHeaderLabels(headings);
    for (const QStringList& cells : columns.rows) {
        QList<QStandardItem*> items;
        for (const QString& cell : cells.mid(0, headings.size()))
            items.append(new QStandardItem(cell.left(shownCharacters).simplified()));
        m_cells->appendRow(items);
    }
    fitColumns(260);
}

void ColumnPicker::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && currentIndex().isValid())
        offerParts(currentIndex().column());
    else
        PlainTable::keyPressEvent(event);
}

void ColumnPicker::offerParts(int column)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString title = m_titles.value(column);
    for (const ColumnPart& part : columnParts()) {
        QAction* action = menu->addAction(part.title, this,
                                          [this, option = part.option, title] { emit picked(option, title); });
        action->setCheckable(true);
        action->setChecked(m_roles.*part.role == title);
    }
    menu->popup(viewport()->mapToGlobal(QPoint(std::max(0, columnViewportPosition(column)), 0)));
}

} // namespace ductus
