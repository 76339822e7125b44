#include "core/features/vocabulary.h"

#include <array>
#include <bit>

namespace ductus {
namespace {

std::vector<KnownFeature> learnBlock(const FamilyCounts& counts, const Selection& training,
                                     Vocabulary::Block& block)
{
    std::vector<int> documentCounts(counts.keys.size());
    std::vector<int> firstSeen;
    for (const int document : training) {
        for (const Entry& entry : counts.rows[document]) {
            if (documentCounts[entry.column]++ == 0)
                firstSeen.push_back(entry.column);
        }
    }

    // Frequent features first, so that the weights in most use stay in the cache together.
    const int fewestDocuments = counts.choice.options["min_documents"].toInt();
    std::array<std::vector<int>, 32> byRarity;
    for (const int feature : firstSeen) {
        if (documentCounts[feature] >= fewestDocuments)
            byRarity[std::countl_zero(std::uint32_t(documentCounts[feature]))].push_back(feature);
    }

    std::vector<KnownFeature> known(counts.keys.size());
    for (const std::vector<int>& features : byRarity) {
        for (const int feature : features) {
            const auto idf = float(1 + std::log((1.0 + sizeOf(training)) / (1.0 + documentCounts[feature])));
            known[feature] = {block.firstColumn + sizeOf(block.keys), idf};
            block.keys.push_back(counts.keys[feature]);
            block.idf.push_back(idf);
        }
    }
    return known;
}

QString partName(int block, const char* array)
{
    return "features/" + QString::number(block) + '/' + array;
}

} // namespace

void Vocabulary::save(Parts& parts) const
{
    for (int block = 0; block < sizeOf(blocks); ++block) {
        parts[partName(block, "keys")] = bytesOf(blocks[block].keys);
        parts[partName(block, "idf")] = bytesOf(blocks[block].idf);
    }
}

Vocabulary Vocabulary::load(const std::vector<FamilyChoice>& choices, const Parts& parts)
{
    Vocabulary vocabulary;
    for (int index = 0; index < sizeOf(choices); ++index) {
        Block block{choices[index], vocabulary.columnCount(),
                    arrayFrom<FeatureKey>(parts[partName(index, "keys")]),
                    arrayFrom<float>(parts[partName(index, "idf")])};
        requireIntact(block.keys.size() == block.idf.size());
        vocabulary.blocks.push_back(std::move(block));
    }
    return vocabulary;
}

void scaleToUnitLength(std::span<Entry> entries)
{
    double squares = 0;
    for (const Entry& entry : entries)
        squares += entry.value * entry.value;
    const auto scale = float(1 / std::sqrt(squares));
    for (Entry& entry : entries)
        entry.value *= scale;
}

CountWeigher::CountWeigher(const FeatureCounts& counts, const Selection& training) : m_counts(&counts)
{
    for (const FamilyCounts& family : counts) {
        Vocabulary::Block block{family.choice, m_vocabulary.columnCount()};
        m_known.push_back(learnBlock(family, training, block));
        m_vocabulary.blocks.push_back(std::move(block));
    }
}

SparseMatrix CountWeigher::matrix(const Selection& documents) const
{
    SparseMatrix matrix{m_vocabulary.columnCount()};
    std::size_t mostEntries = 0;
    for (const FamilyCounts& family : *m_counts) {
        for (const int document : documents)
            mostEntries += family.rows[document].size();
    }
    matrix.entries.reserve(mostEntries);

    for (const int document : documents) {
        for (int family = 0; family < sizeOf(m_known); ++family) {
            const std::vector<Entry>& counted = (*m_counts)[family].rows[document];
            const std::size_t begin = matrix.entries.size();
            std::size_t end = begin;
            matrix.entries.resize(begin + counted.size());
            for (const Entry& entry : counted) {
                // Written always and kept only if known: a branch here would often be mispredicted.
                const KnownFeature known = m_known[family][entry.column];
                matrix.entries[end] = {known.column, tfIdf(entry.value, known.idf)};
                end += known.column == KnownFeature::unknown ? 0 : 1;
            }
            matrix.entries.resize(end);
            scaleToUnitLength(std::span(matrix.entries).subspan(begin));
        }
        matrix.endRow();
    }
    return matrix;
}

} // namespace ductus
