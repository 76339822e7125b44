#include "core/report/figure.h"

namespace ductus {

Series classSeries(const Corpus& corpus, const QString& label)
{
    if (label == outsiderClass)
        return {label, {Ink::Soft}, Marker::Ring};
    const int index = std::max(0, int(corpus.classes().values.indexOf(label)));
    return {label, {Ink::Class, index}, Marker(index % int(Marker::Ring))};
}

} // namespace ductus
