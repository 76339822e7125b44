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
            const auto [key, count] = features[position];
            row[position] = {m_numbers.try_emplace(key, sizeOf(m_numbers)).first->second, float(count)};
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

} // namespace

FeatureCounts countFeatures(const Corpus& corpus, const Selection& documents,
                            const std::vector<FamilyChoice>& choices, const Job& job)
{
    FeatureCounts counts;
    std::vector<std::unique_ptr<Extractor>> extractors;
    for (const FamilyChoice& choice : choices) {
        counts.push_back({choice, {}, std::vector<std::vector<Entry>>(corpus.size())});
        extractors.push_back(choice.extractor());
    }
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

} // namespace ductus
