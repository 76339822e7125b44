#include "core/features/text_weigher.h"

#include "core/features/tally.h"

namespace ductus {

TextWeigher::TextWeigher(const Vocabulary& vocabulary)
{
    for (const Vocabulary::Block& block : vocabulary.blocks) {
        Lookup lookup{block.choice.family->name, block.firstColumn, block.choice.extractor()};
        lookup.known.reserve(block.keys.size());
        for (int feature = 0; feature < sizeOf(block.keys); ++feature)
            lookup.known[block.keys[feature]] = {block.firstColumn + feature, block.idf[feature]};
        m_blocks.push_back(std::move(lookup));
    }
}

WeighedText TextWeigher::weigh(const Passage& passage, bool withPieces) const
{
    WeighedText weighed;
    Tally tally;
    for (const Lookup& block : m_blocks) {
        tally.count(*block.extractor, passage);
        const int begin = sizeOf(weighed.row);
        std::vector<int> entryOf;
        entryOf.reserve(tally.features().size());
        for (const auto& [key, count] : tally.features()) {
            const auto known = block.known.find(key);
            entryOf.push_back(known == block.known.end() ? -1 : sizeOf(weighed.row));
            if (known != block.known.end())
                weighed.row.push_back({known->second.column, tfIdf(float(count), known->second.idf)});
        }
        scaleToUnitLength(std::span(weighed.row).subspan(begin));

        if (!withPieces)
            continue;
        weighed.pieces.reserve(weighed.pieces.size() + tally.occurrences().size());
        for (const Occurrence& occurrence : tally.occurrences()) {
            const int position = tally.positionOf(occurrence.key);
            if (entryOf[position] < 0) {
                ++weighed.unknownOccurrences;
                continue;
            }
            const Entry entry = weighed.row[entryOf[position]];
            weighed.pieces.push_back(
                {{entry.column, entry.value / float(tally.features()[position].count)}, occurrence.span});
        }
    }
    return weighed;
}

const TextWeigher::Lookup& TextWeigher::blockOf(int column) const
{
    return *std::prev(std::ranges::upper_bound(m_blocks, column, {}, &Lookup::firstColumn));
}

} // namespace ductus
