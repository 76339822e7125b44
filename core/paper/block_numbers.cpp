#include "core/paper/block_numbers.h"

#include "core/metrics/estimate.h"
#include "core/paper/block_parts.h"

namespace ductus {
namespace {

class NumberList {
public:
    void add(QStringList where, Cell cell)
    {
        where.removeAll(QString());
        m_keys.append(where.join(keySeparator));
        m_cells.push_back(std::move(cell));
    }

    void addText(const QStringList& where, const QString& text, const Link& link, const Exact& exact = {})
    {
        if (std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); }))
            add(where, {.text = text, .isNumber = true, .link = link, .exact = exact});
    }

    void addEstimate(const QStringList& where, const Estimate& estimate, const Axis& axis, const Link& link)
    {
        const bool isShare = axis.scale == Axis::Percent || axis.scale == Axis::Share;
        const int decimals = axis.scale == Axis::Linear || axis.scale == Axis::Share ? 3 : 0;
        const auto format = [&](double value) {
            return axis.scale == Axis::Percent ? formatPercent(value) : formatNumber(value, decimals);
        };
        add(where, withNumbers({.isNumber = true, .link = link, .exact = {{estimate.value}, isShare}},
                               [&] { return format(estimate.value); }));
        if (isDefined(estimate.low))
            add(where + QStringList{tr("interval")},
                withNumbers({.link = link, .exact = {{estimate.low, estimate.high}, isShare}},
                            [&] { return formatInterval(format(estimate.low), format(estimate.high)); }));
    }

    std::vector<BlockNumber> take()
    {
        std::vector<BlockNumber> numbers;
        for (const QString& key : madeUnique(m_keys))
            numbers.push_back({key, std::move(m_cells[numbers.size()])});
        return numbers;
    }

private:
    QStringList m_keys;
    std::vector<Cell> m_cells;
};

Cell linkedCell(const Table::Row& row, int column)
{
    Cell cell = row.cells[column];
    if (!cell.link.isSet())
        cell.link = row.link;
    return cell;
}

void listNumbers(NumberList& list, const Table& table)
{
    // The best of a column is a number of its own, whichever row has it.
    for (int column = 0; column < sizeOf(table.headings); ++column) {
        const auto best =
            std::ranges::find_if(table.rows, [&](const Table::Row& row) { return row.cells[column].isBest; });
        if (best != table.rows.end())
            list.add({tr("Best"), table.headings[column].name}, linkedCell(*best, column));
    }
    const QStringList rows = keysOfParts(table, Dimension::Rows);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < sizeOf(table.headings); ++column) {
            Cell cell = linkedCell(table.rows[row], column);
            if (cell.isNumber || !cell.exact.values.empty() || cell.text.startsWith('['))
                list.add({rows[row], table.headings[column].name}, std::move(cell));
        }
    }
}

void listNumbers(NumberList& list, const MatrixPlot& plot)
{
    const int columns = sizeOf(plot.columns);
    for (const MatrixPlot::Panel& panel : plot.panels) {
        const QStringList place{plot.gridRows.value(panel.gridRow), plot.gridColumns.value(panel.gridColumn)};
        for (int index = 0; index < panel.placeCount(); ++index) {
            const MatrixPlot::Cell& cell = panel.cellAt(index);
            if (columns > 12 && !plot.isDense && cell.link.documents.empty())
                continue;
            const QStringList where =
                place + QStringList{plot.rows[index / columns] + " → " + plot.columns[index % columns]};
            list.addText(where, cell.text, cell.link, cell.exact);
            list.addText(where + QStringList{tr("below")}, cell.subtext, cell.link);
        }
    }
}

void listNumbers(NumberList& list, const DotPlot& plot)
{
    for (const DotPlot::Panel& panel : plot.panels) {
        for (const DotPlot::Dot& dot : panel.dots)
            list.addEstimate({plot.rows[dot.row].label, plot.series[dot.series].name, panel.axis.title},
                             dot.estimate, panel.axis, dot.link);
    }
    for (const DotPlot::Row& row : plot.rows) {
        for (int note = 0; note < row.notes.size(); ++note)
            list.addText({row.label, plot.noteTitles.value(note)}, row.notes[note], row.notesLink,
                         note < sizeOf(row.exactNotes) ? row.exactNotes[note] : Exact());
    }
}

