#include "core/features/counts.h"

#include "core/base/large_arrays.h"
#include "core/base/wording.h"
#include "core/features/numbering.h"

#include <deque>
#include <mutex>
#include <utility>

namespace ductus {
namespace {

/// One family's features in a run of documents, end to end.
struct TalliedBatch {
    std::vector<Tally::Feature> features;
    std::vector<std::pair<int, std::size_t>> lengths; ///< Each document, and how many features it has.
};

/// Gathers one family's counts from all threads.
class CountGatherer {
public:
    explicit CountGatherer(int documentCount) { m_counts.rows.resize(documentCount); }

    /// Empties the batch, unless another thread is adding and this one has no need to `wait`.
    void add(TalliedBatch& batch, bool wait, const Job& job)
    {
        std::unique_lock lock(m_mutex, std::defer_lock);
        if (wait)
            lock.lock();
        else if (!lock.try_lock())
            return;
        job.throwIfCancelled();
        Entry* entries = take(batch.features.size());
        m_numbering.number(batch.features, entries, job);
        for (const auto& [document, length] : batch.lengths) {
            m_counts.rows[document] = {entries, length};
            entries += length;
        }
        batch.features.clear();
        batch.lengths.clear();
    }

    FamilyCounts finish() &&
    {
        m_counts.keys = std::move(m_numbering).takeKeys();
        return std::move(m_counts);
    }

private:
    Entry* take(std::size_t count)
    {
        constexpr std::size_t largestBlock = std::size_t(8) << 20U;
        if (count > m_room.size()) {
            const std::size_t size = std::max(count, std::min(4 * m_taken, largestBlock));
            m_room = {m_counts.blocks.emplace_back(std::make_unique_for_overwrite<Entry[]>(size)).get(), size};
            preferHugePages(m_room.data(), m_room.size_bytes());
        }
        m_taken += count;
        return std::exchange(m_room, m_room.subspan(count)).data();
    }

    std::mutex m_mutex;
    Numbering m_numbering;
    FamilyCounts m_counts;
    std::span<Entry> m_room; ///< What is left of the last block.
    std::size_t m_taken = 0;
};

std::vector<FamilyCounts> countEach(const Corpus& corpus, const Selection& documents,
                                    const std::vector<FamilyChoice>& choices, const Job& job)
{
    if (choices.empty())
        return {};
    std::vector<std::unique_ptr<Extractor>> extractors;
    for (const FamilyChoice& choice : choices)
        extractors.push_back(choice.extractor());
    for (int family = 0; family < sizeOf(choices); ++family)
        extractors[family]->prepare(corpus, documents, choices[family].scope, job);

    std::deque<CountGatherer> gatherers;
    while (gatherers.size() < choices.size())
        gatherers.emplace_back(corpus.size());
    // A batch stays in the cache, and is long enough for threads to meet seldom.
    constexpr std::size_t batchLength = 8192;
    const int rangeLength = std::clamp(sizeOf(documents) / 64, 1, 256);
    job.forEachRange(sizeOf(documents), rangeLength, [&](int begin, int end) {
        job.report(tr("Counting features"), begin, sizeOf(documents));
        Tally tally;
        std::vector<TalliedBatch> batches(choices.size());
        for (int position = begin; position < end; ++position) {
            std::optional<Passage> passage;
            for (int family = 0; family < sizeOf(choices); ++family) {
                job.throwIfCancelled();
                if (family == 0 || choices[family].scope != choices[family - 1].scope)
                    passage.emplace(corpus, documents[position], choices[family].scope);
                tally.count(*extractors[family], *passage);
                TalliedBatch& batch = batches[family];
                batch.features.insert(batch.features.end(), tally.features().begin(), tally.features().end());
                batch.lengths.emplace_back(documents[position], tally.features().size());
                const bool wait = position + 1 == end || batch.features.size() > 8 * batchLength;
                if (wait || batch.features.size() > batchLength)
                    gatherers[family].add(batch, wait, job);
            }
        }
    });
    std::vector<FamilyCounts> counts;
    for (CountGatherer& gatherer : gatherers)
        counts.push_back(std::move(gatherer).finish());
    return counts;
}

} // namespace

FeatureCounts countFeatures(const Corpus& corpus, const Selection& documents,
                            const std::vector<FamilyChoice>& choices, const Job& job,
                            const FeatureCounts& known)
{
    FeatureCounts distinct = known;
    const auto twinOf = [&](const FamilyChoice& choice) {
        return std::ranges::find_if(
            distinct, [&](const CountedFamily& other) { return other.choice.extractsAs(choice); });
    };
    std::vector<FamilyChoice> uncounted;
    for (const FamilyChoice& choice : choices) {
        if (twinOf(choice) == distinct.end()) {
            distinct.push_back({choice});
            uncounted.push_back(choice);
        }
    }
    std::size_t next = known.size();
    for (FamilyCounts& counts : countEach(corpus, documents, uncounted, job))
        distinct[next++].counts = std::make_shared<const FamilyCounts>(std::move(counts));

    FeatureCounts counted;
    for (const FamilyChoice& choice : choices)
        counted.push_back({choice, twinOf(choice)->counts});
    return counted;
}

} // namespace ductus
