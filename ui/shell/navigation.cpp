#include "ui/shell/navigation.h"

#include "ui/controls/appearance.h"
#include "ui/controls/icons.h"
#include "ui/controls/theme.h"
#include "ui/pages/page.h"

#include <QAction>
#include <QPainter>
#include <QStackedWidget>
#include <QStyledItemDelegate>

namespace ductus {

namespace {

constexpr int iconRole = Qt::UserRole + 1;

QFont sidebarFont(QFont font, bool isHeading, bool isChosen)
{
    font.setBold(isHeading || isChosen);
    font.setPointSizeF(font.pointSizeF() * (isHeading ? 0.8 : 1));
    font.setLetterSpacing(QFont::PercentageSpacing, isHeading ? 108 : 100);
    return font;
}

class SidebarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int text =
            QFontMetrics(sidebarFont(option.font, false, true)).horizontalAdvance(index.data().toString());
        return {text + forTextSize(18) + 62,
                option.fontMetrics.height() + (index.flags() == Qt::NoItemFlags ? 18 : 14)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme = Theme::of(option.palette);
        const bool isHeading = index.flags() == Qt::NoItemFlags;
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const bool isFocused = option.state.testFlag(QStyle::State_HasFocus) &&
                               option.state.testFlag(QStyle::State_KeyboardFocusChange);
        QRect area = option.rect.adjusted(8, 1, -8, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isChosen || (!isHeading && option.state.testFlag(QStyle::State_MouseOver))) {
            painter->setPen(isFocused ? QPen(theme.muted()) : QPen(Qt::NoPen));
            painter->setBrush(theme.tint(theme.accent(), isChosen ? 0.28 : 0.1));
            painter->drawRoundedRect(area, controlRadius, controlRadius);
        }
        area.adjust(10, 0, 0, isHeading ? -3 : 0);
        const QColor colour = theme.grey(isHeading ? 0.6 : isChosen ? 1 : 0.85);
        if (const int side = forTextSize(18); !isHeading) {
            drawIcon(*painter, QRect(area.left(), area.center().y() - side / 2 + 1, side, side),
                     index.data(iconRole).toString(), colour);
            area.setLeft(area.left() + side + 9);
        }
        painter->setFont(sidebarFont(option.font, isHeading, isChosen));
        painter->setPen(colour);
        painter->drawText(area, isHeading ? Qt::AlignBottom : Qt::AlignVCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

Navigation::Navigation(QStackedWidget* pages) : m_pages(pages)
{
    setAccessibleName(tr("Pages"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new SidebarDelegate(this));
    viewport()->setAttribute(Qt::WA_Hover);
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

void Navigation::addPage(const QString& title, const QString& icon, Page* page, const QKeySequence& keys)
{
    const int index = m_pages->addWidget(page);
    auto* item = new QListWidgetItem(title, this);
    item->setData(Qt::UserRole, index);
    item->setData(iconRole, icon);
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
    doItemsLayout();
    setFixedWidth(sizeHintForColumn(0));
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
