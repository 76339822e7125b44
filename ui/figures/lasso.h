#pragma once

#include <QPolygonF>
#include <QWidget>

namespace ductus {

class FigureView;

/// Lets the mouse draw round the documents of a view's scatter plot, and has the view open them. A click opens
/// the mark that is there, or else what lies right under it. Other figures are left alone.
class Lasso : public QWidget {
public:
    /// The view owns it.
    explicit Lasso(FigureView* view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void open(QPolygonF outline);

    FigureView* m_view;
    QPolygonF m_outline; ///< In the view's pixels; empty unless the button is down.
};

} // namespace ductus
