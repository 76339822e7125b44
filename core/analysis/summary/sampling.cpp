#include "core/analysis/summary/sampling.h"

#include "core/base/numbers.h"

namespace ductus {

std::vector<ValueSample> sampleByValue(const Column& column, const Selection& documents, int count, Seed seed)
{
    std::vector<Selection> groups = column.split(documents);
    std::vector<ValueSample> draws;
    for (int value = 0; value < sizeOf(groups); ++value) {
        Random(seed, value).shuffle(groups[value]);
        if (!groups[value].empty())
            draws.push_back({column.values[value], sizeOf(groups[value]), firstOf(groups[value], count)});
    }
    return draws;
}

} // namespace ductus
