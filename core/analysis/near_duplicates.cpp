#include "core/analysis/near_duplicates.h"

#include "core/analysis/audit_input.h"
#include "core/corpus/word_index.h"
#include "core/features/family.h"

#include <absl/container/flat_hash_map.h>

#include <bit>

namespace ductus {
namespace {

using Trigrams = NearDuplicates::Trigrams;

// A trigram is a hash in its low bits, under a count of documents that makes rare ones sort first.
constexpr unsigned trigramHashBits = 56;

Trigrams hashedTrigrams(const WordIndex& index, int document)
{
    constexpr int fewestWords = 10;
    std::vector<int> words;
    for (const WordIndex::Place place : index.tokensOf(document)) {
        if (index.isWord(index.wordAt(place)))
            words.push_back(index.wordAt(place));
    }
    if (sizeOf(words) < fewestWords)
        return {};
    Trigrams trigrams(words.size() - 2);
    for (int first = 0; first < sizeOf(trigrams); ++first)
        trigrams[first] =
            extendKey(extendKey(extendKey(0, words[first]), words[first + 1]), words[first + 2]) >>
            (64 - trigramHashBits);
    std::ranges::sort(trigrams);
    trigrams.erase(std::unique(trigrams.begin(), trigrams.end()), trigrams.end());
    return trigrams;
}

bool areNearlyEqual(const Trigrams& a, const Trigrams& b)
{
    // shared / (|a| + |b| - shared) ≥ 4/5 just if at most a ninth of |a| + |b| is unshared.
    int spare = (sizeOf(a) + sizeOf(b)) / 9;
    if (std::abs(sizeOf(a) - sizeOf(b)) > spare)
        return false;
    auto inA = a.begin();
    auto inB = b.begin();
    while (inA != a.end() && inB != b.end() && spare >= 0) {
        if (*inA == *inB) {
            ++inA;
            ++inB;
        } else {
            ++(*inA < *inB ? inA : inB);
            --spare;
        }
    }
    return (a.end() - inA) + (b.end() - inB) <= spare;
}

/// Joins documents into groups as they are added, from the fewest trigrams to the most.
class TrigramJoin {
public:
    explicit TrigramJoin(const std::vector<Trigrams>& trigrams)
        : m_trigrams(trigrams), m_parent(indices(sizeOf(trigrams))), m_lastComparedWith(trigrams.size(), -1)
    {
    }

    int groupOf(int document)
    {
        while (m_parent[document] != document)
            document = m_parent[document] = m_parent[m_parent[document]];
        return document;
    }

    void add(int document)
    {
        const Trigrams& own = m_trigrams[document];
        // A smaller partner shares at least 4/5 of these trigrams, and a larger one at least 8/9.
        for (int position = 0; position <= sizeOf(own) / 5; ++position) {
            if (const auto found = m_holders.find(own[position]); found != m_holders.end()) {
                for (const std::vector<int>& bunch : found->second)
                    joinIfNear(document, bunch);
            }
        }
        for (int position = 0; position <= sizeOf(own) / 9; ++position) {
            if (own[position] >> trigramHashBits > 1)
                enter(document, m_holders[own[position]]);
        }
    }

private:
    /// Holders of one trigram, bunched by group: thousands of variants of one text are then passed over at
    /// once, and not compared pair by pair.
    using Bunches = std::vector<std::vector<int>>;

    void joinIfNear(int document, const std::vector<int>& bunch)
    {
        for (auto other = bunch.rbegin(); other != bunch.rend() && groupOf(*other) != groupOf(document);
             ++other) {
            if (std::exchange(m_lastComparedWith[*other], document) != document &&
                areNearlyEqual(m_trigrams[document], m_trigrams[*other]))
                m_parent[groupOf(document)] = groupOf(*other);
        }
    }

    void enter(int document, Bunches& bunches)
    {
        const auto own = std::ranges::find(bunches, groupOf(document),
                                           [&](const std::vector<int>& bunch) { return groupOf(bunch[0]); });
        (own != bunches.end() ? *own : bunches.emplace_back()).push_back(document);
    }

    const std::vector<Trigrams>& m_trigrams;
    std::vector<int> m_parent;
    std::vector<int> m_lastComparedWith;
    absl::flat_hash_map<std::uint64_t, Bunches> m_holders;
};

} // namespace

NearDuplicates::NearDuplicates(const Corpus& corpus, const Job& job) : m_trigrams(corpus.size())
{
    const WordIndex& index = wordIndex(corpus, job);
    job.forEachRange(corpus.size(), 512, [&](int begin, int end) {
        for (int document = begin; document < end; ++document)
            m_trigrams[document] = hashedTrigrams(index, document);
    });
    // Trigrams may share a counter: any order gives the same pairs, and a count of 1 still means unique.
    std::vector<std::uint8_t> counts(std::bit_ceil(4 * index.places.size() + 1));
    const auto countOf = [&](std::uint64_t hash) -> std::uint8_t& {
        return counts[hash & (counts.size() - 1)];
    };
    for (const Trigrams& trigrams : m_trigrams) {
        job.throwIfCancelled();
        for (const std::uint64_t hash : trigrams)
            countOf(hash) = std::uint8_t(std::min(countOf(hash) + 1, 255));
    }
    job.forEachRange(corpus.size(), 512, [&](int begin, int end) {
        for (int document = begin; document < end; ++document) {
            for (std::uint64_t& trigram : m_trigrams[document])
                trigram |= std::uint64_t(countOf(trigram)) << trigramHashBits;
            std::ranges::sort(m_trigrams[document]);
        }
    });
}

std::vector<Selection> NearDuplicates::groupsAmong(const Selection& documents, const Job& job) const
{
    std::vector<int> bySize = where(documents, [&](int document) { return !m_trigrams[document].empty(); });
    std::ranges::stable_sort(bySize, {}, [&](int document) { return m_trigrams[document].size(); });
    TrigramJoin join(m_trigrams);
    for (const int document : bySize) {
        job.throwIfCancelled();
        join.add(document);
    }
    std::vector<int> groupOf(m_trigrams.size(), -1);
    for (const int document : bySize)
        groupOf[document] = join.groupOf(document);
    std::vector<Selection> groups = groupedByKey(documents, groupOf);
    std::erase_if(groups, [](const Selection& group) { return group.size() < 2; });
    return groups;
}

} // namespace ductus
