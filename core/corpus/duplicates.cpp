#include "core/corpus/duplicates.h"

#include "core/base/disjoint_sets.h"
#include "core/base/large_arrays.h"
#include "core/base/random.h"
#include "core/base/wording.h"
#include "core/text/tokens.h"

#include <QMultiHash>

#include <absl/container/flat_hash_map.h>

#include <bit>
#include <span>

namespace ductus {
namespace {

using Trigrams = NearDuplicates::Trigrams;

// A trigram is a hash in its low bits, under a count of documents that makes rare ones sort first.
constexpr unsigned trigramHashBits = 56;

/// Spares a call for most letters.
char32_t inLowerCase(char32_t code)
{
    return code >= 0x80 ? QChar::toLower(code) : code - 'A' < 26 ? code | 0x20U : code;
}

/// In the order of the text, with repetitions.
Trigrams hashedTrigrams(const QString& text)
{
    constexpr int fewestWords = 10;
    Trigrams hashes;
    for (const Token& token : tokenise(text)) {
        if (!token.isWord())
            continue;
        std::uint64_t& word = hashes.emplace_back();
        for (int offset = token.begin; offset < token.end;)
            word = (word + inLowerCase(nextCodePoint(text, offset))) * 0x9e3779b97f4a7c15ULL;
    }
    if (sizeOf(hashes) < fewestWords)
        return {};
    for (int first = 0; first + 2 < sizeOf(hashes); ++first)
        hashes[first] = scramble(scramble(scramble(hashes[first]) + hashes[first + 1]) + hashes[first + 2]) >>
                        (64 - trigramHashBits);
    return {hashes.begin(), hashes.end() - 2};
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
        : m_trigrams(trigrams), m_groups(sizeOf(trigrams)), m_lastComparedWith(trigrams.size(), -1)
    {
    }

    int groupOf(int document) { return m_groups.setOf(document); }

    void add(int document)
    {
        const Trigrams& own = m_trigrams[document];
        int tries = 0;
        // A smaller partner shares at least 4/5 of these trigrams, and a larger one at least 8/9.
        for (int position = 0; position <= sizeOf(own) / 5; ++position) {
            if (const auto found = m_holders.find(own[position]); found != m_holders.end()) {
                for (auto bunch = found->second.rbegin();
                     bunch != found->second.rend() && ++tries <= maxCandidates; ++bunch)
                    joinIfNear(document, *bunch);
            }
        }
        for (int position = 0; position <= sizeOf(own) / 9; ++position) {
            if (own[position] >> trigramHashBits > 1)
                enter(document, m_holders[own[position]]);
        }
    }

private:
    /// Thousands of texts from one template that just miss the threshold would each be compared with all
    /// others.
    static constexpr int maxCandidates = 500;

    /// Holders of one trigram that are in one group: thousands of variants of one text are then skipped at
    /// once, and not compared pair by pair.
    struct Bunch {
        std::vector<int> members;
        /// So many of the first members differ from the very first by at most `radius` trigrams.
        int measured = 1;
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
                m_groups.join(document, *other);
        }
    }

    void enter(int document, Bunches& bunches)
    {
        const std::span latest = std::span(bunches).last(std::min(sizeOf(bunches), maxCandidates / 10));
        const auto own = std::ranges::find(latest, groupOf(document),
                                           [&](const Bunch& bunch) { return groupOf(bunch.members[0]); });
        (own != latest.end() ? *own : bunches.emplace_back()).members.push_back(document);
    }

    const std::vector<Trigrams>& m_trigrams;
    DisjointSets m_groups;
    std::vector<int> m_lastComparedWith;
    absl::flat_hash_map<std::uint64_t, Bunches> m_holders;
};

} // namespace

std::vector<int> originalsOf(const TextStore& texts, int count, const Job& job)
{
    const auto collapsed = [&](int document) { return texts.text(document).simplified(); };
    std::vector<int> original(count, -1);
    std::vector<std::size_t> hashes(count);
    job.forEachRange(count, 512, [&](int begin, int end) {
        job.report(tr("Comparing texts"), begin, count);
        for (int document = begin; document < end; ++document) {
            const QString text = collapsed(document);
            hashes[document] = qHash(text);
            original[document] = text.isEmpty() ? -1 : document;
        }
    });
    // Only hashes are kept, so texts are read again where those agree.
    QMultiHash<std::size_t, int> earlier;
    earlier.reserve(count);
    for (const int document : where(indices(count), [&](int each) { return original[each] >= 0; })) {
        job.throwIfCancelled();
        for (const int other : earlier.values(hashes[document])) {
            if (collapsed(other) == collapsed(document))
                original[document] = other;
        }
        if (original[document] == document)
            earlier.insert(hashes[document], document);
    }
    return original;
}

NearDuplicates::NearDuplicates(const TextStore& texts, int count, const Job& job) : m_trigrams(count)
{
    const auto inEachDocument = [&](const QString& stage, const std::function<void(int)>& body) {
        job.forEachRange(count, 512, [&](int begin, int end) {
            job.report(stage, begin, count);
            for (int document = begin; document < end; ++document) {
                job.throwIfCancelled();
                body(document);
            }
        });
    };
    inEachDocument(tr("Finding trigrams"),
                   [&](int document) { m_trigrams[document] = hashedTrigrams(texts.text(document)); });

    // Trigrams may share a counter: any order gives the same pairs, and a count of 1 still means unique.
    std::size_t total = 0;
    for (const Trigrams& own : m_trigrams)
        total += own.size();
    const std::size_t counterCount = std::bit_ceil(2 * total + 1);
    std::vector<std::uint8_t> counts = largeArray<std::uint8_t>(counterCount, job);
    const auto countOf = [&](std::uint64_t hash) -> std::uint8_t& { return counts[hash & (counterCount - 1)]; };
    for (int document = 0; document < count; ++document) {
        if (document % 512 == 0)
            job.report(tr("Counting trigrams"), document, count);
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
        own.erase(std::unique(own.begin(), own.end()), own.end());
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
