#include "core/features/text_weigher.h"

#include "core/features/tally.h"

namespace ductus {
namespace {

/// Shares the values of one block's entries, from `begin` on, among the occurrences that they came from.
/// `entryOf` has the entry of each tallied feature, or -1.
void addPieces(WeighedText& weighed, int begin, const Vocabulary::Block& block, const Tally& tally,
               const std::vector<int>& entryOf, Span whole)
{
    std::vector<bool> occurs(weighed.row.size() - begin);
    weighed.pieces.reserve(weighed.pieces.size() + tally.occurrences().size());
    for (const Occurrence& occurrence : tally.occurrences()) {
        const int position = tally.positionOf(occurrence.key);
        if (entryOf[position] < 0)
            continue;
        occurs[entryOf[position] - begin] = true;
        const Entry entry = weighed.row[entryOf[position]];
        const Tally::Feature& feature = tally.features()[position];
        float share = entry.value / float(feature.occurrences);
        // A measure is linear in its amounts, so an occurrence also gets what its own has over their mean.
        if (block.choice.family->measures)
            share +=
                block.slope(entry.column) * (occurrence.amount - feature.amount / float(feature.occurrences));
        weighed.pieces.push_back({{entry.column, share}, occurrence.span});
    }
    for (int offset = 0; offset < sizeOf(occurs); ++offset) {
        if (!occurs[offset])
            weighed.pieces.push_back({weighed.row[begin + offset], whole, false});
    }
}

} // namespace

TextWeigher::TextWeigher(const Vocabulary& vocabulary)
{
    for (const Vocabulary::Block& block : vocabulary.blocks) {
        Lookup lookup{&block, block.choice.extractor()};
        lookup.columns.reserve(block.keys.size());
        for (int feature = 0; feature < sizeOf(block.keys); ++feature)
            lookup.columns[block.keys[feature]] = block.firstColumn + feature;
        m_lookups.push_back(std::move(lookup));
    }
}

void TextWeigher::prepare(const Corpus& corpus, const Selection& documents, const Job& job) const
{
    for (const Lookup& lookup : m_lookups)
        lookup.extractor->prepare(corpus, documents, lookup.block->choice.scope, job);
}

WeighedText TextWeigher::weigh(const Passage& passage, std::span<const Lookup> lookups, bool withPieces) const
{
    WeighedText weighed;
    Tally tally;
    for (const auto& [block, extractor, columns] : lookups) {
        tally.count(*extractor, passage);
        const int begin = sizeOf(weighed.row);
        const bool fillsEveryColumn = block->weighting == Weighting::ZScore;
        float total = 0;
        std::vector<int> entryOf;
        entryOf.reserve(tally.features().size());
        for (const Tally::Feature& feature : tally.features()) {
            total += feature.amount;
            const auto known = columns.find(feature.key);
            if (known == columns.end()) {
                entryOf.push_back(-1);
                continue;
            }
            entryOf.push_back(fillsEveryColumn ? begin + known->second - block->firstColumn
                                               : sizeOf(weighed.row));
            weighed.row.push_back({known->second, feature.amount});
        }
        block->weigh(weighed.row, begin, total);
        if (withPieces)
            addPieces(weighed, begin, *block, tally, entryOf, {0, sizeOf(passage.text)});
    }
    return weighed;
}

std::vector<int> TextWeigher::columnsIn(const Passage& passage) const
{
    std::vector<int> found;
    Tally tally;
    for (const Lookup& lookup : m_lookups) {
        tally.count(*lookup.extractor, passage);
        for (const Tally::Feature& feature : tally.features()) {
            if (const auto known = lookup.columns.find(feature.key); known != lookup.columns.end())
                found.push_back(known->second);
        }
    }
    return found;
}

QString TextWeigher::describe(const Passage& passage, const WeighedText::Piece& piece) const
{
    const Lookup& lookup = lookupOf(piece.share.column);
    const FeatureKey key = lookup.block->keys[piece.share.column - lookup.block->firstColumn];
    return lookup.extractor->describe(passage, {key, piece.span});
}

const TextWeigher::Lookup& TextWeigher::lookupOf(int column) const
{
    return *std::prev(std::ranges::upper_bound(m_lookups, column, {},
                                               [](const Lookup& lookup) { return lookup.block->firstColumn; }));
}

} // namespace ductus
