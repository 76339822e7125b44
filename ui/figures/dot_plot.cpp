#include "ui/figures/chart_panel.h"
#include "ui/figures/plots.h"

namespace ductus {
namespace {

class DotPlotDrawing {
public:
    DotPlotDrawing(Canvas& canvas, const DotPlot& plot) : m_canvas(canvas), m_plot(plot)
    {
        m_labelStyle = canvas.labelStyle(labelsOf(plot.rows), plot.panels.size() > 2 ? 0.29 : 0.36);
        m_sublabelStyle = {.size = 7, .colour = canvas.theme().muted(), .wrapAt = m_labelStyle.wrapAt};
        double labelWidth = 0;
        for (const DotPlot::Row& row : plot.rows)
            labelWidth = std::max({labelWidth, canvas.measure(row.label, m_labelStyle).width(),
                                   canvas.measure(row.sublabel, m_sublabelStyle).width()});
        m_left = figureMargin + labelWidth + 5;
        m_right = canvas.width() - figureMargin;
        placeNotes();

        for (const DotPlot::Panel& panel : plot.panels) {
            std::vector<int> dotsInRow(plot.rows.size());
            for (const DotPlot::Dot& dot : panel.dots)
                m_lanes = ++dotsInRow[dot.row] > 1 ? sizeOf(plot.series) : m_lanes;
        }
        for (const DotPlot::Row& row : plot.rows) {
            const double labels = labelHeight(row) + 3;
            const double dots = m_lanes * laneHeight + 5 + noteLineHeight(row);
            const double least = std::max(labels, dots - 3);
            m_rowTops.push_back(m_rowTops.back() + std::max(least, (least + 3) * canvas.stretch()));
        }
    }

    double draw(double top)
    {
        top = drawLegend(m_canvas, m_plot.series, m_left, top);
        const int count = sizeOf(m_plot.panels);
        const int maxAbreast = std::max(1, int((m_right - m_left + panelGap) / (narrowestPanel + panelGap)));
        const int lines = (count + maxAbreast - 1) / maxAbreast;
        const int abreast = (count + lines - 1) / lines;
        const double width = (m_right - m_left - (abreast - 1) * panelGap) / abreast;
        const bool hasHeader = !m_noteRights.empty() || std::ranges::any_of(m_plot.panels, hasReference);

        double bottom = top;
        for (int index = 0; index < count; ++index) {
            if (index % abreast == 0) {
                top = bottom + (index > 0 ? 6 : 0) + (hasHeader ? 11 : 2);
                drawRowLabels(top);
            }
            const QRectF area(m_left + (index % abreast) * (width + panelGap), top, width, m_rowTops.back());
            bottom = std::max(bottom, drawPanel(m_plot.panels[index], area));
        }
        drawNotes(top);
        return bottom;
    }

private:
    static constexpr double laneHeight = 8.6;
    static constexpr double panelGap = 8;
    static constexpr double narrowestPanel = 40;

    static bool hasReference(const DotPlot::Panel& panel)
    {
        return std::ranges::any_of(panel.references, isDefined);
    }

    /// A row's own colour gives way to one that tells a class or a system.
    Series seriesOf(const DotPlot::Dot& dot) const
    {
        Series series = m_plot.series[dot.series];
        const bool isTelling =
            !series.name.isEmpty() && (series.ink.role == Ink::Class || !series.ink.colour.isEmpty());
        if (const QString& colour = m_plot.rows[dot.row].colour; !colour.isEmpty() && !isTelling)
            series.ink.colour = colour;
        return series;
    }

    /// Notes get columns on the right if that leaves the panels room, and else a line in their row's band.
    void placeNotes()
    {
        double right = m_right;
        std::vector<double> rights(m_plot.noteTitles.size());
        for (int column = sizeOf(rights) - 1; column >= 0; --column) {
            QStringList texts{m_plot.noteTitles[column]};
            for (const DotPlot::Row& row : m_plot.rows)
                texts.append(row.notes.value(column));
            rights[column] = right;
            right -= m_canvas.widest(texts, {.bold = true}) + 9;
        }
        const bool hasLabels =
            m_plot.panels.size() > 1 || std::ranges::any_of(m_plot.panels[0].dots, [](const DotPlot::Dot& dot) {
                return !dot.label.isEmpty();
            });
        if (right - m_left >= (hasLabels ? 130 : 60)) {
            m_noteRights = rights;
            m_right = right;
        }
    }

