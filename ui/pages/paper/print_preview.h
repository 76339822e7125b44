#pragma once

#include "core/paper/report.h"
#include "ui/figures/canvas.h"

#include <QWidget>

namespace ductus {

/// An exhibit with its caption, as it is printed. A click opens documents.
class PrintPreview : public QWidget {
    Q_OBJECT

public:
    /// `number` is as in "Figure 2".
    PrintPreview(const Exhibit& exhibit, const PaperStyle& style, const QString& number);

    /// Of the figure or table alone.
    QSizeF centimetres() const { return m_centimetres; }
    /// At 1 it has its true size, if the screen reports its own.
    void setZoom(double zoom);
    double zoomToFit(QSize room) const;

signals:
    void linkActivated(const ductus::Link& link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QSizeF trueSize() const;
    const Link* linkAt(QPointF position) const;

    Exhibit m_exhibit; ///< The canvas's links point into it.
    std::unique_ptr<Canvas> m_canvas;
    QSizeF m_centimetres;
};

/// About `width` pixels wide.
QImage thumbnailOf(const Exhibit& exhibit, const PaperStyle& style, int width);

} // namespace ductus
