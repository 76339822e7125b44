#pragma once

#include "core/paper/pins.h"
#include "ui/figures/export.h"

#include <QWidget>

namespace ductus {

/// A figure or table as it is printed, at its true size if the screen reports its own. A click opens documents.
class PrintPreview : public QWidget {
    Q_OBJECT

public:
    PrintPreview(Exhibit exhibit, const PaperStyle& style);

    QSizeF centimetres() const;

signals:
    void linkActivated(const ductus::Link& link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const Link* linkAt(QPointF position) const;

    Exhibit m_exhibit; ///< The canvas's links point into it.
    std::unique_ptr<Canvas> m_canvas;
};

} // namespace ductus
