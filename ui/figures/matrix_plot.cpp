#include "core/base/wording.h"
#include "ui/figures/plots.h"

namespace ductus {
namespace {

class MatrixDrawing {
public:
    MatrixDrawing(Canvas& canvas, const MatrixPlot& plot)
        : m_canvas(canvas), m_plot(plot),
          m_labelStyle(canvas.labelStyle(plot.rows, 0.3, plot.rows.size() > 12 ? 7.0 : 8.0))
    {
        const double titleWidth = plot.rowTitle.isEmpty() ? 0 : 13;
        fitCells(figureMargin + titleWidth + canvas.widest(plot.rows, m_labelStyle) + 4);
        m_byRank = m_cell.width() < 8.4;
        if (m_byRank)
            fitCells(
                figureMargin + titleWidth +
                canvas.measure(plot.namesLast ? plot.rows.back() : formatCount(plot.rows.size()), m_labelStyle)
                    .width() +
                5);
        // A label stays level if two lines hold it.
        const double widestWord = canvas.widest(plot.columns.join(' ').split(' '), {.size = m_labelStyle.size});
        m_labelsUpright = widestWord > m_cell.width() - 1 ||
                          canvas.widest(plot.columns, {.size = m_labelStyle.size}) > 1.6 * m_cell.width();
        m_levelLabelWidth =
            m_byRank ? 0 : std::min(m_cell.width() - 1, std::max(widestWord + 1, m_cell.width() - 10));
        fitUprightLabels();

        QString longest;
        for (const MatrixPlot::Panel& panel : plot.panels) {
            for (const MatrixPlot::Cell& cell : panel.cells)
                longest = cell.text.size() > longest.size() ? cell.text : longest;
        }
        m_showsUnit =
            canvas.measure(longest + plot.unit, {.size = m_cell.width() < 28 ? 8.0 : 9.0, .bold = true})
                .width() < m_cell.width() - 3;
    }

    double draw(double top)
    {
        const double width = panelLeft(m_abreast) - panelGap - m_left;
        top = m_canvas.text(m_plot.columnTitle, {m_left + width / 2, top}, Qt::AlignHCenter, {.wrapAt = width})
                  .bottom();
        for (int gridRow = 0; gridRow < m_plot.gridRows.size(); ++gridRow) {
            top = m_canvas
                      .text(m_plot.gridRows[gridRow], {figureMargin, top + (gridRow > 0 ? 6 : 0)},
                            Qt::AlignLeft, {.bold = true})
                      .bottom();
            for (int first = 0; first < m_plot.gridColumns.size(); first += m_abreast) {
                const int end = std::min(first + m_abreast, sizeOf(m_plot.gridColumns));
                top = drawGridRow(gridRow, first, end, drawGridTitles(first, end, top + (first > 0 ? 6 : 0)));
            }
        }
        return m_byRank && m_canvas.isForExport() ? drawKey(top) : top;
    }

private:
    static constexpr double panelGap = 9;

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
        const double fitting = m_canvas.room() > 0 && isSparse() ? m_canvas.room() / sizeOf(m_plot.rows) : 60;
        const double width = std::min({60.0, fitting, (room / m_abreast - panelGap) / columns});
        double labelHeight = 0;
        for (const QString& label : m_plot.rows)
            labelHeight = std::max(labelHeight, m_canvas.measure(label, m_labelStyle).height());
        const double height =
            (width < 22 ? width : std::clamp(width * 0.7, 22.0, m_plot.rows.size() > 4 ? 24.0 : 30.0)) *
            m_canvas.stretch();
        m_cell = {width, width < 8.4 || m_byRank ? height
                                                 : std::max(height, labelHeight + (labelHeight > 12 ? 3 : 0))};
    }

