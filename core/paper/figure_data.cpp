#include "core/paper/figure_data.h"

#include "core/report/blocks/table_writers.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// Scripts read these headings, so they are not translated.
Table dataTable(const QStringList& headings)
{
    Table table;
    for (const QString& name : headings)
        table.headings.push_back({name});
    return table;
}

Cell datum(double value)
{
    return {{}, value, true};
}

/// Printed numbers, shares and intervals with English punctuation. Text with words stays as it is.
QString englishPunctuation(QString text)
{
    static const QRegularExpression onlyNumbers(R"(\A[\P{L}]*\z)");
    if (currentLanguage() == Language::English || !onlyNumbers.match(text).hasMatch())
        return text;
    for (QChar& sign : text)
        sign = sign == u',' ? QChar('.') : sign == u'.' || sign == u';' ? QChar(',') : sign;
    return text;
}

/// A printed number as a number again, so that a spreadsheet can reckon with it.
Cell shownDatum(const QString& printed)
{
    const QString text = englishPunctuation(printed);
    bool isNumber = false;
    const double value = QLocale(QLocale::English).toDouble(QString(text).replace(u'−', u'-'), &isNumber);
    return isNumber ? datum(value) : textCell(text == u"–" ? QString() : text);
}

Cell documentsBehind(const Link& link)
{
    return datum(link.isSet() ? sizeOf(link.documents) : undefined);
}

Table matrixDataTable()
{
    return dataTable({"panel_row", "panel_column", "row", "column", "value", "detail", "documents"});
}

Table::Row matrixDataRow(const MatrixPlot& plot, const MatrixPlot::Panel& panel, int place)
{
    const int columns = sizeOf(plot.columns);
    const MatrixPlot::Cell& cell = panel.cellAt(place);
    return {{textCell(plot.gridRows.value(panel.gridRow)), textCell(plot.gridColumns.value(panel.gridColumn)),
             textCell(plot.rows[place / columns]), textCell(plot.columns[place % columns]),
             shownDatum(cell.text), shownDatum(cell.subtext), documentsBehind(cell.link)}};
}

Table plotData(const MatrixPlot& plot)
{
    Table table = matrixDataTable();
    for (const MatrixPlot::Panel& panel : plot.panels) {
        for (int place = 0; place < panel.placeCount(); ++place)
            table.rows.push_back(matrixDataRow(plot, panel, place));
    }
    return table;
}

Table plotData(const DotPlot& plot)
{
    Table table = dataTable(QStringList{"measure", "row", "series", "value", "low", "high", "reference"} +
                            plot.noteTitles);
    for (const DotPlot::Panel& panel : plot.panels) {
        for (const DotPlot::Dot& dot : panel.dots) {
            const DotPlot::Row& row = plot.rows[dot.row];
            std::vector<Cell> cells{textCell(QString(panel.axis.title).remove(" (%)")),
                                    textCell(row.label),
                                    textCell(plot.series[dot.series].name),
                                    datum(dot.estimate.value),
                                    datum(dot.estimate.low),
                                    datum(dot.estimate.high),
                                    datum(panel.references.empty() ? undefined : panel.references[dot.row])};
            for (int note = 0; note < plot.noteTitles.size(); ++note)
                cells.push_back(shownDatum(row.notes.value(note)));
            table.rows.push_back({cells});
        }
    }
    return table;
}

Table plotData(const BarPlot& plot)
{
    Table table = dataTable({"row", "series", "value", "from", "to", "examples"});
    for (const BarPlot::Row& row : plot.rows) {
        for (const BarPlot::Segment& bar : row.segments)
            table.rows.push_back(
                {{textCell(row.label), textCell(plot.series[bar.series].name), datum(bar.to - bar.from),
                  datum(bar.from), datum(bar.to), textCell(row.examples)}});
    }
    return table;
}

Table plotData(const XyPlot& plot)
{
    Table table = dataTable({"x_axis", "y_axis", "series", "label", "x", "y", "low", "high", "documents"});
    for (const XyPlot::Panel& panel : plot.panels) {
        const auto add = [&](const XyPlot::Point& point) {
            table.rows.push_back(
                {{textCell(panel.x.title), textCell(panel.y.title), textCell(plot.series[point.series].name),
                  textCell(point.label), datum(point.x), datum(point.y.value), datum(point.y.low),
                  datum(point.y.high), documentsBehind(point.link)}});
        };
        std::ranges::for_each(panel.points, add);
        for (const XyPlot::Curve& curve : panel.curves) {
            for (const QPointF& point : curve.points)
                add({point.x(), {point.y()}, curve.series});
        }
    }
    return table;
}

