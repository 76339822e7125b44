#pragma once

#include "ui/figures/canvas.h"

#include <QTimer>
#include <QWidget>

namespace ductus {

/// A figure laid out for the widget's width. A click, or the arrow keys and Enter, open a mark's documents.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(Figure figure);

    const Figure& figure() const { return *m_figure; }
    void setFigure(Figure figure);
    /// Labels that name one of these open its view.
    void setClasses(QStringList classes) { m_classes = std::move(classes); }
    /// The height in pixels that a large matrix should keep within; 0 for any.
    void setRoom(int room);
    /// Null until it is shown.
    Canvas* canvas() const { return m_canvas.get(); }
    /// The marks that open documents, and where each is in the widget.
    std::vector<Canvas::Hotspot> hotspots() const;

    /// Empty if the figure has no slider.
    QRectF sliderHandle() const;

signals:
    void linkActivated(const ductus::Link& link);
    void classActivated(const QString& label);
    void heightChanged();
    /// The figure's slider was dragged to `value`.
    void slid(double value);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr int none = -1;

    double pixelsPerPoint() const;
    QRectF areaOf(int hotspot) const;
    int hotspotAt(QPointF position) const;
    QString classAt(QPointF position) const;
    int hotspotTowards(QPointF direction) const;
    QString describeHotspot(int hotspot) const;
    void layOut();
    void activate(int hotspot);

    std::unique_ptr<const Figure> m_figure;
    std::unique_ptr<Canvas> m_canvas;
    QPixmap m_picture;
    QTimer m_resizing;
    QStringList m_classes;
    int m_room = 0;
    int m_hovered = none;
    int m_current = none;
    bool m_sliding = false;
};

} // namespace ductus
