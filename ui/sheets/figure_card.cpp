#include "ui/sheets/figure_card.h"

#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"

#include <QScrollArea>
#include <QScrollBar>

namespace ductus {
namespace {

constexpr int widestFigure = 860;
constexpr int deepestZoom = 2;

int matrixColumns(const Figure& figure)
{
    const auto* matrix = std::get_if<MatrixPlot>(&figure.plot);
    return matrix != nullptr ? sizeOf(matrix->columns) : 0;
}

} // namespace

FigureCard::FigureCard(Figure figure) : m_view(new FigureView(std::move(figure)))
{
    QBoxLayout* buttons = row({Stretch()}, 0, 0);
    if (matrixColumns(m_view->figure()) > 12) {
        m_frame = new QScrollArea;
        m_frame->setFrameShape(QFrame::NoFrame);
        m_frame->setFocusPolicy(Qt::NoFocus);
        m_frame->setBackgroundRole(QPalette::Base);
        m_frame->setWidget(m_view);
        connect(m_view, &FigureView::heightChanged, this, &FigureCard::fitFrame);
        m_zoomIn = flatButton(tr("Zoom in"), this, [this] { zoomBy(1); });
        m_zoomOut = flatButton(tr("Zoom out"), this, [this] { zoomBy(-1); });
        buttons->addWidget(m_zoomIn);
        buttons->addWidget(m_zoomOut);
    } else {
        setMaximumWidth(forTextSize(widestFigure));
        onLookChange(this, [this] { setMaximumWidth(forTextSize(widestFigure)); });
    }
    QToolButton* pin = flatButton(tr("Pin"), this, [this] { emit pinWanted(); });
    pin->setToolTip(tr("Keep this figure on the Paper page"));
    buttons->addWidget(pin);
    buttons->addWidget(flatButton(tr("Copy"), this, [this] { emit copyWanted(); }));
    buttons->addWidget(flatButton(tr("Export…"), this, [this] { emit exportWanted(); }));
    setLayout(m_frame != nullptr ? column({m_frame, buttons}, 0, 0) : column({m_view, buttons}, 0, 0));
}

void FigureCard::resizeEvent(QResizeEvent*)
{
    if (m_frame != nullptr)
        zoomBy(0);
}

void FigureCard::zoomBy(int steps)
{
    m_zoom = std::clamp(m_zoom + steps, 0, deepestZoom);
    m_zoomIn->setEnabled(m_zoom < deepestZoom);
    m_zoomOut->setEnabled(m_zoom > 0);
    // The first step makes room for names and the second for counts.
    constexpr int labelPixels = 280;
    constexpr int widestZoom = 6000;
    const int fitted = std::min(width(), widestFigure);
    const int named = labelPixels + matrixColumns(m_view->figure()) * (6 + 9 * m_zoom);
    m_view->setFixedWidth(m_zoom == 0 ? fitted : std::clamp(named, fitted + fitted * m_zoom / 4, widestZoom));
    fitFrame();
}

void FigureCard::fitFrame()
{
    const Qt::ScrollBarPolicy bars = m_zoom == 0 ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded;
    m_frame->setHorizontalScrollBarPolicy(bars);
    m_frame->setVerticalScrollBarPolicy(bars);
    // Zoomed, its horizontal scroll bar must stay in sight.
    m_frame->setFixedHeight(m_zoom == 0 ? m_view->height() : window()->height() * 3 / 4);
}

} // namespace ductus
