#include "core/corpus/groups.h"

#include <QSet>

namespace ductus {

Selection sharingAKey(const Selection& documents, const Selection& others, const std::vector<int>& keys)
{
    if (keys.empty())
        return {};
    std::vector<bool> isTaken(keys.size());
    for (const int other : others) {
        if (keys[other] >= 0)
            isTaken[keys[other]] = true;
    }
    return where(documents, [&](int document) { return keys[document] >= 0 && isTaken[keys[document]]; });
}

std::vector<int> Groups::among(const Selection& documents) const
{
    std::vector<int> shared(documents.size(), -1);
    if (numbers.empty())
        return shared;
    std::vector<std::uint8_t> members(numbers.size());
    for (const int document : documents)
        members[numbers[document]] = members[numbers[document]] == 0 ? 1 : 2;
    std::ranges::transform(documents, shared.begin(), [&](int document) {
        return members[numbers[document]] > 1 ? numbers[document] : -1;
    });
    return shared;
}

Selection Groups::oneOfEach(const Selection& documents, const std::vector<int>& classes) const
{
    QSet<std::pair<int, int>> seen;
    return numbers.empty() ? documents : where(documents, [&](int document) {
        const qsizetype before = seen.size();
        seen.insert({numbers[document], classes[document]});
        return seen.size() > before;
    });
}

std::vector<Selection> Groups::split(const Selection& documents) const
{
    if (!numbers.empty())
        return groupedByKey(documents, numbers);
    std::vector<Selection> alone;
    for (const int document : documents)
        alone.push_back({document});
    return alone;
}

Selection Groups::copiesOf(const Selection& documents, const Selection& others) const
{
    return sharingAKey(documents, others, originals);
}

Selection Groups::relativesOf(const Selection& documents, const Selection& others) const
{
    return united(copiesOf(documents, others), sharingAKey(documents, others, numbers));
}

std::vector<Selection> groupedByKey(const Selection& documents, const std::vector<int>& keys)
{
    std::vector<int> ordered = where(documents, [&](int document) { return keys[document] >= 0; });
    std::ranges::stable_sort(ordered, {}, [&](int document) { return keys[document]; });
    std::vector<Selection> groups;
    for (const int document : ordered) {
        if (groups.empty() || keys[groups.back()[0]] != keys[document])
            groups.emplace_back();
        groups.back().push_back(document);
    }
    return groups;
}

} // namespace ductus
