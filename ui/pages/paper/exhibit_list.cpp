#include "ui/pages/paper/exhibit_list.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/theme.h"
#include "ui/figures/export.h"
#include "ui/pages/paper/print_preview.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace ductus {
namespace {

enum ExhibitRole { DetailRole = Qt::UserRole, ChipRole, ThumbnailRole, HasThumbnailRole, ExhibitKeyRole };

class ExhibitDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {100, 2 * option.fontMetrics.height() + 20 +
                         (index.data(HasThumbnailRole).toBool() ? thumbnailHeight : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme = Theme::of(QPalette());
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRect card = option.rect.adjusted(2, 3, -2, -3);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(QPen(isChosen ? theme.accent() : theme.border(), isChosen ? 2 : 1));
        painter->setBrush(theme.paper);
        painter->drawRoundedRect(card, cardRadius, cardRadius);

        const QRect inner = card.adjusted(9, 7, -9, -7);
        if (const auto picture = index.data(ThumbnailRole).value<QImage>(); !picture.isNull()) {
            QRect area({}, picture.size().scaled(inner.width(), thumbnailHeight - 4, Qt::KeepAspectRatio));
            area.moveCenter({inner.center().x(), inner.top() + thumbnailHeight / 2 - 2});
            painter->drawImage(area, picture);
        }
        const int line = option.fontMetrics.height();
        QRect words(inner.left(), inner.bottom() - 2 * line + 1, inner.width(), line);
        const QRect detail = words.translated(0, line);
        if (const QString chip = index.data(ChipRole).toString(); !chip.isEmpty()) {
            const QRect box =
                words.adjusted(words.width() - option.fontMetrics.horizontalAdvance(chip) - 12, 0, 0, 0);
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme.tint(theme.warning(), 0.16));
            painter->drawRoundedRect(box, line / 2.0, line / 2.0);
            painter->setPen(theme.warning());
            painter->drawText(box, Qt::AlignCenter, chip);
            words.setRight(box.left() - 2);
        }
        painter->setPen(theme.muted());
        painter->drawText(detail, option.fontMetrics.elidedText(index.data(DetailRole).toString(),
                                                                Qt::ElideRight, detail.width()));
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(theme.ink);
        painter->drawText(
            words, QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, words.width()));
        painter->restore();
    }

private:
    static constexpr int thumbnailHeight = 84;
};

QString chipOf(const Exhibit& exhibit)
{
    if (!exhibit.isPinned() || exhibit.pin.isJoined())
        return {};
    if (!exhibit.pin.isLive())
        return tr("frozen");
    if (!exhibit.whyNoAnswer.isEmpty())
        return tr("stale");
    return exhibit.changes.empty() ? QString() : tr("updated");
}

} // namespace

ExhibitList::ExhibitList()
{
    setAccessibleName(tr("Figures and tables"));
    setItemDelegate(new ExhibitDelegate(this));
    setSelectionMode(ExtendedSelection);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    m_drawing.setSingleShot(true);
    connect(&m_drawing, &QTimer::timeout, this, &ExhibitList::drawNextThumbnail);
}

void ExhibitList::showReport(const ReportPtr& report)
{
    const QSignalBlocker notAChoice(this);
    const QString chosenKey =
        currentItem() != nullptr ? currentItem()->data(ExhibitKeyRole).toString() : QString();
    const int scrolled = verticalScrollBar()->value();
    int chosen = std::max(currentRow(), 0);
    QHash<QString, QVariant> thumbnails;
    for (int place = 0; place < count(); ++place)
        thumbnails[item(place)->data(ExhibitKeyRole).toString()] = item(place)->data(ThumbnailRole);
    clear();
    m_report = report;
    m_exhibits = report ? report->exhibitsAndPanels() : std::vector<const Exhibit*>();

    std::array<int, 3> numbers{}; // Of figures, tables and panels.
    m_undrawn.clear();
    for (const Exhibit* exhibit : m_exhibits) {
        QString title = exhibit->pin.isNumber() ? exhibit->numberText() : QString();
        QString detail = '\\' + exhibit->name();
        if (exhibit->isPanel) {
            title = tr("Panel %1").arg(panelLetter(numbers[2]++));
            detail = exhibit->caption;
        } else if (!exhibit->pin.isNumber()) {
            const LanguageScope asPrinted(report->language);
            title = exhibit->isFigure() ? tr("Figure %1").arg(++numbers[0]) : tr("Table %1").arg(++numbers[1]);
            detail = (exhibit->isFigure() ? "figures/" : "tables/") + exhibit->name();
            numbers[2] = 0;
            m_undrawn.push_back(count());
        }
        const QString key = exhibit->isPinned() ? exhibit->pin.key : exhibit->name();
        chosen = key == chosenKey ? count() : chosen;
        auto* added = new QListWidgetItem(title, this);
        added->setToolTip(tooltipText(exhibit->caption));
        added->setData(Qt::AccessibleTextRole,
                       QString(title + ": " + exhibit->caption + ' ' + chipOf(*exhibit)).trimmed());
        added->setData(DetailRole, detail);
        added->setData(ChipRole, chipOf(*exhibit));
        added->setData(ExhibitKeyRole, key);
        added->setData(HasThumbnailRole, !exhibit->isPanel && !exhibit->pin.isNumber());
        added->setData(ThumbnailRole, exhibit->isPanel ? QVariant() : thumbnails.value(key));
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    setCurrentRow(std::min(chosen, count() - 1));
    std::ranges::sort(m_undrawn, std::greater(), [&](int place) { return std::abs(place - currentRow()); });
    m_drawing.start(150);
}

void ExhibitList::drawNextThumbnail()
{
    if (m_undrawn.empty())
        return;
    const int place = m_undrawn.back();
    m_undrawn.pop_back();
    item(place)->setData(ThumbnailRole, thumbnailOf(*m_exhibits[place], m_report->style,
                                                    qRound(2 * forTextSize(160) * devicePixelRatio())));
    m_drawing.start(20);
}

int ExhibitList::wholeAt(int place) const
{
    while (exhibitAt(place) != nullptr && exhibitAt(place)->isPanel)
        --place;
    return place;
}

QString ExhibitList::currentTitle() const
{
    return current() != nullptr ? item(wholeAt(currentRow()))->text() : QString();
}

QStringList ExhibitList::selectedKeys() const
{
    QStringList keys;
    for (const QListWidgetItem* selected : selectedItems())
        keys.append(selected->data(ExhibitKeyRole).toString());
    return keys;
}

} // namespace ductus
