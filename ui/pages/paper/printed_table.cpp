#include "ui/pages/paper/printed_table.h"

#include "core/paper/latex_table.h"

namespace ductus {
namespace {

constexpr double tableMargin = 3;

double partWidth(const TableLayout& layout, const std::vector<int>& part)
{
    double width = -layout.gap;
    for (const int column : part)
        width += layout.columns[column].width + layout.gap;
    return width;
}

/// Draws a row, or the headings if `row` is null, and returns where the next one starts.
double drawPrintedRow(Canvas& canvas, const Table& table, const Table::Row* row, const TableLayout& layout,
                      const std::vector<int>& part, double top)
{
    double left = tableMargin;
    double bottom = top;
    for (const int column : part) {
        const auto [width, wraps] = layout.columns[column];
        const bool isNumber = isNumberColumn(table, column);
        const TextStyle style{.size = layout.typeSize,
                              .bold = row != nullptr && row->cells[column].isBest,
                              .wrapAt = wraps || row == nullptr ? width + layout.gap / 2 : 0};
        const QRectF box =
            canvas.text(row != nullptr ? row->cells[column].portableText() : table.headings[column].name,
                        {isNumber ? left + width : left, top},
                        Qt::AlignTop | (isNumber ? Qt::AlignRight : Qt::AlignLeft), style);
        bottom = std::max({bottom, box.bottom(), top + 1.2 * layout.typeSize});
        if (row != nullptr) {
            const Link& own = row->cells[column].link;
            if (const Link& link = own.caption.isEmpty() ? row->link : own; !link.caption.isEmpty())
                canvas.hotspot({left, top, width + layout.gap, bottom - top}, link);
        }
        left += width + layout.gap;
    }
    return bottom;
}

} // namespace

std::unique_ptr<Canvas> drawTableForPrint(const Exhibit& exhibit, const PaperStyle& style)
{
    const auto& table = std::get<Table>(exhibit.block);
    const TableLayout layout = tableLayout(exhibit, style);
    constexpr double narrowestNote = 170;
    double width = narrowestNote;
    for (const std::vector<int>& part : layout.parts)
        width = std::max(width, partWidth(layout, part));
    auto canvas = std::make_unique<Canvas>(
        CanvasSettings{.width = width + 2 * tableMargin, .forExport = true, .serif = style.serif});

    double top = tableMargin;
    for (const std::vector<int>& part : layout.parts) {
        const auto rule = [&](double thickness) {
            canvas->line({tableMargin, top + 2}, {tableMargin + partWidth(layout, part), top + 2},
                         canvas->theme().ink, thickness);
            top += 5;
        };
        rule(0.8);
        top = drawPrintedRow(*canvas, table, nullptr, layout, part, top);
        rule(0.5);
        for (const Table::Row& row : table.rows)
            top = drawPrintedRow(*canvas, table, &row, layout, part, top);
        rule(0.8);
        top += 3;
    }
    const QRectF note = canvas->text(printedNote(table), {tableMargin, top}, Qt::AlignTop | Qt::AlignLeft,
                                     {.size = 7.5, .wrapAt = width});
    canvas->setHeight(std::max(top, note.bottom()) + tableMargin);
    return canvas;
}

} // namespace ductus
