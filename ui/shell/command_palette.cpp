#include "ui/shell/command_palette.h"

#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/icons.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>

#include <algorithm>
#include <utility>

namespace ductus {
namespace {

constexpr int searchEntry = -1;

void addMenuEntries(QMenu* menu, const QString& kind, std::vector<PaletteEntry>& entries)
{
    emit menu->aboutToShow(); // Some menus fill themselves.
    for (QAction* action : menu->actions()) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator())
            continue;
        if (action->menu() != nullptr)
            addMenuEntries(action->menu(), action->iconText(), entries);
        else
            entries.push_back({action->iconText(), kind, action->shortcut().toString(QKeySequence::NativeText),
                               [action] { action->trigger(); }});
    }
}

/// From 3 for the very title down to 0 for no match.
int closeness(const PaletteEntry& entry, const QString& typed, const QStringList& words)
{
    if (entry.title.startsWith(typed, Qt::CaseInsensitive))
        return entry.title.size() == typed.size() ? 3 : 2;
    return int(std::ranges::all_of(words, [&](const QString& word) {
        return entry.title.contains(word, Qt::CaseInsensitive) ||
               entry.kind.contains(word, Qt::CaseInsensitive);
    }));
}

} // namespace

std::vector<PaletteEntry> menuEntries(const QMenuBar& bar)
{
    std::vector<PaletteEntry> entries;
    for (const QAction* menu : bar.actions())
        addMenuEntries(menu->menu(), menu->iconText(), entries);
    return entries;
}

CommandPalette::CommandPalette(std::vector<PaletteEntry> entries, std::function<void(const QString&)> search,
                               QWidget* parent)
    : QDialog(parent), m_entries(std::move(entries)), m_search(std::move(search)), m_typed(new QLineEdit),
      m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Go to or do anything"));
    setBackgroundRole(QPalette::Base);
    m_typed->setAccessibleName(windowTitle());
    m_typed->setPlaceholderText(tr("A page, an action, a system, a task or a class"));
    m_typed->addAction(themeIcon("search"), QLineEdit::LeadingPosition);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setColumnCount(3);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setLayout(column({m_typed, m_list}, cardGap));
    resize(forTextSize(600), forTextSize(400));

    connect(m_typed, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(m_typed, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    list();
}

void CommandPalette::list()
{
    constexpr int maxListed = 60;
    const QString typed = m_typed->text().simplified();
    const QStringList words = typed.split(' ');
    std::vector<int> closenesses;
    for (const PaletteEntry& entry : m_entries)
        closenesses.push_back(closeness(entry, typed, words));

    m_list->clear();
    const auto add = [&](const QStringList& cells, int entry) {
        auto* item = new QTreeWidgetItem(m_list, cells);
        item->setData(0, Qt::UserRole, entry);
        item->setSizeHint(0, {0, fontMetrics().height() + 11});
        for (const int column : {1, 2})
            item->setForeground(column, palette().placeholderText());
    };
    for (const int entry :
         firstOf(descendingOrder(sizeOf(m_entries), [&](int each) { return closenesses[each]; }), maxListed)) {
        if (closenesses[entry] > 0)
            add({m_entries[entry].title, m_entries[entry].kind, m_entries[entry].keys}, entry);
    }
    if (!typed.isEmpty())
        add({tr("Find %1 in the documents").arg(inQuotes(typed))}, searchEntry);
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::runCurrent()
{
    if (m_list->currentItem() == nullptr)
        return;
    const int entry = m_list->currentItem()->data(0, Qt::UserRole).toInt();
    accept();
    if (entry == searchEntry)
        m_search(m_typed->text().simplified());
    else
        m_entries[entry].run();
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (step == 0)
        QDialog::keyPressEvent(event);
    else if (QTreeWidgetItem* item = m_list->topLevelItem(m_list->currentIndex().row() + step))
        m_list->setCurrentItem(item);
}

} // namespace ductus