void listNumbers(NumberList& list, const BarPlot& plot)
{
    for (const BarPlot::Row& row : plot.rows) {
        for (const BarPlot::Segment& bar : row.segments)
            list.addEstimate({row.label, row.segments.size() > 1 ? plot.series[bar.series].name : QString()},
                             {bar.to - bar.from}, plot.axis, bar.link);
    }
}

void listNumbers(NumberList& list, const XyPlot& plot)
{
    for (const XyPlot::Panel& panel : plot.panels) {
        for (const XyPlot::Point& point : panel.points) {
            const QString name = point.label.isEmpty() ? point.link.caption : point.label;
            list.addEstimate({name, panel.x.title}, {point.x}, panel.x, point.link);
            list.addEstimate({name, panel.y.title}, point.y, panel.y, point.link);
        }
    }
}

void listNumbers(NumberList& list, const RidgePlot& plot)
{
    for (const RidgePlot::Row& row : plot.rows) {
        list.addText({row.label, plot.noteTitle}, row.note, {});
        list.add({row.label, plot.below}, documentsCell(row.below));
        list.add({row.label, plot.above}, documentsCell(row.above));
    }
}

void listNumbers(NumberList& list, const StripPlot& plot)
{
    for (const StripPlot::Row& row : plot.rows) {
        for (const StripPlot::Mark& mark : row.marks)
            list.addEstimate({mark.link.caption}, {mark.value}, plot.axis, mark.link);
    }
}

void listNumbers(NumberList& list, const DivergingPlot& plot)
{
    for (const DivergingPlot::Row& row : plot.rows) {
        list.addText({row.label}, row.text, row.link, row.exact);
        if (isDefined(row.ring))
            list.addEstimate({row.label, plot.ringName}, {row.ring}, plot.axis, row.ringLink);
    }
}

void listNumbers(NumberList& list, const ScatterPlot& plot)
{
    for (const Axis* axis : {&plot.x, &plot.y})
        list.addText({axis->title.section(" (", 0, 0)}, axis->title.section(" (", 1).section(' ', 0, 0), {});
    for (const ScatterPlot::Cloud& cloud : plot.clouds) {
        list.addEstimate({cloud.link.caption, "x"}, {meanOfDefined(cloud.x)}, plot.x, cloud.link);
        list.addEstimate({cloud.link.caption, "y"}, {meanOfDefined(cloud.y)}, plot.y, cloud.link);
    }
}

void listNumbers(NumberList& list, const TreePlot& plot)
{
    for (int branch = 0; branch < sizeOf(plot.branches); ++branch)
        list.addEstimate({tr("One branch"), formatCount(branch + 1)}, {plot.branches[branch].height}, plot.axis,
                         plot.branches[branch].link);
}

/// Its panels are pins, with numbers of their own.
void listNumbers(NumberList& /*list*/, const JoinedPlot& /*plot*/) {}

} // namespace

std::vector<BlockNumber> numbersIn(const Block& block)
{
    const LanguageScope scope(languageOf(block));
    NumberList list;
    if (const auto* table = std::get_if<Table>(&block))
        listNumbers(list, *table);
    else
        std::visit([&](const auto& plot) { listNumbers(list, plot); }, std::get<Figure>(block).plot);
    return list.take();
}

QString NumberChange::description() const
{
    const QString change = before.isEmpty()  ? tr("%1, new").arg(after)
                           : after.isEmpty() ? tr("%1, now gone").arg(before)
                                             : before + " → " + after;
    return key.isEmpty() ? change : key + ": " + change;
}

std::vector<NumberChange> changesBetween(const Block& before, const Block& after)
{
    QMap<QString, QString> unmatched;
    for (const BlockNumber& number : numbersIn(before))
        unmatched.insert(number.key, number.cell.text);

    std::vector<NumberChange> changes;
    std::vector<NumberChange> added;
    QStringList addedTexts;
    for (const BlockNumber& number : numbersIn(after)) {
        if (!unmatched.contains(number.key)) {
            added.push_back({number.key, {}, number.cell.text});
            addedTexts.append(number.cell.text);
        } else if (const QString old = unmatched.take(number.key); old != number.cell.text) {
            changes.push_back({number.key, old, number.cell.text});
        }
    }
    // The same numbers under other labels are no change.
    QStringList goneTexts = unmatched.values();
    goneTexts.sort();
    addedTexts.sort();
    if (goneTexts == addedTexts)
        return changes;
    for (const auto& [key, text] : unmatched.asKeyValueRange())
        added.push_back({key, text, {}});
    changes.insert(changes.begin(), added.begin(), added.end());
    return changes;
}

} // namespace ductus
