#pragma once

#include "core/report/blocks/figure.h"
#include "ui/figures/figure_view.h"
#include "ui/sheets/block_card.h"

class QScrollArea;
class QToolButton;

namespace ductus {

/// A figure on its card. A large matrix fits the window, and can be zoomed.
class FigureCard : public BlockCard {
    Q_OBJECT

public:
    explicit FigureCard(Figure figure);

    FigureView* view() const { return m_view; }
    void setFigure(Figure figure);
    bool isZoomed() const { return m_zoom > 0; }

signals:
    void zoomChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void zoomBy(int steps);
    void fitFrame();

    FigureView* m_view;
    QScrollArea* m_frame = nullptr; ///< Only around a large matrix.
    QToolButton* m_zoomIn = nullptr;
    QToolButton* m_zoomOut = nullptr;
    int m_zoom = 0;
};

} // namespace ductus
