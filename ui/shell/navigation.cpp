#include "ui/shell/navigation.h"

#include <QShortcut>
#include <QStackedWidget>

namespace ductus {

Navigation::Navigation(QStackedWidget* pages) : m_pages(pages)
{
    setAccessibleName(tr("Pages"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(fontMetrics().averageCharWidth() * 11 + 40);
    setStyleSheet(
        "QListWidget { background: transparent; outline: none; }"
        "QListWidget::item { padding: 6px 8px; margin: 0 6px; border-radius: 4px; }"
        "QListWidget::item:disabled { padding-top: 14px; padding-bottom: 2px; color: gray; }"
        "QListWidget::item:selected { background: palette(highlight); color: palette(highlighted-text); }");
    connect(this, &QListWidget::currentItemChanged, this, [pages](const QListWidgetItem* item) {
        if (item != nullptr)
            pages->setCurrentIndex(item->data(Qt::UserRole).toInt());
    });
}

void Navigation::addHeading(const QString& title)
{
    auto* heading = new QListWidgetItem(title.toUpper(), this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.82);
    small.setBold(true);
    heading->setFont(small);
    heading->setFlags(Qt::NoItemFlags);
}

void Navigation::addPage(const QString& title, QWidget* page)
{
    const int index = m_pages->addWidget(page);
    auto* item = new QListWidgetItem(title, this);
    item->setData(Qt::UserRole, index);
    if (index < 10) {
        const QKeySequence keys(Qt::CTRL | Qt::Key(Qt::Key_0 + (index + 1) % 10));
        item->setToolTip(keys.toString(QKeySequence::NativeText));
        new QShortcut(keys, this, this, [this, item] { setCurrentItem(item); });
    }
}

void Navigation::showPage(const QWidget* page)
{
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(Qt::UserRole) == m_pages->indexOf(page))
            setCurrentRow(row);
    }
}

} // namespace ductus
