#pragma once

#include "ui/figures/export.h"

#include <QWidget>

namespace ductus {

/// A figure as it is printed, at its true size if the screen reports its own. A click opens a mark's documents.
class PrintPreview : public QWidget {
    Q_OBJECT

public:
    PrintPreview(Figure figure, PrintSize size);

    QSizeF centimetres() const;

signals:
    void linkActivated(const ductus::Link& link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const Link* linkAt(QPointF position) const;

    Figure m_figure;
    std::unique_ptr<Canvas> m_canvas;
};

} // namespace ductus
