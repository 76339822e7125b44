#include "ui/shell/navigation.h"

#include "ui/controls/appearance.h"
#include "ui/controls/theme.h"
#include "ui/pages/page.h"

#include <QAction>
#include <QStackedWidget>

namespace ductus {

Navigation::Navigation(QStackedWidget* pages) : m_pages(pages)
{
    setAccessibleName(tr("Pages"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet(
        "QListWidget { background: transparent; outline: none; }"
        "QListWidget::item { padding: 6px 8px; margin: 0 6px; border-radius: 4px; }"
        "QListWidget::item:disabled { padding-top: 14px; padding-bottom: 2px; }"
        "QListWidget::item:selected { background: palette(highlight); color: palette(highlighted-text); }");
    connect(this, &QListWidget::currentItemChanged, this, [pages](const QListWidgetItem* item) {
        if (item != nullptr)
            pages->setCurrentIndex(item->data(Qt::UserRole).toInt());
    });
    onLookChange(this, [this] { fitToText(); });
}

void Navigation::addHeading(const QString& title)
{
    (new QListWidgetItem(title.toUpper(), this))->setFlags(Qt::NoItemFlags);
    m_pageActions.emplace_back(new QAction(this))->setSeparator(true);
}

void Navigation::addPage(const QString& title, Page* page, QKeySequence keys)
{
    const int index = m_pages->addWidget(page);
    if (keys.isEmpty())
        keys = Qt::CTRL | Qt::Key(Qt::Key_1 + index);
    auto* item = new QListWidgetItem(title, this);
    item->setData(Qt::UserRole, index);
    item->setToolTip(keys.toString(QKeySequence::NativeText));
    QAction* action = m_pageActions.emplace_back(new QAction(title, this));
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, [this, page] {
        showPage(page);
        page->focusEntry();
    });
    fitToText();
}

void Navigation::fitToText()
{
    constexpr int padding = 44;
    QFont small;
    small.setPointSizeF(small.pointSizeF() * 0.82);
    small.setBold(true);
    int widest = 0;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->flags() == Qt::NoItemFlags) {
            item(row)->setFont(small);
            item(row)->setForeground(Theme::of(QPalette()).grey(0.66));
        }
        widest = std::max(widest, QFontMetrics(item(row)->font()).horizontalAdvance(item(row)->text()));
    }
    setFixedWidth(widest + padding);
}

void Navigation::showPage(const Page* page)
{
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(Qt::UserRole) == m_pages->indexOf(page))
            setCurrentRow(row);
    }
}

QList<Page*> Navigation::pages() const
{
    return m_pages->findChildren<Page*>(Qt::FindDirectChildrenOnly);
}

Page* Navigation::currentPage() const
{
    return static_cast<Page*>(m_pages->currentWidget());
}

} // namespace ductus
