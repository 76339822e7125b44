#include "core/paper/block_parts.h"

namespace ductus {
namespace {

using Places = std::vector<int>;

template <typename List>
void keepOnly(List& items, const Places& places)
{
    List kept;
    for (const int place : places) {
        if (place < sizeOf(items))
            kept.push_back(std::move(items[place]));
    }
    items = std::move(kept);
}

template <typename List, typename Label>
std::vector<QString*> pointersTo(List& items, const Label& label)
{
    std::vector<QString*> pointers;
    for (auto& item : items)
        pointers.push_back(&std::invoke(label, item));
    return pointers;
}

/// For items that name a part by its place: drops those whose part is gone, and gives the others its new place.
template <typename Item>
void followPlaces(std::vector<Item>& items, int Item::*part, const Places& places)
{
    for (Item& item : items)
        item.*part = int(std::ranges::find(places, item.*part) - places.begin());
    std::erase_if(items, [&](const Item& item) { return item.*part == sizeOf(places); });
}

template <typename Row>
BlockParts labelledRows(std::vector<Row>& rows)
{
    return {pointersTo(rows, &Row::label), {}, [&rows](const Places& places) { keepOnly(rows, places); }};
}

/// Unnamed series are no parts, and stay. `follow` gets the places among all series.
BlockParts namedSeries(std::vector<Series>& series, const std::function<void(const Places&)>& follow)
{
    const Places named = where(indices(sizeOf(series)), [&](int each) { return !series[each].name.isEmpty(); });
    BlockParts parts;
    for (const int place : named) {
        parts.labels.push_back(&series[place].name);
        parts.colours.push_back(&series[place].ink.colour);
    }
    parts.keep = [&series, named, follow](Places places) {
        for (int& place : places)
            place = named[place];
        std::ranges::copy(without(indices(sizeOf(series)), named), std::back_inserter(places));
        keepOnly(series, places);
        follow(places);
    };
    return parts;
}

/// A column that a plot may do without.
BlockParts optionalPart(QString& title, const std::function<void()>& drop)
{
    if (title.isEmpty())
        return {};
    return {{&title},
            {},
            [&title, drop](const Places& places) {
                if (places.empty()) {
                    title.clear();
                    drop();
                }
            },
            true};
}

Places nameColumnsOf(const Table& table)
{
    return where(indices(sizeOf(table.headings)), [&](int column) {
        return std::ranges::none_of(table.rows, [&](const Table::Row& row) {
            return row.cells[column].isNumber || !row.cells[column].exact.values.empty();
        });
    });
}

BlockParts partsOfTable(Table& table, Dimension dimension)
{
    if (dimension == Dimension::Columns)
        return {pointersTo(table.headings, &Table::Heading::name), {}, [&table](const Places& places) {
                    keepOnly(table.headings, places);
                    for (Table::Row& row : table.rows)
                        keepOnly(row.cells, places);
                }};
    if (dimension != Dimension::Rows)
        return {};
    BlockParts parts{.keep = [&table](const Places& places) { keepOnly(table.rows, places); }};
    const Places names = nameColumnsOf(table);
    for (Table::Row& row : table.rows)
        parts.labels.push_back(names.empty() ? nullptr : &row.cells[names[0]].text);
    return parts;
}

/// The fewest leading names that tell the rows apart: later ones may be results, which change.
QStringList keysOfTableRows(const Table& table)
{
    QStringList keys(sizeOf(table.rows));
    const Places names = nameColumnsOf(table);
    for (const int column : names) {
        for (int row = 0; row < keys.size(); ++row)
            keys[row] += (column == names[0] ? "" : " · ") + table.rows[row].cells[column].text;
        if (QStringList(keys).removeDuplicates() == 0)
            break;
    }
    return madeUnique(keys);
}

void keepPlaces(MatrixPlot::Panel& panel, const Places& places)
{
    if (panel.cellOfPlace.empty()) {
        keepOnly(panel.cells, places);
        return;
    }
    keepOnly(panel.cellOfPlace, places);
    Places used;
    std::vector<int> newIndex(panel.cells.size(), -1);
    for (int& cell : panel.cellOfPlace) {
        if (newIndex[cell] < 0) {
            newIndex[cell] = sizeOf(used);
            used.push_back(cell);
        }
        cell = newIndex[cell];
    }
    keepOnly(panel.cells, used);
}

void keepCells(MatrixPlot& plot, const Places& rows, const Places& columns)
{
    Places cells;
    for (const int row : rows) {
        for (const int column : columns)
            cells.push_back(row * sizeOf(plot.columns) + column);
    }
    for (MatrixPlot::Panel& panel : plot.panels)
        keepPlaces(panel, cells);
    plot.namesLast =
        plot.namesLast && rows.back() == plot.rows.size() - 1 && columns.back() == plot.columns.size() - 1;
    if (firstOf(columns, plot.ruledColumns) != indices(plot.ruledColumns))
        plot.ruledColumns = 0;
    keepOnly(plot.rows, rows);
    keepOnly(plot.columns, columns);
}

BlockParts partsOfPlot(MatrixPlot& plot, Dimension dimension)
{
    const auto grid = [&plot](QStringList& titles, int MatrixPlot::Panel::*place) -> BlockParts {
        if (titles == QStringList{QString()})
            return {};
        return {pointersTo(titles, std::identity()), {}, [&plot, &titles, place](const Places& places) {
                    keepOnly(titles, places);
                    followPlaces(plot.panels, place, places);
                }};
    };
    switch (dimension) {
    case Dimension::Rows:
        return {pointersTo(plot.rows, std::identity()), {}, [&plot](const Places& places) {
                    keepCells(plot, places, indices(sizeOf(plot.columns)));
                }};
    case Dimension::Columns:
        return {pointersTo(plot.columns, std::identity()), {}, [&plot](const Places& places) {
                    keepCells(plot, indices(sizeOf(plot.rows)), places);
                }};
    case Dimension::Panels:
        return grid(plot.gridColumns, &MatrixPlot::Panel::gridColumn);
    case Dimension::PanelRows:
        return grid(plot.gridRows, &MatrixPlot::Panel::gridRow);
    default:
        return {};
    }
}

BlockParts partsOfPlot(DotPlot& plot, Dimension dimension)
{
    switch (dimension) {
    case Dimension::Rows:
        return {pointersTo(plot.rows, &DotPlot::Row::label), pointersTo(plot.rows, &DotPlot::Row::colour),
                [&plot](const Places& places) {
                    keepOnly(plot.rows, places);
                    for (DotPlot::Panel& panel : plot.panels) {
                        keepOnly(panel.references, places);
                        followPlaces(panel.dots, &DotPlot::Dot::row, places);
                    }
                }};
    case Dimension::Columns:
        return {pointersTo(plot.noteTitles, std::identity()),
                {},
                [&plot](const Places& places) {
                    keepOnly(plot.noteTitles, places);
                    for (DotPlot::Row& row : plot.rows) {
                        row.exactNotes.resize(row.notes.size());
                        keepOnly(row.exactNotes, places);
                        keepOnly(row.notes, places);
                    }
                },
                true};
    case Dimension::Panels:
        if (plot.panels.size() < 2)
            return {};
        return {pointersTo(plot.panels, [](DotPlot::Panel& panel) -> QString& { return panel.axis.title; }),
                {},
                [&plot](const Places& places) { keepOnly(plot.panels, places); }};
    case Dimension::Series:
        return namedSeries(plot.series, [&plot](const Places& places) {
            for (DotPlot::Panel& panel : plot.panels)
                followPlaces(panel.dots, &DotPlot::Dot::series, places);
        });
    default:
        return {};
    }
}

void startAt(BarPlot::Segment& segment, double& start)
{
    segment.to += start - segment.from;
    segment.from = std::exchange(start, segment.to);
}

/// The steps that are left out come last, so the total, which keeps its place, shows what is missing.
void keepSteps(BarPlot& plot, Places places)
{
    const int total = sizeOf(plot.rows) - 1;
    const bool hasTotal = std::erase(places, total) > 0;
    double sum = 0;
    for (const int place : places)
        startAt(plot.rows[place].segments[0], sum);
    if (hasTotal)
        places.push_back(total);
    keepOnly(plot.rows, places);
}

BlockParts partsOfPlot(BarPlot& plot, Dimension dimension)
{
    if (dimension == Dimension::Series)
        return namedSeries(plot.series, [&plot](const Places& places) {
            for (BarPlot::Row& row : plot.rows) {
                followPlaces(row.segments, &BarPlot::Segment::series, places);
                std::ranges::stable_sort(row.segments, {}, &BarPlot::Segment::series);
                for (double start = 0; BarPlot::Segment & segment :
                                       plot.isWaterfall ? std::span<BarPlot::Segment>() : row.segments)
                    startAt(segment, start);
            }
            std::erase_if(plot.rows, [](const BarPlot::Row& row) { return row.segments.empty(); });
        });
    BlockParts rows = dimension == Dimension::Rows ? labelledRows(plot.rows) : BlockParts();
    if (plot.isWaterfall)
        rows.keep = [&plot](const Places& places) { keepSteps(plot, places); };
    return rows;
}

BlockParts partsOfPlot(XyPlot& plot, Dimension dimension)
{
    if (dimension == Dimension::Panels && plot.panels.size() > 1)
        return {pointersTo(plot.panels, [](XyPlot::Panel& panel) -> QString& { return panel.y.title; }),
                {},
                [&plot](const Places& places) { keepOnly(plot.panels, places); }};
    if (dimension != Dimension::Series)
        return {};
    return namedSeries(plot.series, [&plot](const Places& places) {
        for (XyPlot::Panel& panel : plot.panels) {
            followPlaces(panel.points, &XyPlot::Point::series, places);
            followPlaces(panel.curves, &XyPlot::Curve::series, places);
        }
    });
}

BlockParts partsOfPlot(RidgePlot& plot, Dimension dimension)
{
    if (dimension == Dimension::Columns)
        return optionalPart(plot.noteTitle, [&plot] {
            for (RidgePlot::Row& row : plot.rows)
                row.note.clear();
        });
    if (dimension == Dimension::Series)
        return namedSeries(plot.series, [&plot](const Places& places) {
            for (RidgePlot::Row& row : plot.rows)
                keepOnly(row.curves, places);
        });
    return dimension == Dimension::Rows ? labelledRows(plot.rows) : BlockParts();
}

BlockParts partsOfPlot(StripPlot& plot, Dimension dimension)
{
    if (dimension == Dimension::Series)
        return namedSeries(plot.series, [&plot](const Places& places) {
            for (StripPlot::Row& row : plot.rows)
                followPlaces(row.marks, &StripPlot::Mark::series, places);
        });
    return dimension == Dimension::Rows ? labelledRows(plot.rows) : BlockParts();
}

BlockParts partsOfPlot(DivergingPlot& plot, Dimension dimension)
{
    if (dimension == Dimension::Series)
        return optionalPart(plot.ringName, [&plot] {
            for (DivergingPlot::Row& row : plot.rows)
                row.ring = undefined;
        });
    return dimension == Dimension::Rows ? labelledRows(plot.rows) : BlockParts();
}

BlockParts partsOfPlot(ScatterPlot& plot, Dimension dimension)
{
    if (dimension != Dimension::Series)
        return {};
    return namedSeries(plot.series, [&plot](const Places& places) {
        followPlaces(plot.clouds, &ScatterPlot::Cloud::series, places);
        for (ScatterPlot::Cloud& cloud : plot.clouds)
            cloud.label = cloud.x.size() > 1 ? plot.series[cloud.series].name : cloud.label;
    });
}

/// Leaves can be renamed, but the tree decides which there are and in what order.
BlockParts partsOfPlot(TreePlot& plot, Dimension dimension)
{
    BlockParts leaves = dimension == Dimension::Rows ? labelledRows(plot.leaves) : BlockParts();
    leaves.keep = nullptr;
    return leaves;
}

/// Each panel is edited as a pin of its own.
BlockParts partsOfPlot(JoinedPlot& /*plot*/, Dimension /*dimension*/)
{
    return {};
}

} // namespace

BlockParts partsIn(Block& block, Dimension dimension)
{
    if (auto* table = std::get_if<Table>(&block))
        return partsOfTable(*table, dimension);
    return std::visit([&](auto& plot) { return partsOfPlot(plot, dimension); }, std::get<Figure>(block).plot);
}

QStringList madeUnique(QStringList names)
{
    QHash<QString, int> uses;
    for (QString& name : names) {
        if (const int use = ++uses[name]; use > 1)
            name += QString(" (%1)").arg(use);
    }
    return names;
}

QStringList keysOfParts(Block block, Dimension dimension)
{
    if (const auto* table = std::get_if<Table>(&block); table != nullptr && dimension == Dimension::Rows)
        return keysOfTableRows(*table);
    QStringList keys;
    for (const QString* label : partsIn(block, dimension).labels)
        keys.append(*label);
    return madeUnique(keys);
}

std::vector<Axis*> axesIn(Figure& figure)
{
    std::vector<Axis*> axes;
    const auto add = [&](auto& holder) {
        if constexpr (requires { holder.axis; })
            axes.push_back(&holder.axis);
        else if constexpr (requires { holder.x.scale; })
            axes.insert(axes.end(), {&holder.x, &holder.y});
    };
    std::visit(
        [&](auto& plot) {
            add(plot);
            if constexpr (requires { plot.panels; })
                std::ranges::for_each(plot.panels, add);
        },
        figure.plot);
    return axes;
}

QStringList keysOfAxes(Figure figure)
{
    QStringList keys;
    for (const Axis* axis : axesIn(figure))
        keys.append(axis->title);
    return madeUnique(keys);
}

} // namespace ductus
