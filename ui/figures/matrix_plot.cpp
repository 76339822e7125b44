#include "core/base/wording.h"
#include "ui/figures/plots.h"

namespace ductus {
namespace {

class MatrixDrawing {
public:
    MatrixDrawing(Canvas& canvas, const MatrixPlot& plot)
        : m_canvas(canvas), m_plot(plot),
          m_labelStyle{.size = plot.rows.size() > 12 ? 7.0 : 8.0, .wrapAt = canvas.width() * 0.3}
    {
        const double titleWidth = plot.rowTitle.isEmpty() && plot.gridRows.join("").isEmpty() ? 0 : 13;
        fitCells(figureMargin + titleWidth + canvas.widest(plot.rows, m_labelStyle) + 4);
        m_byRank = m_cell.width() < 8.4;
        if (m_byRank)
            fitCells(
                figureMargin + titleWidth +
                canvas.measure(plot.namesLast ? plot.rows.back() : formatCount(plot.rows.size()), m_labelStyle)
                    .width() +
                5);
        m_labelsUpright = canvas.widest(plot.columns, {.size = m_labelStyle.size}) > m_cell.width() - 1;
    }

    double draw(double top)
    {
        for (int first = 0; first < m_plot.gridColumns.size(); first += m_abreast) {
            const int end = std::min(first + m_abreast, sizeOf(m_plot.gridColumns));
            top = drawGridTitles(first, end, top + (first > 0 ? 7 : 0));
            for (int gridRow = 0; gridRow < m_plot.gridRows.size(); ++gridRow)
                top = drawGridRow(gridRow, first, end, top + (gridRow > 0 ? 4 : 0));
        }
        const double width = panelLeft(m_abreast) - panelGap - m_left;
        top = m_canvas
                  .text(m_plot.columnTitle, {m_left + width / 2, top + 2}, Qt::AlignHCenter, {.wrapAt = width})
                  .bottom();
        return m_byRank && m_canvas.isForExport() ? drawKey(top) : top;
    }

private:
    static constexpr double panelGap = 7;

    /// Paper has no zoom and no tooltips, so the names that ranks stand for are listed.
    double drawKey(double top)
    {
        constexpr int longestKey = 200;
        const auto draw = [&](const QString& opening, const QStringList& names) {
            QStringList entries;
            for (const QString& name : names.mid(0, longestKey))
                entries.append(QString::number(entries.size() + 1) + '=' + name);
            if (names.size() > longestKey)
                entries.append(tr("and %1 more").arg(formatCount(names.size() - longestKey)));
            const TextStyle style{.size = 6.5, .wrapAt = m_canvas.width() - 2 * figureMargin};
            top =
                m_canvas.text(opening + entries.join(", ") + '.', {figureMargin, top + 4}, Qt::AlignLeft, style)
                    .bottom();
        };
        if (m_plot.columns.mid(0, m_plot.rows.size()) != m_plot.rows) {
            draw(tr("Rows: "), m_plot.rows);
            draw(tr("Columns: "), m_plot.columns);
        } else {
            draw({}, m_plot.columns);
        }
        return top;
    }

    /// Panels go on to another line before their cells get too narrow for their numbers.
    void fitCells(double left)
    {
        constexpr double narrowestCell = 25;
        m_left = left;
        const double room = m_canvas.width() - figureMargin - left + panelGap;
        const int columns = sizeOf(m_plot.columns);
        const int panels = sizeOf(m_plot.gridColumns);
        const int maxAbreast = std::max(1, int(room / (narrowestCell * columns + panelGap)));
        const int lines = (panels + maxAbreast - 1) / maxAbreast;
        m_abreast = (panels + lines - 1) / lines;
        const double width = std::min(60.0, (room / m_abreast - panelGap) / columns);
        double labelHeight = 0;
        for (const QString& label : m_plot.rows)
            labelHeight = std::max(labelHeight, m_canvas.measure(label, m_labelStyle).height());
        const double height = (width < 22 ? width : std::clamp(width * 0.8, 22.0, 32.0)) * m_canvas.stretch();
        m_cell = {width, width < 8.4 || m_byRank ? height : std::max(height, labelHeight)};
    }

