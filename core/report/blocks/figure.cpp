#include "core/report/blocks/figure.h"

#include "core/report/blocks/display_names.h"

namespace ductus {

Series classSeries(const Corpus& corpus, const QString& label)
{
    if (label == outsiderClass)
        return {label, {Ink::Soft}, Marker::Ring};
    // A problem's candidates go by shorter names than they have among the classes of the whole collection.
    const bool isCandidate = corpus.conventions.hasProblems && !corpus.classes().values.contains(label);
    const Column& classes = isCandidate ? corpus.column(attribute::author) : corpus.classes();
    const int index = std::max(0, int(classes.values.indexOf(label)));
    return {shownClass(label),
            {Ink::Class, index, displayNames().classes.colours.value(label)},
            Marker(index % int(Marker::Ring))};
}

Series systemSeries(const QString& system, Ink::Role role, Marker marker)
{
    return {shownSystem(system), {role, 0, displayNames().systems.colours.value(system)}, marker};
}

} // namespace ductus
