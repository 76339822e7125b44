#pragma once

#include "ui/figures/figure_view.h"

class QScrollArea;
class QToolButton;

namespace ductus {

/// A figure with its buttons: pin, copy, export and, for a large matrix, zoom.
class FigureCard : public QWidget {
    Q_OBJECT

public:
    explicit FigureCard(Figure figure);

    FigureView* view() const { return m_view; }

signals:
    void pinWanted();
    void copyWanted();
    void exportWanted();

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
