#include "core/analysis/errors/slices.h"
#include "core/base/wording.h"
#include "core/report/blocks/sheet.h"
#include "core/report/diagnose/diagnosis.h"

namespace ductus {
namespace {

Link sliceLink(const Result& result, const Slice& slice)
{
    Link link = linkTo(result, slice.name.text(), slice.documents);
    link.marked = slice.marked;
    return link;
}

Figure slicesFigure(const Diagnosis& diagnosis, const std::vector<Slice>& slices, int tested)
{
    const Result& result = diagnosis.result();
    DotPlot plot{.series = {{tr("In the slice")}, {tr("Outside it"), {Ink::Soft}, Marker::Ring}},
                 .panels = {{.axis = {tr("Class-balanced error (%)"), Axis::Percent}}},
                 .noteTitles = {"q"}};
    for (const Slice& slice : firstOf(slices, 10)) {
        const int row = sizeOf(plot.rows);
        plot.rows.push_back(
            {slice.name.text(), "n = " + formatCount(sizeOf(slice.documents)), {formatPValue(slice.q)}});
        plot.panels[0].dots.push_back(
            {row, 0, slice.balancedError, formatPercent(slice.balancedError.value), sliceLink(result, slice)});
        plot.panels[0].dots.push_back({row, 1, slice.balancedErrorOutside,
                                       formatPercent(slice.balancedErrorOutside.value),
                                       linkTo(result, tr("not: %1").arg(slice.name.text()),
                                              without(result.run->documents, slice.documents))});
    }
    return {diagnosis.id("slices"), tr("%1: groups with unusual error").arg(taskTitle(result.task())),
            tr("With 95% intervals. q: Benjamini–Hochberg over the %1 slices tested.").arg(formatCount(tested)),
            diagnosis.footer(), plot};
}

Table slicesTable(const Diagnosis& diagnosis, const std::vector<Slice>& slices, const QString& title)
{
    const Result& result = diagnosis.result();
    Table table{
        diagnosis.id("slices"),
        title,
        tr("Raw error follows the label mix when a model favours one class; balanced error does not. It "
           "covers, on both sides, only the classes with five documents inside and outside the slice."),
        {{tr("Slice")},
         {tr("Documents")},
         {tr("Balanced"), tr("The mean of the classes' error rates in the slice")},
         {tr("Outside"), tr("The same outside the slice")},
         {"q", tr("The false discovery rate at which the slice would stand out")},
         {tr("Raw"), tr("Errors out of all documents in the slice")},
         {tr("Label mix")}}};
    const Selection errors = result.errors();
    for (const Slice& slice : slices) {
        Link wrong = sliceLink(result, slice);
        wrong.caption = tr("%1, errors").arg(wrong.caption);
        wrong.documents = intersected(slice.documents, errors);
        table.rows.push_back(
            {{textCell(slice.name.text()), countCell(sizeOf(slice.documents)),
              shareCell(slice.balancedError.value), shareCell(slice.balancedErrorOutside.value),
              pValueCell(slice.q), shareCell(ratio(sizeOf(wrong.documents), sizeOf(slice.documents)), wrong),
              textCell(labelMix(diagnosis.corpus(), slice.documents))},
             sliceLink(result, slice)});
    }
    return table;
}

} // namespace

Sheet slicesSheet(const Diagnosis& diagnosis, const Job& job)
{
    if (!diagnosis.result().hasGold())
        return {tr("There is no gold, so there are no errors to search.")};
    const std::vector<Slice>& all = diagnosis.slices(job);
    if (all.empty())
        return {tr("Nothing stands out: the test set is too small to compare any group with the rest, class by "
                   "class.")};
    std::vector<Slice> unusual = all;
    std::erase_if(unusual, std::not_fn(&Slice::standsOut));
    if (unusual.empty()) {
        return {tr("Nothing stands out. None of the %1 slices tested has a class-balanced error that differs "
                   "from the rest by more than chance.")
                    .arg(formatCount(sizeOf(all))),
                {slicesTable(diagnosis, firstOf(all, 12), tr("The nearest candidates, all within chance"))}};
    }
    return {tr("Of %1 slices tested, %2 out. The clearest is “%3”, with a class-balanced error of %4 against "
               "%5 for the rest.")
                .arg(formatCount(sizeOf(all)), counted(sizeOf(unusual), "%n stands", "%n stand"),
                     QString(unusual[0].name.text()).replace("“", "‘").replace("”", "’"),
                     percentPhrase(unusual[0].balancedError.value),
                     percentPhrase(unusual[0].balancedErrorOutside.value)),
            {slicesFigure(diagnosis, unusual, sizeOf(all)),
             slicesTable(diagnosis, unusual, tr("Slices that stand out"))}};
}

} // namespace ductus
