#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace ductus {

/// Indices of documents in a corpus, ascending and each once.
using Selection = std::vector<int>;

template <typename Predicate>
Selection where(const Selection& documents, const Predicate& keep)
{
    Selection kept;
    std::copy_if(documents.begin(), documents.end(), std::back_inserter(kept), keep);
    return kept;
}

inline Selection united(const Selection& a, const Selection& b)
{
    Selection either;
    std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(either));
    return either;
}

inline Selection intersected(const Selection& a, const Selection& b)
{
    Selection both;
    std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
    return both;
}

inline Selection without(const Selection& documents, const Selection& leftOut)
{
    Selection rest;
    std::set_difference(documents.begin(), documents.end(), leftOut.begin(), leftOut.end(),
                        std::back_inserter(rest));
    return rest;
}

/// Where `document` is in `documents`, or -1.
inline int positionIn(const Selection& documents, int document)
{
    const auto found = std::lower_bound(documents.begin(), documents.end(), document);
    return found != documents.end() && *found == document ? int(found - documents.begin()) : -1;
}

} // namespace ductus
