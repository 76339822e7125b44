#include "ui/sheets/figure_card.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"

#include <QScrollArea>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace ductus {
namespace {

constexpr int deepestZoom = 2;

int sparseColumns(const Figure& figure)
{
    const auto* matrix = std::get_if<MatrixPlot>(&figure.plot);
    return matrix != nullptr && !matrix->isDense ? sizeOf(matrix->columns) : 0;
}

} // namespace

FigureCard::FigureCard(Figure figure)
    : BlockCard(figure.title, figure.subtitle), m_view(new FigureView(std::move(figure)))
{
    connect(m_view, &FigureView::linkActivated, this, &BlockCard::linkActivated);
    connect(m_view, &FigureView::classActivated, this, &BlockCard::classActivated);
    if (sparseColumns(m_view->figure()) <= 12) {
        addContent(m_view);
        return;
    }
    m_frame = new QScrollArea;
    m_frame->setFrameShape(QFrame::NoFrame);
    m_frame->setFocusPolicy(Qt::NoFocus);
    m_frame->setBackgroundRole(QPalette::Base);
    m_frame->setWidget(m_view);
    connect(m_view, &FigureView::heightChanged, this, &FigureCard::fitFrame);
    m_zoomIn = iconButton("zoom_in", tr("Zoom in"), this, [this] { zoomBy(1); });
    m_zoomOut = iconButton("zoom_out", tr("Zoom out"), this, [this] { zoomBy(-1); });
    addButton(m_zoomOut);
    addButton(m_zoomIn);
    addContent(m_frame);
}

void FigureCard::setFigure(Figure figure)
{
    setWords(figure.title, figure.subtitle);
    m_view->setFigure(std::move(figure));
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
    if (steps != 0)
        emit zoomChanged();

    // The first step makes room for names and the second for counts.
    constexpr int labelPixels = 280;
    constexpr int widestZoom = 6000;
    constexpr int aroundMatrix = 370; // The bars, the headline, and the card's own words.
    const int fitted = contentsRect().width();
    const int named = forTextSize(labelPixels + sparseColumns(m_view->figure()) * (5 + 9 * m_zoom));
    m_view->setRoom(m_zoom == 0 ? std::max(300, window()->height() - forTextSize(aroundMatrix)) : 0);
    m_view->setFixedWidth(m_zoom == 0 ? fitted : std::max(fitted, std::min(named, widestZoom)));
    fitFrame();
}

void FigureCard::fitFrame()
{
    // Only a matrix that is wider than its card scrolls within it, and then its bars must stay in sight.
    const bool scrolls = m_view->width() > contentsRect().width();
    const Qt::ScrollBarPolicy bars = scrolls ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff;
    m_frame->setHorizontalScrollBarPolicy(bars);
    m_frame->setVerticalScrollBarPolicy(bars);
    m_frame->setFixedHeight(scrolls ? window()->height() * 2 / 3 : m_view->height());
}

} // namespace ductus
