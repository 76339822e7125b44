#pragma once

#include "core/report/blocks/sheet.h"

// The parts of figures and tables, each under the key that studies store it by. `eachField(value, visit)` calls
// `visit(key, field)` for each. A new member stops the build until it has a key here. Never rename a key.

namespace ductus {

#define DUCTUS_FIELDS(Type, ...)                                                                               \
    template <typename Visit>                                                                                  \
    void eachField(Type& whole, const Visit& visit)                                                            \
    {                                                                                                          \
        static const QStringList keys = QString(#__VA_ARGS__).split(", ");                                     \
        auto& [__VA_ARGS__] = whole;                                                                           \
        visitByKey(keys, visit, __VA_ARGS__);                                                                  \
    }

template <typename Visit, typename... Fields>
void visitByKey(const QStringList& keys, const Visit& visit, Fields&... fields)
{
    int index = 0;
    (visit(keys[index++], fields), ...);
}

DUCTUS_FIELDS(Pattern, text, kind, match_case, match_accents)
DUCTUS_FIELDS(Estimate, value, low, high)
DUCTUS_FIELDS(Ink, role, class_index, colour)
DUCTUS_FIELDS(Exact, values, are_shares)
DUCTUS_FIELDS(Series, name, ink, marker)
DUCTUS_FIELDS(Axis, title, scale, low, high)

DUCTUS_FIELDS(MatrixPlot::Cell, shade, text, subtext, link, is_error, exact)
DUCTUS_FIELDS(MatrixPlot::Panel, grid_row, grid_column, cells, note, note_link, alert, alert_link,
              cell_of_place)
DUCTUS_FIELDS(MatrixPlot, grid_rows, grid_columns, rows, columns, row_title, column_title, ruled_columns,
              panels, names_last, is_dense, unit)

DUCTUS_FIELDS(DotPlot::Row, label, sublabel, notes, strong, notes_link, exact_notes, colour)
DUCTUS_FIELDS(DotPlot::Dot, row, series, estimate, label, link, spread)
DUCTUS_FIELDS(DotPlot::Panel, axis, dots, reference_name, references)
DUCTUS_FIELDS(DotPlot, series, rows, panels, note_titles)

DUCTUS_FIELDS(BarPlot::Segment, from, to, series, link)
DUCTUS_FIELDS(BarPlot::Row, label, segments, value, examples, strong)
DUCTUS_FIELDS(BarPlot, series, rows, axis, is_waterfall)

DUCTUS_FIELDS(XyPlot::Point, x, y, series, area, label, link)
DUCTUS_FIELDS(XyPlot::Curve, series, points)
DUCTUS_FIELDS(XyPlot::Guide, from, to, label)
DUCTUS_FIELDS(XyPlot::Panel, x, y, points, curves, guides)
DUCTUS_FIELDS(XyPlot, series, panels)

DUCTUS_FIELDS(RidgePlot::Row, label, curves, note, strong, below, above)
DUCTUS_FIELDS(RidgePlot, series, rows, axis, threshold, below, above, note_title)

DUCTUS_FIELDS(StripPlot::Mark, value, series, link)
DUCTUS_FIELDS(StripPlot::Row, label, marks)
DUCTUS_FIELDS(StripPlot, series, rows, axis, threshold, threshold_name, is_movable)

DUCTUS_FIELDS(DivergingPlot::Row, label, value, series, text, is_pale, link, ring, ring_link, exact)
DUCTUS_FIELDS(DivergingPlot, series, rows, centre_name, left, right, ring_name, axis)
DUCTUS_FIELDS(JoinedPlot, panels, across)

DUCTUS_FIELDS(ScatterPlot::Cloud, series, label, link, x, y)
DUCTUS_FIELDS(ScatterPlot, series, clouds, x, y)

DUCTUS_FIELDS(TreePlot::Leaf, label, series, link)
DUCTUS_FIELDS(TreePlot::Branch, children, height, label, link)
DUCTUS_FIELDS(TreePlot, series, leaves, branches, axis)

DUCTUS_FIELDS(Figure, id, title, subtitle, footer, plot, language, caution)

DUCTUS_FIELDS(Cell, text, value, is_number, link, is_best, in_english, exact)
DUCTUS_FIELDS(Table::Heading, name, help, is_never_cut, names_classes)
DUCTUS_FIELDS(Table::Row, cells, link)
DUCTUS_FIELDS(Table, id, title, note, headings, rows, language, caution, legend)

DUCTUS_FIELDS(Remark, text)

/// Without `run`, which is in no study, and `language`, which is its block's.
template <typename Visit>
void eachField(Link& link, const Visit& visit)
{
    static const QStringList keys{"caption", "documents", "system",  "task",     "marked",
                                  "focus",   "label",     "measure", "measures", "detail"};
    visitByKey(keys, visit, link.caption, link.documents, link.system, link.task, link.marked, link.focus,
               link.label, link.measure, link.measures, link.detail);
}

template <typename Visit>
void eachField(QPointF& point, const Visit& visit)
{
    static const QStringList keys{"x", "y"};
    visitByKey(keys, visit, point.rx(), point.ry());
}

// The stored names of alternatives and of enumerators, in their order.

inline QStringList storedNamesOf(const Block&)
{
    return {"figure", "table", "remark"};
}

inline QStringList storedNamesOf(const decltype(Figure::plot)&)
{
    static_assert(std::variant_size_v<decltype(Figure::plot)> == 10);
    return {"matrix", "dots", "bars", "xy", "ridges", "strips", "diverging", "scatter", "tree", "joined"};
}

inline QStringList storedNamesOf(Pattern::Kind)
{
    return {"words", "literal", "regex"};
}

inline QStringList storedNamesOf(Ink::Role)
{
    return {"strong", "soft", "accent", "class", "error"};
}

inline QStringList storedNamesOf(Language)
{
    return {"en", "it"};
}

inline QStringList storedNamesOf(Marker)
{
    return {"dot", "diamond", "square", "triangle", "ring"};
}

inline QStringList storedNamesOf(Axis::Scale)
{
    return {"linear", "percent", "count", "log", "share"};
}

template <typename T>
concept StoredVariant = requires(T value) { value.valueless_by_exception(); };

/// Calls `visit` for every `Wanted` in `value`, but for none within a link.
template <typename Wanted, typename T>
void visitAll(T& value, const std::function<void(Wanted&)>& visit)
{
    if constexpr (std::is_same_v<T, Wanted>) {
        visit(value);
    } else if constexpr (std::is_scalar_v<T> || std::is_same_v<T, QString> || std::is_same_v<T, Link>) {
        return;
    } else if constexpr (StoredVariant<T>) {
        std::visit([&](auto& held) { visitAll<Wanted>(held, visit); }, value);
    } else if constexpr (std::ranges::range<T>) {
        for (auto& item : value)
            visitAll<Wanted>(item, visit);
    } else {
        eachField(value, [&](const QString&, auto& field) { visitAll<Wanted>(field, visit); });
    }
}

} // namespace ductus