    bool isSparse() const { return m_plot.columns.size() > 12 && !m_plot.isDense; }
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
        const double labelsTop = top;
        top += columnLabelsHeight();
        const double height = m_cell.height() * sizeOf(m_plot.rows);
        const TextStyle titleStyle{.upright = true};
        const double titleLength = m_canvas.measure(m_plot.rowTitle, titleStyle).height();
        const QRectF title = m_canvas.text(
            m_plot.rowTitle, {figureMargin, std::max(labelsTop, top + (height - titleLength) / 2)},
            Qt::AlignLeft, titleStyle);

        const auto rowLabel = [&](const QString& label, int row) {
            m_canvas.name(label, {m_left - 4, top + (row + 0.5) * m_cell.height()},
                          Qt::AlignRight | Qt::AlignVCenter, m_labelStyle);
        };
        for (const int rank : m_byRank ? rankTicks(sizeOf(m_plot.rows)) : std::vector<int>())
            rowLabel(formatCount(rank), rank - 1);
        for (int row = 0; !m_byRank && row < m_plot.rows.size(); ++row)
            rowLabel(m_plot.rows[row], row);
        if (m_byRank && m_plot.namesLast)
            rowLabel(m_plot.rows.back(), sizeOf(m_plot.rows) - 1);

        double bottom = std::max(top + height, title.bottom());
        for (const MatrixPlot::Panel& panel : m_plot.panels) {
            if (panel.gridRow == gridRow && panel.gridColumn >= first && panel.gridColumn < end) {
                const QRectF area(panelLeft(panel.gridColumn - first), top, panelWidth(), height);
                drawCells(panel, area);
                drawColumnLabels(area);
                bottom = std::max(bottom, drawNotes(panel, area));
            }
        }
        return bottom;
    }

    double drawNotes(const MatrixPlot::Panel& panel, const QRectF& area)
    {
        const auto note = [&](const QString& text, const Link& link, double top, TextStyle style) {
            style.wrapAt = area.width() + 2 * std::min(panelGap / 2 - 0.5, m_canvas.width() - area.right());
            const QRectF box = m_canvas.text(text, {area.center().x(), top}, Qt::AlignHCenter, style);
            m_canvas.hotspot(box, link);
            return box.bottom();
        };
        const double top = note(panel.note, panel.noteLink, area.bottom() + 2,
                                {.size = 7.5, .colour = m_canvas.theme().muted()});
        return note(panel.alert, panel.alertLink, top,
                    {.size = 7.5, .colour = m_canvas.theme().error(), .bold = true});
    }

    TextStyle columnStyle(bool upright) const
    {
        return {.size = m_labelStyle.size,
                .wrapAt = upright ? m_uprightLength : m_levelLabelWidth,
                .upright = upright};
    }

    /// Upright labels wrap only into as many lines as a column is wide.
    void fitUprightLabels()
    {
        const auto overflows = [&](const QString& label) {
            return m_canvas.measure(label, columnStyle(true)).width() >
                   std::max(m_cell.width() - 2, 1.25 * m_labelStyle.size);
        };
        m_uprightLength = m_labelStyle.wrapAt;
        while (m_labelsUpright && !m_byRank && std::ranges::any_of(m_plot.columns, overflows))
            m_uprightLength *= 1.2;
        if (m_byRank)
            m_uprightLength = 0;
    }

    double columnLabelsHeight() const
    {
        double height = m_canvas.measure("1", columnStyle(false)).height();
        for (const QString& label : !m_byRank ? m_plot.columns : m_plot.columns.last(int(m_plot.namesLast)))
            height =
                std::max(height, m_canvas.measure(label, columnStyle(m_labelsUpright || m_byRank)).height());
        return height + 2;
    }

    void drawColumnLabels(const QRectF& area)
    {
        const auto columnLabel = [&](const QString& label, int column, bool upright) {
            const double half = m_canvas.measure(label, columnStyle(upright)).width() / 2;
            const QPointF anchor(
                std::min(area.left() + (column + 0.5) * m_cell.width(), m_canvas.width() - half),
                area.top() - 2);
            m_canvas.name(label, anchor, Qt::AlignHCenter | Qt::AlignBottom, columnStyle(upright));
        };
        for (const int rank : m_byRank ? rankTicks(sizeOf(m_plot.columns)) : std::vector<int>())
            columnLabel(formatCount(rank), rank - 1, false);
        for (int column = 0; !m_byRank && column < m_plot.columns.size(); ++column)
            columnLabel(m_plot.columns[column], column, m_labelsUpright);
        if (m_byRank && m_plot.namesLast)
            columnLabel(m_plot.columns.back(), sizeOf(m_plot.columns) - 1, true);
    }

