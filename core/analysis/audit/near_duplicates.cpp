#include "core/analysis/audit/near_duplicates.h"

#include "core/analysis/audit/audit_input.h"
#include "core/base/wording.h"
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
    words.reserve(index.tokensOf(document).size());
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

/// How many trigrams only one of the two has, or some number above `most` if there are more.
int unsharedTrigrams(const Trigrams& a, const Trigrams& b, int most = std::numeric_limits<int>::max())
{
    if (std::abs(sizeOf(a) - sizeOf(b)) > most)
        return most + 1;
    int unshared = 0;
    auto inA = a.begin();
    auto inB = b.begin();
    while (inA != a.end() && inB != b.end() && unshared <= most) {
        if (*inA == *inB) {
            ++inA;
            ++inB;
        } else {
            ++(*inA < *inB ? inA : inB);
            ++unshared;
        }
    }
    return unshared + int((a.end() - inA) + (b.end() - inB));
}

bool areNearlyEqual(const Trigrams& a, const Trigrams& b)
{
    // shared / (|a| + |b| - shared) ≥ 4/5 just if at most a ninth of |a| + |b| is unshared.
    const int most = (sizeOf(a) + sizeOf(b)) / 9;
    return unsharedTrigrams(a, b, most) <= most;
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
                for (Bunch& bunch : found->second)
                    joinIfNear(document, bunch);
            }
        }
        for (int position = 0; position <= sizeOf(own) / 9; ++position) {
            if (own[position] >> trigramHashBits > 1)
                enter(document, m_holders[own[position]]);
        }
    }

private:
    /// Holders of one trigram that are in one group: thousands of variants of one text are then skipped at
    /// once, and not compared pair by pair.
    struct Bunch {
        std::vector<int> members;
        int measured =
            1; ///< So many of the first members differ from the very first by at most `radius` trigrams.
        int radius = 0;
    };
    using Bunches = std::vector<Bunch>;

    /// By the triangle inequality, what is far enough from the first member is near none.
    bool isOutOfReach(int document, Bunch& bunch) const
    {
        const Trigrams& first = m_trigrams[bunch.members[0]];
        for (; bunch.measured < sizeOf(bunch.members); ++bunch.measured)
            bunch.radius =
                std::max(bunch.radius, unsharedTrigrams(first, m_trigrams[bunch.members[bunch.measured]]));
        const int reach = bunch.radius + 2 * sizeOf(m_trigrams[document]) / 9; // No member is larger than it.
        return unsharedTrigrams(m_trigrams[document], first, reach) > reach;
    }

    void joinIfNear(int document, Bunch& bunch)
    {
        constexpr int triesBeforeMeasuring = 4;
        int tries = 0;
        for (auto other = bunch.members.rbegin();
             other != bunch.members.rend() && groupOf(*other) != groupOf(document); ++other) {
            if (tries++ == triesBeforeMeasuring && isOutOfReach(document, bunch))
                return;
            if (std::exchange(m_lastComparedWith[*other], document) != document &&
                areNearlyEqual(m_trigrams[document], m_trigrams[*other]))
                m_parent[groupOf(document)] = groupOf(*other);
        }
    }

    void enter(int document, Bunches& bunches)
    {
        const auto own = std::ranges::find(bunches, groupOf(document),
                                           [&](const Bunch& bunch) { return groupOf(bunch.members[0]); });
        (own != bunches.end() ? *own : bunches.emplace_back()).members.push_back(document);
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
    const auto inEachDocument = [&](const QString& stage, const std::function<void(int)>& body) {
        job.forEachRange(corpus.size(), 512, [&](int begin, int end) {
            job.report(stage, begin, corpus.size());
            for (int document = begin; document < end; ++document) {
                job.throwIfCancelled();
                body(document);
            }
        });
    };
    inEachDocument(tr("Finding trigrams"),
                   [&](int document) { m_trigrams[document] = hashedTrigrams(index, document); });

    // Trigrams may share a counter: any order gives the same pairs, and a count of 1 still means unique.
    const std::size_t counterCount = std::bit_ceil(2 * index.places.size() + 1);
    std::vector<std::uint8_t> counts;
    counts.reserve(counterCount);
    while (counts.size() < counterCount) { // Clearing them all at once could not be cancelled.
        job.throwIfCancelled();
        counts.resize(std::min(counterCount, counts.size() + (1U << 22U)));
    }
    const auto countOf = [&](std::uint64_t hash) -> std::uint8_t& { return counts[hash & (counterCount - 1)]; };
    for (int document = 0; document < corpus.size(); ++document) {
        if (document % 512 == 0)
            job.report(tr("Counting trigrams"), document, corpus.size());
        for (const std::uint64_t hash : m_trigrams[document])
            countOf(hash) = std::uint8_t(std::min(countOf(hash) + 1, 255));
    }
    inEachDocument(tr("Ordering trigrams"), [&](int document) {
        Trigrams& own = m_trigrams[document];
        int unique = 0;
        for (std::uint64_t& trigram : own) {
            unique += countOf(trigram) == 1 ? 1 : 0;
            trigram |= std::uint64_t(countOf(trigram)) << trigramHashBits;
        }
        if (5 * unique > sizeOf(own)) // A partner would share at least 4/5 of them.
            own = Trigrams();
        std::ranges::sort(own);
    });
}

std::vector<Selection> NearDuplicates::groupsAmong(const Selection& documents, const Job& job) const
{
    std::vector<int> bySize = where(documents, [&](int document) { return !m_trigrams[document].empty(); });
    std::ranges::stable_sort(bySize, {}, [&](int document) { return m_trigrams[document].size(); });
    TrigramJoin join(m_trigrams);
    for (int done = 0; const int document : bySize) {
        job.throwIfCancelled();
        if (done++ % 512 == 0)
            job.report(tr("Finding near duplicates"), done, sizeOf(bySize));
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