    double noteLineHeight(const DotPlot::Row& row) const
    {
        return m_noteRights.empty() && !row.notes.isEmpty() ? 8.5 : 0;
    }

    double labelHeight(const DotPlot::Row& row) const
    {
        return m_canvas.measure(row.label, m_labelStyle).height() +
               m_canvas.measure(row.sublabel, m_sublabelStyle).height();
    }

    void drawRowLabels(double top)
    {
        for (int index = 0; index < sizeOf(m_plot.rows); ++index) {
            const DotPlot::Row& row = m_plot.rows[index];
            const QPointF corner(m_left - 5,
                                 top + (m_rowTops[index] + m_rowTops[index + 1] - labelHeight(row)) / 2);
            const QRectF box = m_canvas.name(row.label, corner, Qt::AlignRight, m_labelStyle);
            m_canvas.text(row.sublabel, box.bottomRight(), Qt::AlignRight, m_sublabelStyle);
        }
    }

    void drawNotes(double top)
    {
        for (int column = 0; column < sizeOf(m_noteRights); ++column)
            m_canvas.text(m_plot.noteTitles[column], {m_noteRights[column], top - 1},
                          Qt::AlignRight | Qt::AlignBottom, {.colour = m_canvas.theme().muted()});
        for (int index = 0; index < sizeOf(m_plot.rows); ++index) {
            const DotPlot::Row& row = m_plot.rows[index];
            QRectF box;
            QStringList inBand;
            for (int column = 0; column < row.notes.size(); ++column) {
                if (m_noteRights.empty()) {
                    const QString& note = row.notes[column];
                    inBand.append(m_plot.noteTitles[column].section(" [", 0, 0) +
                                  (note.startsWith('<') ? " < " + note.sliced(1) : " = " + note));
                    continue;
                }
                const QPointF anchor(m_noteRights[column], top + (m_rowTops[index] + m_rowTops[index + 1]) / 2);
                box |= m_canvas.text(row.notes[column], anchor, Qt::AlignRight | Qt::AlignVCenter,
                                     {.bold = row.strong});
            }
            if (!inBand.isEmpty()) {
                box = m_canvas.text(inBand.join(", "), {m_right - 2, top + m_rowTops[index + 1] - 1},
                                    Qt::AlignRight | Qt::AlignBottom,
                                    {.size = 7, .colour = m_canvas.theme().muted(), .bold = row.strong});
            }
            m_canvas.hotspot(box, row.notesLink);
        }
    }

    void drawReferences(const DotPlot::Panel& panel, const ChartPanel& chart, const QRectF& area)
    {
        const QColor colour = m_canvas.theme().muted();
        bool named = false;
        for (int first = 0, end = 1; first < sizeOf(panel.references); first = end++) {
            if (!isDefined(panel.references[first]))
                continue;
            while (end < sizeOf(panel.references) && panel.references[end] == panel.references[first] &&
                   noteLineHeight(m_plot.rows[end - 1]) == 0)
                ++end;
            const double x = chart.x(panel.references[first]);
            const double bottom = area.top() + m_rowTops[end] - noteLineHeight(m_plot.rows[end - 1]);
            m_canvas.line({x, area.top() + m_rowTops[first]}, {x, bottom}, colour, 0.6, Qt::DashLine);
            if (!std::exchange(named, true)) {
                const TextStyle style{.size = 7.5, .colour = colour};
                const double half = m_canvas.measure(panel.referenceName, style).width() / 2;
                const double centre = std::max(area.left() + half, std::min(x, area.right() - half));
                m_canvas.text(panel.referenceName, {centre, area.top() - 1}, Qt::AlignHCenter | Qt::AlignBottom,
                              style);
            }
        }
    }

    /// Beside the interval, on the side away from the reference line if there is room.
    QRectF drawDotLabel(const DotPlot::Dot& dot, const QRectF& mark, const QRectF& area, double referenceX)
    {
        const Ink ink = seriesOf(dot).ink;
        const TextStyle style{.size = 7,
                              .colour = ink.role == Ink::Soft && ink.colour.isEmpty()
                                            ? m_canvas.theme().muted()
                                            : m_canvas.theme().colour(ink)};
        const double width = m_canvas.measure(dot.label, style).width();
        const double right = mark.right() + 2;
        const double left = mark.left() - 2 - width;
        const bool leftFirst = mark.center().x() < referenceX;
        // The last resort is to step over the line.
        for (const double x : {leftFirst ? left : right, leftFirst ? right : left,
                               leftFirst ? referenceX + 2 : referenceX - 2 - width}) {
            const bool onTheLine = x - 1 < referenceX && referenceX < x + width + 1;
            if (x >= area.left() && x + width <= area.right() && !onTheLine)
                return m_canvas.text(dot.label, {x, mark.center().y()}, Qt::AlignVCenter, style);
        }
        return {};
    }

