#include "core/paper/block_edits.h"

namespace ductus {
namespace {

void addToNote(Block& block, const QString& sentence)
{
    auto* table = std::get_if<Table>(&block);
    QString& note = table != nullptr ? table->note : std::get<Figure>(block).subtitle;
    note = QString(note + ' ' + sentence).trimmed();
}

void editAxes(Figure& figure, const QStringList& keys, const std::vector<AxisEdit>& edits)
{
    const std::vector<Axis*> axes = axesIn(figure);
    for (const AxisEdit& edit : edits) {
        const auto place = keys.indexOf(edit.key);
        if (place < 0 || place >= sizeOf(axes))
            continue;
        Axis& axis = *axes[place];
        axis.title = edit.title.value_or(axis.title);
        const double low = isDefined(edit.low) ? edit.low : axis.low;
        const double high = isDefined(edit.high) ? edit.high : axis.high;
        if (!isDefined(low) || !isDefined(high) || low < high)
            std::tie(axis.low, axis.high) = std::pair(low, high);
    }
}

void renameParts(Block& block, Dimension dimension, const QStringList& keys, const Arrangement& arrangement)
{
    const BlockParts parts = partsIn(block, dimension);
    for (int place = 0; place < std::min(sizeOf(keys), sizeOf(parts.labels)); ++place) {
        if (const QString name = arrangement.names.value(keys[place]);
            !name.isEmpty() && parts.labels[place] != nullptr)
            *parts.labels[place] = name;
        if (!parts.colours.empty())
            *parts.colours[place] = arrangement.colours.value(keys[place], *parts.colours[place]);
    }
}

void arrangeParts(Block& block, const Block& plain, Dimension dimension, const BlockEdits& edits)
{
    const QStringList keys = keysOfParts(plain, dimension);
    const BlockParts parts = partsIn(block, dimension);
    if (!parts.keep || sizeOf(parts.labels) != keys.size())
        return;
    const std::vector<int> order = printedOrder(plain, dimension, edits);
    std::vector<int> kept =
        where(order, [&](int place) { return !edits.of(dimension).hidden.contains(keys[place]); });
    if (kept.empty() && !parts.isOptional)
        kept = order;

    // A mean or a share may rest on what the reader no longer sees.
    if (dimension == Dimension::Rows && kept.size() < order.size()) {
        QStringList names;
        for (const int place : order) {
            if (std::ranges::count(kept, place) == 0)
                names.append(parts.labels[place] != nullptr ? *parts.labels[place] : formatCount(place + 1));
        }
        names.removeDuplicates();
        addToNote(block, tr("Not shown: %1.").arg(listed(names, 4)));
    }
    if (dimension == Dimension::Rows && edits.maxRows > 0 && sizeOf(kept) > edits.maxRows) {
        addToNote(block, tr("These are the first %1 of %2 rows.")
                             .arg(formatCount(edits.maxRows), formatCount(sizeOf(kept))));
        kept.resize(edits.maxRows);
    }
    parts.keep(kept);
}

void hideLegend(Figure& figure)
{
    std::visit(
        [](auto& plot) {
            if constexpr (requires { plot.series; }) {
                for (Series& series : plot.series)
                    series.name.clear();
            }
            if constexpr (requires { plot.ringName; })
                plot.ringName = plot.left.name = plot.right.name = QString();
        },
        figure.plot);
}

} // namespace

std::vector<int> printedOrder(const Block& plain, Dimension dimension, const BlockEdits& edits)
{
    const auto* table = std::get_if<Table>(&plain);
    if (table != nullptr && dimension == Dimension::Rows && edits.of(dimension).order.isEmpty())
        return rowOrder(
            *table, {int(keysOfParts(plain, Dimension::Columns).indexOf(edits.sortedBy)), edits.isDescending});
    return edits.of(dimension).placesOf(keysOfParts(plain, dimension));
}

Block edited(Block shown, const Block& plain, const BlockEdits& edits)
{
    const LanguageScope scope(languageOf(shown));
    shown = restyled(std::move(shown), edits.numbers);
    auto* figure = std::get_if<Figure>(&shown);
    if (figure != nullptr && !edits.axes.empty())
        editAxes(*figure, keysOfAxes(std::get<Figure>(plain)), edits.axes);
    // Rows come first, while a table still has the column that names them.
    for (const Dimension dimension : allDimensions) {
        const bool isCut = dimension == Dimension::Rows && (edits.maxRows > 0 || !edits.sortedBy.isEmpty());
        if (edits.of(dimension) == Arrangement() && !isCut)
            continue;
        renameParts(shown, dimension, keysOfParts(plain, dimension), edits.of(dimension));
        arrangeParts(shown, plain, dimension, edits);
    }
    if (figure != nullptr && edits.hidesLegend)
        hideLegend(*figure);
    return shown;
}

} // namespace ductus
