#include "core/features/ngrams.h"

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/base/wording.h"

namespace ductus {

NgramRange::NgramRange(const Options& options)
    : m_shortest(options["min_n"].toInt()), m_longest(options["max_n"].toInt())
{
    if (m_shortest > m_longest)
        throw Error(tr("min_n is %1, which is more than max_n, %2.")
                        .arg(formatCount(m_shortest), formatCount(m_longest)));
}

OptionSpecs NgramRange::optionSpecs(int shortest, int longest)
{
    return {{"min_n", shortest, 1, 10}, {"max_n", longest, 1, 10}, {"min_documents", 2, 1, 1e6}};
}

void NgramRange::extract(std::span<const Occurrence> items, std::vector<Occurrence>& found) const
{
    const int count = sizeOf(items);
    found.reserve(found.size() + items.size() * (m_longest - m_shortest + 1));
    for (int first = 0; first + m_shortest <= count; ++first) {
        FeatureKey key = 0;
        for (int last = first; last < std::min(count, first + m_longest); ++last) {
            key = extendKey(key, items[last].key);
            if (last - first + 1 >= m_shortest)
                found.push_back({key, {items[first].span.begin, items[last].span.end}});
        }
    }
}

} // namespace ductus
