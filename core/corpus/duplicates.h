#pragma once

#include "core/corpus/corpus.h"

namespace ductus {

/// For each of `count` texts, the first that is the same after collapsing white space; -1 if it is empty.
std::vector<int> originalsOf(const TextStore& texts, int count, const Job& job);

/// Finds the pairs of documents of at least 10 words whose sets of word trigrams have a Jaccard similarity of
/// at least 0.8. It uses prefix filtering (Xiao et al. 2008): with every set in one order, rarest first, two
/// such sets must share one of their first few trigrams.
class NearDuplicates {
public:
    using Trigrams = std::vector<std::uint64_t>;

    NearDuplicates(const TextStore& texts, int count, const Job& job);

    /// The groups of two or more that chains of such pairs join.
    std::vector<Selection> groupsAmong(const Selection& documents, const Job& job) const;

private:
    /// Per document, ascending; empty if it is too short or too unusual to have a partner.
    std::vector<Trigrams> m_trigrams;
};

} // namespace ductus
