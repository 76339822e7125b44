#include "ui/pages/paper/preview_pane.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/controls/theme.h"
#include "ui/pages/paper/print_preview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace ductus {
namespace {

constexpr std::array zoomSteps{1.0, 1.5, 2.0, 3.0, 4.0};

} // namespace

PreviewPane::PreviewPane(QLayout* actions)
    : m_title(titleLabel()), m_size(noteLabel({}, type_scale::small)),
      m_zoom(comboBox({tr("Fit"), tr("True size")}, this, [this] { applyZoom(); })), m_statusRow(new QWidget),
      m_status(textLabel()), m_seen(linkButton(tr("Mark as seen"), this, [this] { emit changesSeen(); })),
      m_area(new QScrollArea)
{
    for (const double zoom : std::span(zoomSteps).subspan(1))
        m_zoom->addItem(formatPercent(zoom, 0) + '%');
    m_zoom->setAccessibleName(tr("Zoom"));
    m_size->setObjectName("printedSize");
    m_status->setObjectName("pinStatus");
    scaleFont(m_status, type_scale::small);
    QBoxLayout* status = row({new IconLabel("warning_amber", true), m_status, m_seen});
    status->setStretchFactor(m_status, 1);
    m_statusRow->setLayout(status);
    m_area->setAccessibleName(tr("Preview"));
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_area->installEventFilter(this);

    QBoxLayout* heading = row({column({m_title, m_size}, 0, 0), m_zoom, actions});
    heading->setStretch(0, 1);
    QBoxLayout* layout = column({heading, m_statusRow, m_area}, 0, 8);
    layout->setStretchFactor(m_area, 1);
    setLayout(layout);
}

void PreviewPane::showExhibit(const Exhibit* whole, const Exhibit* chosen, const PaperStyle& style,
                              const QString& number)
{
    const QPoint scrolled = m_title->text() == number ? QPoint(m_area->horizontalScrollBar()->value(),
                                                               m_area->verticalScrollBar()->value())
                                                      : QPoint();
    if (QWidget* old = m_area->takeWidget())
        old->deleteLater();
    m_preview = nullptr;
    m_title->setText(number);
    m_size->clear();
    showStatus(chosen);
    if (whole == nullptr)
        return;

    m_preview = new PrintPreview(*whole, style, number);
    connect(m_preview, &PrintPreview::linkActivated, this, &PreviewPane::linkActivated);
    applyZoom();
    m_area->setWidget(m_preview);
    m_area->horizontalScrollBar()->setValue(scrolled.x());
    m_area->verticalScrollBar()->setValue(scrolled.y());
    m_size->setText(whole->pin.isNumber() ? "numbers.tex"
                                          : tr("%1 × %2 cm")
                                                .arg(formatNumber(m_preview->centimetres().width(), 1),
                                                     formatNumber(m_preview->centimetres().height(), 1)));
}

void PreviewPane::showStatus(const Exhibit* chosen)
{
    constexpr int mostChanges = 30;
    QString status = chosen != nullptr ? statusOf(*chosen) : QString();
    if (status.isEmpty() && chosen != nullptr && chosen->pin.isFrozen)
        status = tr("Frozen. The study still gives the same numbers.");
    m_statusRow->setHidden(status.isEmpty());
    m_status->setText(status);
    if (status.isEmpty())
        return;
    QStringList changes;
    for (const NumberChange& change : firstOf(chosen->changes, mostChanges))
        changes.append(change.description());
    m_status->setToolTip(tooltipText(changes.join('\n')));
    m_seen->setVisible(chosen->pin.isLive() && !changes.isEmpty());
}

void PreviewPane::applyZoom()
{
    if (m_preview == nullptr)
        return;
    const QSize room = m_area->size() - QSize(m_area->verticalScrollBar()->sizeHint().width() + 2, 2);
    m_preview->setZoom(m_zoom->currentIndex() == 0 ? m_preview->zoomToFit(room)
                                                   : zoomSteps[m_zoom->currentIndex() - 1]);
}

bool PreviewPane::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        applyZoom();
    return QWidget::eventFilter(watched, event);
}

} // namespace ductus