    double panelWidth() const { return m_cell.width() * sizeOf(m_plot.columns); }
    double panelLeft(int place) const { return m_left + place * (panelWidth() + panelGap); }

    /// The ranks to label where names do not fit: 1, then round numbers.
    std::vector<int> rankTicks(int count) const
    {
        int step = 10;
        while (step * std::min(m_cell.width(), m_cell.height()) < 16)
            step *= 2;
        std::vector<int> ranks{1};
        const int lastRanked = m_plot.namesLast ? count - step * 2 / 3 : count;
        for (int rank = step; rank <= lastRanked; rank += step)
            ranks.push_back(rank);
        return ranks;
    }

    double drawGridTitles(int first, int end, double top)
    {
        const TextStyle style{.bold = true, .wrapAt = panelWidth() + panelGap - 2};
        double height = 0;
        for (int column = first; column < end; ++column)
            height = std::max(height, m_canvas.measure(m_plot.gridColumns[column], style).height());
        for (int column = first; column < end; ++column)
            m_canvas.text(m_plot.gridColumns[column],
                          {panelLeft(column - first) + panelWidth() / 2, top + height},
                          Qt::AlignHCenter | Qt::AlignBottom, style);
        return top + height + 2;
    }

    double drawGridRow(int gridRow, int first, int end, double top)
    {
        const double height = m_cell.height() * sizeOf(m_plot.rows);
        const bool titled = !m_plot.rowTitle.isEmpty();
        const TextStyle titleStyle{.bold = !titled, .upright = true};
        const QString& title = titled ? m_plot.rowTitle : m_plot.gridRows[gridRow];
        top += std::max(0.0, (m_canvas.measure(title, titleStyle).height() - height) / 2 - 5);
        m_canvas.text(title, {figureMargin, top + height / 2}, Qt::AlignVCenter, titleStyle);

        const auto rowLabel = [&](const QString& label, int row) {
            m_canvas.text(label, {m_left - 4, top + (row + 0.5) * m_cell.height()},
                          Qt::AlignRight | Qt::AlignVCenter, m_labelStyle);
        };
        for (const int rank : m_byRank ? rankTicks(sizeOf(m_plot.rows)) : std::vector<int>())
            rowLabel(formatCount(rank), rank - 1);
        for (int row = 0; !m_byRank && row < m_plot.rows.size(); ++row)
            rowLabel(m_plot.rows[row], row);
        if (m_byRank && m_plot.namesLast)
            rowLabel(m_plot.rows.back(), sizeOf(m_plot.rows) - 1);

        double bottom = top + height;
        for (const MatrixPlot::Panel& panel : m_plot.panels) {
            if (panel.gridRow == gridRow && panel.gridColumn >= first && panel.gridColumn < end) {
                const QRectF area(panelLeft(panel.gridColumn - first), top, panelWidth(), height);
                drawCells(panel, area);
                bottom = std::max(bottom, drawColumnLabels(area));
            }
        }
        return bottom;
    }

    double drawColumnLabels(const QRectF& area)
    {
        double bottom = area.bottom();
        const auto columnLabel = [&](const QString& label, int column, bool upright) {
            TextStyle style{.size = m_labelStyle.size, .upright = upright};
            const double half = m_canvas.measure(label, style).width() / 2;
            const QPointF anchor(
                std::min(area.left() + (column + 0.5) * m_cell.width(), m_canvas.width() - half),
                area.bottom() + 2);
            style.wrapAt = upright && m_cell.width() > 20 ? m_labelStyle.wrapAt : 0;
            bottom = std::max(bottom, m_canvas.text(label, anchor, Qt::AlignHCenter, style).bottom());
        };
        for (const int rank : m_byRank ? rankTicks(sizeOf(m_plot.columns)) : std::vector<int>())
            columnLabel(formatCount(rank), rank - 1, false);
        for (int column = 0; !m_byRank && column < m_plot.columns.size(); ++column)
            columnLabel(m_plot.columns[column], column, m_labelsUpright);
        if (m_byRank && m_plot.namesLast)
            columnLabel(m_plot.columns.back(), sizeOf(m_plot.columns) - 1, true);
        return bottom;
    }