Table plotData(const RidgePlot& plot)
{
    Table table = dataTable({"row", "series", "x", "density", "threshold"});
    for (const RidgePlot::Row& row : plot.rows) {
        for (int series = 0; series < sizeOf(row.curves); ++series) {
            for (const QPointF& point : row.curves[series])
                table.rows.push_back({{textCell(row.label), textCell(plot.series[series].name),
                                       datum(point.x()), datum(point.y()), datum(plot.threshold)}});
        }
    }
    return table;
}

Table plotData(const StripPlot& plot)
{
    Table table = dataTable({"row", "series", "value", "threshold"});
    for (const StripPlot::Row& row : plot.rows) {
        for (const StripPlot::Mark& mark : row.marks)
            table.rows.push_back({{textCell(row.label), textCell(plot.series[mark.series].name),
                                   datum(mark.value), datum(plot.threshold)}});
    }
    return table;
}

Table plotData(const DivergingPlot& plot)
{
    Table table = dataTable({"row", "series", "value", "label", "pale", "ring"});
    for (const DivergingPlot::Row& row : plot.rows)
        table.rows.push_back({{textCell(row.label), textCell(plot.series[row.series].name), datum(row.value),
                               textCell(row.text), datum(int(row.isPale)), datum(row.ring)}});
    return table;
}

/// The rows of all panels, under the headings of all.
Table plotData(const JoinedPlot& plot)
{
    QStringList headings{"panel"};
    std::vector<Table> parts;
    for (const Figure& panel : plot.panels) {
        for (const Table::Heading& heading : parts.emplace_back(dataOf(panel)).headings)
            headings.append(heading.name);
    }
    headings.removeDuplicates();
    Table table = dataTable(headings);
    for (int panel = 0; panel < sizeOf(parts); ++panel) {
        for (Table::Row& row : parts[panel].rows) {
            std::vector<Cell> cells(headings.size());
            cells[0] = textCell(plot.panels[panel].title.section(' ', 0, 0));
            for (int column = 0; column < sizeOf(row.cells); ++column)
                cells[headings.indexOf(parts[panel].headings[column].name)] = std::move(row.cells[column]);
            table.rows.push_back({std::move(cells)});
        }
    }
    return table;
}

Table plotData(const ScatterPlot& plot)
{
    Table table = dataTable({"series", "label", "x", "y"});
    for (const ScatterPlot::Cloud& cloud : plot.clouds) {
        for (int point = 0; point < sizeOf(cloud.x); ++point)
            table.rows.push_back({{textCell(plot.series[cloud.series].name), textCell(cloud.label),
                                   datum(cloud.x[point]), datum(cloud.y[point])}});
    }
    return table;
}

Table plotData(const TreePlot& plot)
{
    Table table = dataTable({"node", "parent", "series", "label", "height"});
    const auto add = [&](const QString& series, const QString& label, double height) {
        table.rows.push_back(
            {{datum(sizeOf(table.rows)), datum(undefined), textCell(series), textCell(label), datum(height)}});
    };
    for (const TreePlot::Leaf& leaf : plot.leaves)
        add(plot.series[leaf.series].name, leaf.label, 0);
    for (const TreePlot::Branch& branch : plot.branches) {
        for (const int child : branch.children)
            table.rows[child].cells[1] = datum(sizeOf(table.rows));
        add({}, branch.label, branch.height);
    }
    return table;
}

} // namespace

Table dataOf(const Figure& figure)
{
    const LanguageScope scope(figure.language);
    return std::visit([](const auto& plot) { return plotData(plot); }, figure.plot);
}

QByteArray dataFileOf(const Figure& figure, const Job& job)
{
    const auto* matrix = std::get_if<MatrixPlot>(&figure.plot);
    if (matrix == nullptr)
        return delimitedText(dataOf(figure)).toUtf8();
    // As a table, a matrix of many classes would take a hundred times the memory of its file.
    const LanguageScope scope(figure.language);
    QByteArray bytes = delimitedText(matrixDataTable()).toUtf8();
    for (const MatrixPlot::Panel& panel : matrix->panels) {
        for (int place = 0; place < panel.placeCount(); ++place) {
            job.throwIfCancelled();
            bytes += delimitedLine(matrixDataRow(*matrix, panel, place)).toUtf8();
        }
    }
    return bytes;
}

} // namespace ductus
