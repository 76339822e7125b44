#include "core/features/vocabulary.h"

#include <array>
#include <bit>

namespace ductus {
namespace {

constexpr int unknownColumn = -1;

float totalOf(const std::vector<Entry>& row)
{
    float total = 0;
    for (const Entry& entry : row)
        total += entry.value;
    return total;
}

/// The `count` most frequent of `features`; ties keep their order.
std::vector<int> mostFrequent(std::vector<int> features, int count, const FamilyCounts& counts,
                              const Selection& training)
{
    std::vector<double> frequencies(counts.keys.size());
    for (const int document : training) {
        for (const Entry& entry : counts.rows[document])
            frequencies[entry.column] += entry.value;
    }
    std::ranges::stable_sort(features, std::greater(), [&](int feature) { return frequencies[feature]; });
    return firstOf(std::move(features), count);
}

/// Fills the block's keys and idf, and returns the column of each counted feature.
std::vector<int> chooseColumns(const FamilyCounts& counts, const Selection& training, Vocabulary::Block& block)
{
    std::vector<int> documentCounts(counts.keys.size());
    std::vector<int> kept;
    for (const int document : training) {
        for (const Entry& entry : counts.rows[document]) {
            if (documentCounts[entry.column]++ == 0)
                kept.push_back(entry.column);
        }
    }
    const int fewestDocuments = block.choice.options.value("min_documents").toInt();
    std::erase_if(kept, [&](int feature) { return documentCounts[feature] < fewestDocuments; });
    if (const int most = block.choice.options.value("max_features").toInt(); most > 0)
        kept = mostFrequent(std::move(kept), most, counts, training);

    // Frequent features first, so that the weights in most use stay in the cache together.
    std::array<std::vector<int>, 32> byRarity;
    for (const int feature : kept)
        byRarity[std::countl_zero(std::uint32_t(documentCounts[feature]))].push_back(feature);

    std::vector<int> columns(counts.keys.size(), unknownColumn);
    for (const std::vector<int>& features : byRarity) {
        for (const int feature : features) {
            columns[feature] = block.firstColumn + sizeOf(block.keys);
            block.keys.push_back(counts.keys[feature]);
            block.idf.push_back(
                float(1 + std::log((1.0 + sizeOf(training)) / (1.0 + documentCounts[feature]))));
        }
    }
    return columns;
}

void learnMoments(const FamilyCounts& counts, const Selection& training, const std::vector<int>& columns,
                  Vocabulary::Block& block)
{
    std::vector<double> sums(block.keys.size());
    std::vector<double> squares(block.keys.size());
    for (const int document : training) {
        const float total = totalOf(counts.rows[document]);
        for (const Entry& entry : counts.rows[document]) {
            if (columns[entry.column] == unknownColumn)
                continue;
            const double rate = block.rate(entry.value, total);
            sums[columns[entry.column] - block.firstColumn] += rate;
            squares[columns[entry.column] - block.firstColumn] += rate * rate;
        }
    }
    for (std::size_t feature = 0; feature < sums.size(); ++feature) {
        const double mean = sums[feature] / sizeOf(training);
        const double variance = squares[feature] / sizeOf(training) - mean * mean;
        block.means.push_back(float(mean));
        // What varies by no more than rounding is constant.
        block.deviations.push_back(variance > 1e-10 * mean * mean ? float(std::sqrt(variance)) : 0);
    }
}

void weighByTfIdf(const Vocabulary::Block& block, std::span<Entry> entries)
{
    double squares = 0;
    for (Entry& entry : entries) {
        const float idf = block.idf[entry.column - block.firstColumn];
        entry.value = entry.value == 1 ? idf : (1 + std::log(entry.value)) * idf;
        squares += entry.value * entry.value;
    }
    const auto scale = float(block.weight / std::sqrt(squares));
    for (Entry& entry : entries)
        entry.value *= scale;
}

void weighByZScore(const Vocabulary::Block& block, std::vector<Entry>& row, std::size_t begin, float total)
{
    // One outlier, such as a message of a megabyte, must not outweigh every other feature.
    constexpr float furthest = 5;
    std::vector<float> rates(block.keys.size());
    for (const Entry& entry : std::span(row).subspan(begin))
        rates[entry.column - block.firstColumn] = block.rate(entry.value, total);
    row.resize(begin);
    const float scale = block.weight / std::sqrt(float(rates.size()));
    for (int feature = 0; feature < sizeOf(rates); ++feature) {
        const float deviation = block.deviations[feature];
        const float z = deviation == 0 ? 0 : (rates[feature] - block.means[feature]) / deviation;
        row.push_back({block.firstColumn + feature, scale * std::clamp(z, -furthest, furthest)});
    }
}

QString blockPrefix(int block)
{
    return "features/" + QString::number(block) + '/';
}

} // namespace

Vocabulary::Block::Block(FamilyChoice familyChoice, int first)
    : choice(std::move(familyChoice)), firstColumn(first), weighting(weightingOf(choice.options)),
      weight(choice.options.value("weight").toFloat())
{
}

void Vocabulary::Block::weigh(std::vector<Entry>& row, std::size_t begin, float total) const
{
    const std::span<Entry> entries = std::span(row).subspan(begin);
    if (weighting == Weighting::TfIdf) {
        weighByTfIdf(*this, entries);
    } else if (weighting == Weighting::ZScore) {
        weighByZScore(*this, row, begin, total);
    } else {
        const float scale = weighting == Weighting::Relative ? weight / total : weight;
        for (Entry& entry : entries)
            entry.value = weighting == Weighting::Presence ? scale : scale * entry.value;
    }
}

void Vocabulary::save(Parts& parts) const
{
    for (int index = 0; index < sizeOf(blocks); ++index) {
        const Block& block = blocks[index];
        const QString prefix = blockPrefix(index);
        parts[prefix + "keys"] = bytesOf(block.keys);
        parts[prefix + "idf"] = bytesOf(block.idf);
        parts[prefix + "means"] = bytesOf(block.means);
        parts[prefix + "deviations"] = bytesOf(block.deviations);
        addParts(parts, prefix + "learned/", block.choice.learned);
    }
}

Vocabulary Vocabulary::load(const std::vector<FamilyChoice>& choices, const Parts& parts)
{
    Vocabulary vocabulary;
    for (int index = 0; index < sizeOf(choices); ++index) {
        const QString prefix = blockPrefix(index);
        Block block(choices[index], vocabulary.columnCount());
        block.choice.learned = partsUnder(parts, prefix + "learned/");
        block.keys = arrayFrom<FeatureKey>(parts[prefix + "keys"]);
        block.idf = arrayFrom<float>(parts[prefix + "idf"]);
        block.means = arrayFrom<float>(parts[prefix + "means"]);
        block.deviations = arrayFrom<float>(parts[prefix + "deviations"]);
        const std::size_t moments = block.weighting == Weighting::ZScore ? block.keys.size() : 0;
        requireIntact(block.idf.size() == block.keys.size() && block.means.size() == moments &&
                      block.deviations.size() == moments);
        vocabulary.blocks.push_back(std::move(block));
    }
    return vocabulary;
}

CountWeigher::CountWeigher(FeatureCounts counts, const Selection& training) : m_counts(std::move(counts))
{
    for (const CountedFamily& family : m_counts) {
        Vocabulary::Block block(family.choice, m_vocabulary.columnCount());
        m_columns.push_back(chooseColumns(*family.counts, training, block));
        if (block.weighting == Weighting::ZScore)
            learnMoments(*family.counts, training, m_columns.back(), block);
        m_vocabulary.blocks.push_back(std::move(block));
    }
}

SparseMatrix CountWeigher::matrix(const Selection& documents) const
{
    SparseMatrix matrix{m_vocabulary.columnCount()};
    std::size_t mostEntries = 0;
    for (int family = 0; family < sizeOf(m_counts); ++family) {
        for (const int document : documents)
            mostEntries +=
                m_counts[family].counts->rows[document].size() + m_vocabulary.blocks[family].means.size();
    }
    matrix.entries.reserve(mostEntries);

    for (const int document : documents) {
        for (int family = 0; family < sizeOf(m_counts); ++family) {
            const std::vector<Entry>& counted = m_counts[family].counts->rows[document];
            const std::size_t begin = matrix.entries.size();
            std::size_t end = begin;
            float total = 0;
            matrix.entries.resize(begin + counted.size());
            for (const Entry& entry : counted) {
                // Written always and kept only if known: a branch here would often be mispredicted.
                const int column = m_columns[family][entry.column];
                matrix.entries[end] = {column, entry.value};
                end += column == unknownColumn ? 0 : 1;
                total += entry.value;
            }
            matrix.entries.resize(end);
            m_vocabulary.blocks[family].weigh(matrix.entries, begin, total);
        }
        matrix.endRow();
    }
    return matrix;
}

} // namespace ductus