    void drawCellText(const MatrixPlot::Cell& cell, const QRectF& box, double strength)
    {
        const QColor colour = strength > 0.48 ? m_canvas.theme().paper : m_canvas.theme().ink;
        const TextStyle main{.size = box.width() < 28 ? 8.0 : 9.0, .colour = colour, .bold = true};
        const TextStyle small{.size = box.width() < 16 ? 6.0 : 7.0, .colour = colour};
        const bool roomy = box.height() >= 18.5 && m_canvas.measure(cell.text, main).width() < box.width();
        if (roomy && !cell.subtext.isEmpty()) {
            m_canvas.text(cell.text, box.center() + QPointF(0, 1), Qt::AlignHCenter | Qt::AlignBottom, main);
            m_canvas.text(cell.subtext, box.center() + QPointF(0, 1), Qt::AlignHCenter, small);
            return;
        }
        // With room for one number, a cell gives its count.
        const QString& text = cell.subtext.isEmpty() ? cell.text : cell.subtext;
        if (roomy || m_canvas.measure(text, small).width() < box.width())
            m_canvas.text(text, box.center(), Qt::AlignCenter, roomy ? main : small);
    }

    void drawCells(const MatrixPlot::Panel& panel, const QRectF& area)
    {
        const int columns = sizeOf(m_plot.columns);
        const bool sparse = columns > 12 && !m_plot.isDense;
        const double seam = sparse ? 0 : 0.5;
        for (int index = 0; index < sizeOf(panel.cells); ++index) {
            const MatrixPlot::Cell& cell = panel.cells[index];
            if (sparse && cell.link.documents.empty())
                continue;
            const int row = index / columns;
            const QRectF box(
                area.topLeft() + QPointF((index % columns) * m_cell.width(), row * m_cell.height()), m_cell);
            // In a sparse matrix even one document must show.
            const double strength =
                std::lerp(sparse ? 0.14 : 0.03, 0.95, sparse ? cell.shade : std::pow(cell.shade, 1.25));
            m_canvas.fill(box.adjusted(seam, seam, -seam, -seam), m_canvas.theme().grey(strength),
                          Canvas::Bands);
            if (!m_byRank)
                drawCellText(cell, box, strength);
            m_canvas.hotspot(box, cell.link,
                             cell.subtext.isEmpty() || cell.subtext[0].isLetter() ? QString()
                                                                                  : cell.text + '%');
        }
        if (sparse)
            drawGuides(area);
        if (m_plot.ruledColumns > 0) {
            const double x = area.left() + m_plot.ruledColumns * m_cell.width();
            m_canvas.line({x, area.top()}, {x, area.bottom()}, m_canvas.theme().ink, 0.9);
        }
    }

    /// A frame, and a faint line every ten classes to lead the eye to the labels.
    void drawGuides(const QRectF& area)
    {
        const auto across = [&](double y, double strength) {
            m_canvas.line({area.left(), y}, {area.right(), y}, m_canvas.theme().grey(strength), 0.4);
        };
        const auto down = [&](double x, double strength) {
            m_canvas.line({x, area.top()}, {x, area.bottom()}, m_canvas.theme().grey(strength), 0.4);
        };
        for (int row = 0; row < m_plot.rows.size(); row += 10)
            across(area.top() + row * m_cell.height(), 0.12);
        for (int column = 10; column < m_plot.columns.size(); column += 10)
            down(area.left() + column * m_cell.width(), 0.12);
        down(area.right(), 0.12);
        down(area.left(), 0.6);
        across(area.bottom(), 0.6);
    }

    Canvas& m_canvas;
    const MatrixPlot& m_plot;
    TextStyle m_labelStyle;
    double m_left = 0;
    QSizeF m_cell;
    int m_abreast = 1;
    bool m_byRank = false; ///< Too many classes to name at this size.
    bool m_labelsUpright = false;
};

} // namespace

double drawPlot(Canvas& canvas, const MatrixPlot& plot, double top)
{
    return MatrixDrawing(canvas, plot).draw(top);
}

} // namespace ductus
