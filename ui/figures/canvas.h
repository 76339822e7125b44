#pragma once

#include "ui/controls/theme.h"
#include "ui/figures/series_layer.h"

#include <QGraphicsScene>

namespace ductus {

struct TextStyle {
    double size = 8;
    QColor colour; ///< The theme's ink if not set.
    bool bold = false;
    bool italic = false;
    double wrapAt = 0;    ///< The longest line; 0 for one line.
    bool upright = false; ///< Turned to read upwards.
};

struct CanvasSettings {
    double width = 0;
    Theme theme;
    bool forExport = false;
    double stretch = 1; ///< Scales the height of rows and panels, not of text.
    bool serif = false;
    double enlargement = 1; ///< Of the whole figure when it is printed.
    double room = 0;        ///< On screen, the height that a large matrix should keep within; 0 for any.
};

/// A figure's drawing surface, measured in points. All text is plain: nothing is read as HTML or elided.
class Canvas {
public:
    /// A place that opens documents.
    struct Hotspot {
        QRectF area;
        const Link* link = nullptr; ///< Into the figure, which must outlive the canvas.
        QString detail;
    };

    /// The label of a row or column, which may name a class.
    struct Name {
        QRectF area;
        QString text;
    };
    /// A line that can be dragged along an axis.
    struct Slider {
        QRectF handle;
        double left = 0; ///< Where the axis has the value `low`.
        double right = 0;
        double low = 0;
        double high = 0;

        double valueAt(double x) const
        {
            return std::lerp(low, high, std::clamp((x - left) / (right - left), 0.0, 1.0));
        }
    };
    enum Layer : std::uint8_t { Bands, Bars, Lines, Marks, Labels };

    explicit Canvas(const CanvasSettings& settings);

    double width() const { return m_settings.width; }
    double height() const { return m_height; }
    QSizeF printedSize() const { return QSizeF(width(), height()) * m_settings.enlargement; }
    void setHeight(double height) { m_height = height; }
    /// Sets the height and draws the series. Nothing is added afterwards.
    void finish(double height);
    const CanvasSettings& settings() const { return m_settings; }
    double stretch() const { return m_settings.stretch; }
    double room() const { return m_settings.room; }
    const Theme& theme() const { return m_settings.theme; }
    bool isForExport() const { return m_settings.forExport; }
    QGraphicsScene& scene() { return m_scene; }
    const std::vector<Hotspot>& hotspots() const { return m_hotspots; }

    const std::vector<Name>& names() const { return m_names; }
    /// Its handle is empty if there is none.
    const Slider& slider() const { return m_slider; }
    void setSlider(const Slider& slider) { m_slider = slider; }

    QSizeF measure(const QString& text, TextStyle style) const;
    double widest(const QStringList& texts, const TextStyle& style) const;
    /// For the labels of rows: they wrap at `share` of the width, or later if that keeps a word whole.
    TextStyle labelStyle(const QStringList& labels, double share, double size = 8) const;
    QFont fontOf(const TextStyle& style) const;
    /// Places the side or centre of the text that `alignment` names at `anchor`, and returns its box.
    QRectF text(const QString& text, QPointF anchor, Qt::Alignment alignment, TextStyle style);
    /// The same for the label of a row or column.
    QRectF name(const QString& text, QPointF anchor, Qt::Alignment alignment, const TextStyle& style)
    {
        return m_names.emplace_back(Name{this->text(text, anchor, alignment, style), text}).area;
    }
    void line(QPointF from, QPointF to, const QColor& colour, double thickness,
              Qt::PenStyle pattern = Qt::SolidLine);
    void fill(const QRectF& area, const QColor& colour, Layer layer, double radius = 0);
    void marker(QPointF centre, const Series& series, double diameter, double opacity = 1);
    void curve(const QList<QPointF>& points, const Series& series);
    void bar(const QRectF& area, const QColor& colour) { m_series.addBar(area, colour); }
    /// Takes over all that a finished canvas holds, with its corner at `corner`.
    void embed(Canvas& part, QPointF corner);
    void hotspot(const QRectF& area, const Link& link, const QString& detail = {});

    /// Paints the `source` part of the figure, in points, into `target`.
    void render(QPainter& painter, const QRectF& target, const QRectF& source);

private:
    double lineWidth(const QString& line, const TextStyle& style) const;
    /// It makes the type of `style` a little smaller if that keeps a word whole.
    QStringList lines(const QString& text, TextStyle& style) const;

    CanvasSettings m_settings;
    double m_height = 0;
    QGraphicsScene m_scene;
    std::vector<Hotspot> m_hotspots;
    std::vector<Name> m_names;
    Slider m_slider;
    SeriesLayer m_series;
};

} // namespace ductus
