#include "core/paper/number_style.h"

#include <QRegularExpression>

namespace ductus {
namespace {

const QString percentSuffix = QStringLiteral(" (%)");

class Reprinter {
public:
    Reprinter(const NumberStyle& style, bool ofShares) : m_style(style), m_ofShares(ofShares) {}

    bool takes(const Exact& exact) const { return !exact.values.empty() && exact.areShares == m_ofShares; }
    NumberStyle::Unit unit() const { return m_ofShares ? m_style.unit : NumberStyle::Own; }

    /// Replaces the numbers of `texts`, one after another, for as long as there are values.
    void reprint(std::initializer_list<QString*> texts, const Exact& exact) const
    {
        static const QRegularExpression english(R"(([+−]?)(\d+(?:,\d{3})*)(?:\.(\d+))?(%?))");
        static const QRegularExpression italian(R"(([+−]?)(\d+(?:\.\d{3})*)(?:,(\d+))?(%?))");
        if (!takes(exact))
            return;
        auto value = exact.values.begin();
        for (QString* text : texts) {
            QString printed;
            qsizetype end = 0;
            const bool isSigned = text->contains('+') || text->contains(u'−');
            for (const auto& number :
                 (currentLanguage() == Language::English ? english : italian).globalMatch(*text)) {
                if (value == exact.values.end() || !isDefined(*value))
                    break;
                printed += text->mid(end, number.capturedStart() - end) + reprinted(number, *value++, isSigned);
                end = number.capturedEnd();
            }
            *text = printed + text->mid(end);
        }
    }

    void restyle(Axis& axis) const
    {
        if (axis.scale == Axis::Percent && unit() == NumberStyle::Shares)
            axis = {axis.title == u"%" ? QString() : QString(axis.title).remove(percentSuffix), Axis::Share,
                    axis.low, axis.high};
        else if (axis.scale == Axis::Share && unit() == NumberStyle::Percentages)
            axis = {axis.title + percentSuffix, Axis::Percent, axis.low, axis.high};
    }

private:
    QString reprinted(const QRegularExpressionMatch& number, double value, bool isSigned) const
    {
        const QString fraction = number.captured(3);
        const double shown =
            QString(number.captured(2).remove(',').remove('.') + '.' + fraction + '0').toDouble();
        // Where both readings give 0, only a share has three decimals.
        const bool wasPercent = m_ofShares && (shown == 0 ? fraction.size() < 3
                                                          : std::abs(shown - 100 * std::abs(value)) <
                                                                std::abs(shown - std::abs(value)));
        const bool isPercent = unit() == NumberStyle::Own ? wasPercent : unit() == NumberStyle::Percentages;
        const int decimals = m_style.decimals >= 0
                                 ? m_style.decimals
                                 : std::max(0, int(fraction.size()) + 2 * (int(wasPercent) - int(isPercent)));
        return (isSigned ? formatSigned : formatNumber)(isPercent ? 100 * value : value, decimals) +
               (isPercent ? number.captured(4) : QString());
    }

    NumberStyle m_style;
    bool m_ofShares;
};

bool showsShares(const Axis& axis)
{
    return axis.scale == Axis::Percent || axis.scale == Axis::Share;
}

void restyleTable(Table& table, const NumberStyle& style)
{
    const auto isShare = [](const Cell& cell) { return !cell.exact.values.empty() && cell.exact.areShares; };
    const Reprinter printer(style, std::ranges::any_of(table.rows, [&](const Table::Row& row) {
                                return std::ranges::any_of(row.cells, isShare);
                            }));
    for (int column = 0; column < sizeOf(table.headings); ++column) {
        bool hasShares = false;
        for (Table::Row& row : table.rows) {
            Cell& cell = row.cells[column];
            hasShares = hasShares || (isShare(cell) && cell.isNumber);
            if (isShare(cell) && printer.unit() == NumberStyle::Percentages)
                cell.value *= 100;
            printer.reprint({&cell.text}, cell.exact);
            const LanguageScope english(Language::English);
            printer.reprint({&cell.inEnglish}, cell.exact);
        }
        if (hasShares && printer.unit() == NumberStyle::Percentages)
            table.headings[column].name += percentSuffix;
    }
}

void restylePlot(MatrixPlot& plot, const NumberStyle& style)
{
    const Reprinter printer(style, true);
    for (MatrixPlot::Panel& panel : plot.panels) {
        for (MatrixPlot::Cell& cell : panel.cells) {
            printer.reprint({&cell.text, &cell.subtext}, cell.exact);
            if (printer.takes(cell.exact) && style.unit == NumberStyle::Shares)
                plot.unit.clear();
        }
    }
}

void restylePlot(DotPlot& plot, const NumberStyle& style)
{
    const Reprinter printer(style, true);
    for (DotPlot::Panel& panel : plot.panels) {
        for (DotPlot::Dot& dot : panel.dots)
            printer.reprint({&dot.label}, {{dot.estimate.value, dot.spread}, showsShares(panel.axis)});
        printer.restyle(panel.axis);
    }
    for (DotPlot::Row& row : plot.rows) {
        for (int note = 0; note < sizeOf(row.exactNotes); ++note)
            printer.reprint({&row.notes[note]}, row.exactNotes[note]);
    }
}

void restylePlot(BarPlot& plot, const NumberStyle& style)
{
    for (BarPlot::Row& row : plot.rows) {
        if (plot.axis.scale == Axis::Linear && row.segments.size() == 1)
            Reprinter(style, false).reprint({&row.value}, {{row.segments[0].to - row.segments[0].from}, false});
    }
    Reprinter(style, true).restyle(plot.axis);
}

void restylePlot(XyPlot& plot, const NumberStyle& style)
{
    for (XyPlot::Panel& panel : plot.panels) {
        for (Axis* axis : {&panel.x, &panel.y})
            Reprinter(style, true).restyle(*axis);
    }
}

void restylePlot(DivergingPlot& plot, const NumberStyle& style)
{
    for (DivergingPlot::Row& row : plot.rows)
        Reprinter(style, true).reprint({&row.text}, row.exact);
}

/// The other plots print no scores.
void restylePlot(auto& /*plot*/, const NumberStyle& /*style*/) {}

} // namespace

Block restyled(Block block, const NumberStyle& style)
{
    if (style.unit == NumberStyle::Own && style.decimals < 0)
        return block;
    const LanguageScope scope(languageOf(block));
    if (auto* table = std::get_if<Table>(&block))
        restyleTable(*table, style);
    else
        std::visit([&](auto& plot) { restylePlot(plot, style); }, std::get<Figure>(block).plot);
    return block;
}

} // namespace ductus
