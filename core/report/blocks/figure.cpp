#include "core/report/blocks/figure.h"

namespace ductus {

Series classSeries(const Corpus& corpus, const QString& label)
{
    if (label == outsiderClass)
        return {label, {Ink::Soft}, Marker::Ring};
    // A problem's candidates go by shorter names than they have among the classes of the whole collection.
    const bool isCandidate = corpus.conventions.hasProblems && !corpus.classes().values.contains(label);
    const Column& classes = isCandidate ? corpus.column(attribute::author) : corpus.classes();
    const int index = std::max(0, int(classes.values.indexOf(label)));
    return {label, {Ink::Class, index}, Marker(index % int(Marker::Ring))};
}

} // namespace ductus