    double drawPanel(const DotPlot::Panel& panel, const QRectF& area)
    {
        std::vector<double> values = panel.references;
        for (const DotPlot::Dot& dot : panel.dots)
            values.insert(values.end(), {dot.estimate.value, dot.estimate.low, dot.estimate.high});
        // An axis that follows its data leaves room for the outermost labels.
        QStringList labels;
        for (const DotPlot::Dot& dot : panel.dots)
            labels.append(dot.label);
        const double labelRoom = std::min(m_canvas.widest(labels, {.size = 7}) + 6, area.width() / 6);
        const auto inset = [&](double end) { return isDefined(end) || area.width() < 100 ? 4 : labelRoom; };
        const double left = area.left() + inset(panel.axis.low);
        const double right = area.right() - inset(panel.axis.high);
        ChartPanel chart(m_canvas, area, Scale(panel.axis, values, ticksFitting(right - left)), left, right);

        for (int row = 0; row < sizeOf(m_plot.rows); row += 2)
            m_canvas.fill(
                {area.left(), area.top() + m_rowTops[row], area.width(), m_rowTops[row + 1] - m_rowTops[row]},
                m_canvas.theme().band(), Canvas::Bands);
        drawReferences(panel, chart, area);

        for (const DotPlot::Dot& dot : panel.dots) {
            if (!isDefined(dot.estimate.value))
                continue;
            const double middle =
                area.top() +
                (m_rowTops[dot.row] + m_rowTops[dot.row + 1] - noteLineHeight(m_plot.rows[dot.row])) / 2;
            const QPointF centre(chart.x(dot.estimate.value),
                                 middle + (m_lanes > 1 ? dot.series - (m_lanes - 1) / 2.0 : 0) * laneHeight);
            m_canvas.marker(centre, seriesOf(dot), markerSize);
            QRectF mark(centre - QPointF(3, laneHeight / 2), QSizeF(6, laneHeight));
            const double referenceX = panel.references.empty() ? undefined : chart.x(panel.references[dot.row]);
            const bool hasInterval = isDefined(dot.estimate.low);
            QPointF low(hasInterval ? chart.x(dot.estimate.low) : centre.x(), centre.y());
            QPointF high(hasInterval ? chart.x(dot.estimate.high) : centre.x(), centre.y());
            const QRectF whole = mark | QRectF(low, high + QPointF(0, 1));
            // At 0 or 100 a long interval lies all on one side, and a label beyond it would seem to name its
            // far end.
            const bool isLopsided =
                whole.width() > 45 && std::min(centre.x() - low.x(), high.x() - centre.x()) < 1;
            const QRectF label =
                area.width() >= 70 ? drawDotLabel(dot, isLopsided ? mark : whole, area, referenceX) : QRectF();
            if (isLopsided && label.left() > low.x() && label.right() < high.x()) {
                if (label.left() < centre.x())
                    high.setX(label.left() - 2);
                else
                    low.setX(label.right() + 2);
            }
            if (hasInterval)
                m_canvas.line(low, high, m_canvas.theme().colour(seriesOf(dot).ink), 0.9);
            mark = whole | label;
            m_canvas.hotspot(mark, dot.link, describe(dot.estimate, chart.scale()));
        }

        return chart.drawAxis();
    }

    Canvas& m_canvas;
    const DotPlot& m_plot;
    TextStyle m_labelStyle;
    TextStyle m_sublabelStyle;
    double m_left = 0;
    double m_right = 0;
    int m_lanes = 1; ///< Dots in one row, each on a line of its own.
    std::vector<double> m_rowTops{0};
    std::vector<double> m_noteRights; ///< Empty if the notes have no columns.
};

} // namespace

double drawPlot(Canvas& canvas, const DotPlot& plot, double top)
{
    return DotPlotDrawing(canvas, plot).draw(top);
}

} // namespace ductus
