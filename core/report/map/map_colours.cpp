#include "core/report/map/map_colours.h"

#include "core/base/registry.h"
#include "core/report/blocks/display_names.h"
#include "core/report/blocks/sheet.h"

namespace ductus {
namespace {

void addSeries(Colouring& colouring, const Series& series, Link members)
{
    if (members.documents.empty())
        return;
    colouring.series.push_back(series);
    colouring.members.push_back(std::move(members));
}

} // namespace

Colouring colouringBy(const Corpus& corpus, const Selection& documents, const QString& attribute)
{
    const Column* column = attribute == byClass ? &corpus.classes() : corpus.findColumn(attribute);
    if (column == nullptr)
        throw Error(tr("The corpus has no attribute %1.").arg(inQuotes(attribute)),
                    suggest(attribute, QStringList{byClass, byErrors} + namesOf(corpus.columns)));
    // Six colours and four markers go round together in twelve.
    constexpr int distinctLooks = 12;
    const std::vector<Selection> byValue = column->split(documents);
    std::vector<int> shown = firstOf(
        descendingOrder(sizeOf(byValue), [&](int code) { return byValue[code].size(); }), distinctLooks);
    std::ranges::sort(shown);
    const bool keepsClassLooks = column == &corpus.classes() && sizeOf(byValue) <= distinctLooks;
    // Another attribute's values start further on, so that none has both the colour and the marker of the first
    // classes.
    const int firstLook = column == &corpus.classes() ? 0 : std::min(2, sizeOf(corpus.classes().values));

    const Arrangement names = column == &corpus.classes()        ? displayNames().classes
                              : column->name == attribute::genre ? displayNames().genres
                                                                 : Arrangement();
    Colouring colouring{column->name};
    Selection rest = documents;
    for (int place = 0; place < sizeOf(shown); ++place) {
        const QString& value = column->values[shown[place]];
        const int look = firstLook + place;
        addSeries(colouring,
                  keepsClassLooks ? classSeries(corpus, value)
                                  : Series{names.nameOf(value),
                                           {Ink::Class, look, names.colours.value(value)},
                                           Marker(look % int(Marker::Ring))},
                  {column->name + ": " + value, byValue[shown[place]]});
        rest = without(rest, byValue[shown[place]]);
    }
    const Selection others = where(rest, [&](int document) { return column->has(document); });
    addSeries(colouring, {tr("all others"), {Ink::Soft}, Marker::Ring},
              {column->name + ": " + tr("all others"), others});
    addSeries(colouring, {tr("unlabelled"), {Ink::Strong}, others.empty() ? Marker::Ring : Marker::Diamond},
              {column->name + ": " + tr("unlabelled"), without(rest, others)});
    return colouring;
}

Colouring colouringByErrors(const Corpus& corpus, const Selection& documents, const Runs& runs)
{
    Selection tested;
    Selection wrong;
    for (const RunPtr& run : runs) {
        if (const Result result = evaluate(corpus, run); result.hasGold()) {
            tested = united(tested, intersected(run->documents, documents));
            wrong = united(wrong, intersected(result.errors(), documents));
        }
    }
    if (tested.empty())
        throw Error(tr("No run has scored any of these documents, so there are no errors to show."),
                    tr("Train a system, or choose other documents or another colouring."));
    const QString task = runs.size() == 1 ? runs[0]->task.name : QString();
    const QString system = runs.size() == 1 ? runs[0]->system : QString();
    const QString name = runs.size() == 1 ? tr("wrong") : tr("wrong in some task");
    Colouring colouring{byErrors};
    addSeries(colouring, {tr("right"), {Ink::Soft}}, {tr("right"), without(tested, wrong), system, task});
    addSeries(colouring, {name, {Ink::Error}, Marker::Diamond}, {name, wrong, system, task});
    return colouring;
}

QString documentLabel(const Corpus& corpus, int document)
{
    constexpr int longest = 40;
    const QString label = corpus.classes().valueOf(document);
    const QString& id = corpus.ids[document];
    const QString whole = id.contains(label) ? id : shownClass(label) + " · " + id;
    // Whole words go, since half an address would slip past the mask.
    const qsizetype cut = whole.lastIndexOf(' ', longest);
    return whole.size() > longest && cut > longest / 2 ? whole.left(cut) + "…" : whole;
}

} // namespace ductus