    void drawCellText(const MatrixPlot::Cell& cell, const QRectF& box, double strength)
    {
        const QColor colour =
            strength > (cell.isError ? 0.62 : 0.58) ? m_canvas.theme().paper : m_canvas.theme().ink;
        const TextStyle main{.size = box.width() < 28 ? 8.0 : 9.0, .colour = colour, .bold = true};
        const TextStyle small{.size = box.width() < 16 ? 6.0 : 7.0, .colour = colour};
        const bool roomy = box.height() >= 18.5 && m_canvas.measure(cell.text, main).width() < box.width();
        const QString withUnit = !m_showsUnit || cell.text.isEmpty() || cell.text == u"–"
                                     ? cell.text
                                     : QString(cell.text + m_plot.unit);
        if (roomy && !cell.subtext.isEmpty()) {
            m_canvas.text(withUnit, box.center() + QPointF(0, 1), Qt::AlignHCenter | Qt::AlignBottom, main);
            m_canvas.text(cell.subtext, box.center() + QPointF(0, 1), Qt::AlignHCenter, small);
            return;
        }
        // With room for one number, a cell gives its count.
        const QString& text = !cell.subtext.isEmpty() ? cell.subtext : roomy ? withUnit : cell.text;
        if (roomy || m_canvas.measure(text, small).width() < box.width())
            m_canvas.text(text, box.center(), Qt::AlignCenter, roomy ? main : small);
    }

    void drawCells(const MatrixPlot::Panel& panel, const QRectF& area)
    {
        const int columns = sizeOf(m_plot.columns);
        const Theme& theme = m_canvas.theme();
        const bool sparse = isSparse();
        const double seam = sparse ? 0 : 0.6;
        for (int index = 0; index < panel.placeCount(); ++index) {
            const MatrixPlot::Cell& cell = panel.cellAt(index);
            if (sparse && cell.link.documents.empty())
                continue;
            const int row = index / columns;
            const QRectF box(
                area.topLeft() + QPointF((index % columns) * m_cell.width(), row * m_cell.height()), m_cell);
            // In a sparse matrix even one document must show.
            const double strength =
                std::lerp(sparse ? 0.3 : 0.05, 1.0, sparse ? cell.shade : std::pow(cell.shade, 1.25));
            m_canvas.fill(box.adjusted(seam, seam, -seam, -seam),
                          theme.tint(cell.isError ? theme.error() : theme.slate(), strength), Canvas::Bands,
                          sparse ? 0 : 2);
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
        for (int row = 10; row < m_plot.rows.size(); row += 10)
            across(area.top() + row * m_cell.height(), 0.12);
        for (int column = 10; column < m_plot.columns.size(); column += 10)
            down(area.left() + column * m_cell.width(), 0.12);
        down(area.right(), 0.3);
        down(area.left(), 0.3);
        across(area.top(), 0.3);
        across(area.bottom(), 0.3);
    }

    Canvas& m_canvas;
    const MatrixPlot& m_plot;
    TextStyle m_labelStyle;
    double m_left = 0;
    QSizeF m_cell;
    int m_abreast = 1;
    bool m_byRank = false; ///< Too many classes to name at this size.
    bool m_labelsUpright = false;
    bool m_showsUnit = false; ///< In all cells or in none.
    double m_levelLabelWidth = 0;
    double m_uprightLength = 0;
};

} // namespace

double drawPlot(Canvas& canvas, const MatrixPlot& plot, double top)
{
    return MatrixDrawing(canvas, plot).draw(top);
}

} // namespace ductus
