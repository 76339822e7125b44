#include "core/features/counts.h"

#include "core/base/wording.h"
#include "core/features/tally.h"

#include <absl/container/flat_hash_map.h>

#include <array>
#include <mutex>

namespace ductus {
namespace {

/// Numbers the features of one family for all threads.
class Numbering {
public:
    std::vector<Entry> number(const std::vector<Tally::Feature>& features)
    {
        constexpr int lookAhead = 8;
        std::vector<Entry> row(features.size());
        const std::scoped_lock lock(m_mutex);
        for (int position = 0; position < sizeOf(features); ++position) {
            if (position + lookAhead < sizeOf(features))
                m_numbers.prefetch(features[position + lookAhead].key);
            const Tally::Feature& feature = features[position];
            row[position] = {m_numbers.try_emplace(feature.key, sizeOf(m_numbers)).first->second,
                             feature.amount};
        }
        return row;
    }

    std::vector<FeatureKey> keys() const
    {
        std::vector<FeatureKey> byNumber(m_numbers.size());
        for (const auto& [key, number] : m_numbers)
            byNumber[number] = key;
        return byNumber;
    }

private:
    std::mutex m_mutex;
    absl::flat_hash_map<FeatureKey, int, std::identity> m_numbers;
};

std::vector<FamilyCounts> countEach(const Corpus& corpus, const Selection& documents,
                                    const std::vector<FamilyChoice>& choices, const Job& job)
{
    if (choices.empty())
        return {};
    std::vector<std::unique_ptr<Extractor>> extractors;
    for (const FamilyChoice& choice : choices)
        extractors.push_back(choice.extractor());
    for (const auto& extractor : extractors)
        extractor->prepare(corpus, documents, job);

    std::vector<FamilyCounts> counts(choices.size(), {{}, std::vector<std::vector<Entry>>(corpus.size())});
    std::vector<Numbering> numberings(choices.size());
    job.forEachRange(sizeOf(documents), 32, [&](int begin, int end) {
        job.report(tr("Counting features"), begin, sizeOf(documents));
        Tally tally;
        for (int position = begin; position < end; ++position) {
            const int document = documents[position];
            const Passage passage(corpus.text(document));
            for (int family = 0; family < sizeOf(choices); ++family) {
                tally.count(*extractors[family], passage);
                counts[family].rows[document] = numberings[family].number(tally.features());
            }
        }
    });
    for (int family = 0; family < sizeOf(choices); ++family)
        counts[family].keys = numberings[family].keys();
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
