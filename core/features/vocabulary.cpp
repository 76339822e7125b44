#include "core/features/vocabulary.h"

#include "core/base/large_arrays.h"

#include <array>
#include <bit>

namespace ductus {
namespace {

constexpr int unknownColumn = -1;

float totalOf(SparseRow row)
{
    float total = 0;
    for (const Entry& entry : row)
        total += entry.value;
    return total;
}

/// The `count` most frequent of `features`; ties keep their order.
std::vector<int> mostFrequent(const std::vector<int>& features, int count, const FamilyCounts& counts,
                              const Selection& training, const Job& job)
{
    std::vector<double> frequencies = largeArray<double>(counts.keys.size(), job);
    for (const int document : training) {
        job.throwIfCancelled();
        for (const Entry& entry : counts.rows[document])
            frequencies[entry.column] += entry.value;
    }
    std::vector<std::pair<double, int>> ranked;
    ranked.reserve(features.size());
    for (int place = 0; place < sizeOf(features); ++place)
        ranked.emplace_back(-frequencies[features[place]], place);
    const auto end = ranked.begin() + std::min(count, sizeOf(ranked));
    const auto isBefore = [&](const auto& one, const auto& other) {
        job.throwIfCancelled();
        return one < other;
    };
    std::nth_element(ranked.begin(), end, ranked.end(), isBefore);
    std::sort(ranked.begin(), end, isBefore);
    std::vector<int> kept;
    for (const auto& [frequency, place] : std::span(ranked.begin(), end))
        kept.push_back(features[place]);
    return kept;
}

/// Counts the documents of each feature, and returns those that have any, in the order that they are met.
std::vector<int> countDocuments(const FamilyCounts& counts, const Selection& training,
                                std::vector<int>& documentCounts, const Job& job)
{
    std::vector<int> met = withCapacity<int>(counts.keys.size());
    std::vector<int> before;
    for (const int document : training) {
        job.throwIfCancelled();
        const SparseRow row = counts.rows[document];
        before.resize(std::max(before.size(), row.size()));
        // Two loops, so that no branch waits on the first one's misses of the cache.
        for (std::size_t index = 0; index < row.size(); ++index)
            before[index] = documentCounts[row[index].column]++;
        for (std::size_t index = 0; index < row.size(); ++index) {
            if (before[index] == 0)
                met.push_back(row[index].column);
        }
    }
    return met;
}

/// Fills the block's keys and idf, and returns the column of each counted feature.
std::vector<int> chooseColumns(const FamilyCounts& counts, const Selection& training, Vocabulary::Block& block,
                               const Job& job)
{
    std::vector<int> documentCounts = largeArray<int>(counts.keys.size(), job);
    std::vector<int> kept = countDocuments(counts, training, documentCounts, job);
    const qint64 culled = (block.choice.options.value("culling").toLongLong() * sizeOf(training) + 99) / 100;
    const qint64 fewestDocuments = std::max(culled, block.choice.options.value("min_documents").toLongLong());
    std::erase_if(kept, [&](int feature) { return documentCounts[feature] < fewestDocuments; });
    if (const int most = block.choice.options.value("max_features").toInt(); most > 0)
        kept = mostFrequent(kept, most, counts, training, job);

    // Frequent features first, so that the weights in most use stay in the cache together.
    const auto rarityOf = [&](int feature) { return std::countl_zero(std::uint32_t(documentCounts[feature])); };
    std::array<int, 33> nextPlace{};
    for (const int feature : kept)
        ++nextPlace[rarityOf(feature) + 1];
    std::partial_sum(nextPlace.begin(), nextPlace.end(), nextPlace.begin());

    std::vector<float> idfOfCount;
    for (int count = 0; count <= sizeOf(training); ++count)
        idfOfCount.push_back(float(1 + std::log((1.0 + sizeOf(training)) / (1.0 + count))));
    std::vector<int> columns = largeArray(counts.keys.size(), job, unknownColumn);
    block.keys.resize(kept.size());
    block.idf.resize(kept.size());
    for (const int feature : kept) {
        job.throwIfCancelled();
        const int place = nextPlace[rarityOf(feature)]++;
        columns[feature] = block.firstColumn + place;
        block.keys[place] = counts.keys[feature];
        block.idf[place] = idfOfCount[documentCounts[feature]];
    }
    return columns;
}

void learnMoments(const FamilyCounts& counts, const Selection& training, const std::vector<int>& columns,
                  Vocabulary::Block& block, const Job& job)
{
    std::vector<double> sums(block.keys.size());
    std::vector<double> squares(block.keys.size());
    for (const int document : training) {
        job.throwIfCancelled();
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

/// 1 + ln(count), for the counts that nearly all features have.
const std::array<float, 64> dampedCounts = [] {
    std::array<float, 64> damped{};
    for (int count = 1; count < sizeOf(damped); ++count)
        damped[count] = 1 + std::log(float(count));
    return damped;
}();

void weighByTfIdf(const Vocabulary::Block& block, std::span<Entry> entries)
{
    const float* const idf = block.idf.data();
    const int firstColumn = block.firstColumn;
    double squares = 0;
    for (Entry& entry : entries) {
        const auto whole = unsigned(int(entry.value));
        const bool isListed = whole - 1 < dampedCounts.size() - 1 && float(whole) == entry.value;
        entry.value =
            (isListed ? dampedCounts[whole] : 1 + std::log(entry.value)) * idf[entry.column - firstColumn];
        squares += entry.value * entry.value;
    }
    const auto scale = float(block.weight / std::sqrt(squares));
    for (Entry& entry : entries)
        entry.value *= scale;
}

void learnMaxima(const FamilyCounts& counts, const Selection& training, const std::vector<int>& columns,
                 Vocabulary::Block& block, const Job& job)
{
    block.maxima.resize(block.keys.size());
    std::vector<Entry> known;
    for (const int document : training) {
        job.throwIfCancelled();
        known.clear();
        for (const Entry& entry : counts.rows[document]) {
            if (const int column = columns[entry.column]; column != unknownColumn)
                known.push_back({column, entry.value});
        }
        weighByTfIdf(block, known);
        for (const Entry& entry : known) {
            float& largest = block.maxima[entry.column - block.firstColumn];
            largest = std::max(largest, entry.value);
        }
    }
}

void weighByScaledTfIdf(const Vocabulary::Block& block, std::span<Entry> entries)
{
    weighByTfIdf(block, entries);
    double squares = 0;
    for (Entry& entry : entries) {
        entry.value /= block.maxima[entry.column - block.firstColumn];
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
    } else if (weighting == Weighting::MaxScaled) {
        weighByScaledTfIdf(*this, entries);
    } else if (weighting == Weighting::ZScore) {
        weighByZScore(*this, row, begin, total);
    } else {
        const float scale = weighting == Weighting::Relative ? weight / total : weight;
        for (Entry& entry : entries)
            entry.value = weighting == Weighting::Presence ? scale : scale * entry.value;
    }
    if (scales.empty())
        return;
    for (Entry& entry : std::span(row).subspan(begin))
        entry.value *= scales[entry.column - firstColumn];
}

float Vocabulary::Block::slope(int column) const
{
    const int feature = column - firstColumn;
    const float scale = weight * (scales.empty() ? 1 : scales[feature]) / std::sqrt(float(keys.size()));
    return deviations[feature] == 0 ? 0 : scale / deviations[feature];
}

void Vocabulary::save(NamedBlobs& blobs) const
{
    for (int index = 0; index < sizeOf(blocks); ++index) {
        const Block& block = blocks[index];
        const QString prefix = blockPrefix(index);
        blobs[prefix + "keys"] = bytesOf(block.keys);
        blobs[prefix + "idf"] = bytesOf(block.idf);
        blobs[prefix + "means"] = bytesOf(block.means);
        blobs[prefix + "deviations"] = bytesOf(block.deviations);
        blobs[prefix + "maxima"] = bytesOf(block.maxima);
        blobs[prefix + "scales"] = bytesOf(block.scales);
        addBlobs(blobs, prefix + "learned/", block.choice.learned);
    }
}

Vocabulary Vocabulary::load(const std::vector<FamilyChoice>& choices, const NamedBlobs& blobs)
{
    Vocabulary vocabulary;
    for (int index = 0; index < sizeOf(choices); ++index) {
        const QString prefix = blockPrefix(index);
        Block block(choices[index], vocabulary.columnCount());
        block.choice.learned = blobsUnder(blobs, prefix + "learned/");
        block.keys = arrayFrom<FeatureKey>(blobs[prefix + "keys"]);
        block.idf = arrayFrom<float>(blobs[prefix + "idf"]);
        block.means = arrayFrom<float>(blobs[prefix + "means"]);
        block.deviations = arrayFrom<float>(blobs[prefix + "deviations"]);
        block.maxima = arrayFrom<float>(blobs[prefix + "maxima"]);
        requireIntact(block.maxima.size() == (block.weighting == Weighting::MaxScaled ? block.keys.size() : 0));
        block.scales = arrayFrom<float>(blobs[prefix + "scales"]);
        requireIntact(block.scales.empty() || block.scales.size() == block.keys.size());
        const std::size_t moments = block.weighting == Weighting::ZScore ? block.keys.size() : 0;
        requireIntact(block.idf.size() == block.keys.size() && block.means.size() == moments &&
                      block.deviations.size() == moments);
        vocabulary.blocks.push_back(std::move(block));
    }
    return vocabulary;
}

CountWeigher::CountWeigher(FeatureCounts counts, const Selection& training, const Job& job)
    : m_counts(std::move(counts))
{
    for (const CountedFamily& family : m_counts) {
        Vocabulary::Block block(family.choice, m_vocabulary.columnCount());
        m_columns.push_back(chooseColumns(*family.counts, training, block, job));
        if (block.weighting == Weighting::ZScore)
            learnMoments(*family.counts, training, m_columns.back(), block, job);
        if (block.weighting == Weighting::MaxScaled)
            learnMaxima(*family.counts, training, m_columns.back(), block, job);
        m_vocabulary.blocks.push_back(std::move(block));
    }
}

void CountWeigher::scaleColumns(const std::vector<float>& scales)
{
    for (Vocabulary::Block& block : m_vocabulary.blocks)
        block.scales.assign(scales.begin() + block.firstColumn,
                            scales.begin() + block.firstColumn + sizeOf(block.keys));
}

SparseMatrix CountWeigher::matrix(const Selection& documents, const Job& job) const
{
    SparseMatrix matrix{m_vocabulary.columnCount()};
    std::size_t maxEntries = 0;
    for (int family = 0; family < sizeOf(m_counts); ++family) {
        for (const int document : documents)
            maxEntries +=
                m_counts[family].counts->rows[document].size() + m_vocabulary.blocks[family].means.size();
    }
    matrix.entries = withCapacity<Entry>(maxEntries);

    for (const int document : documents) {
        job.throwIfCancelled();
        for (int family = 0; family < sizeOf(m_counts); ++family) {
            const Vocabulary::Block& block = m_vocabulary.blocks[family];
            const SparseRow counted = m_counts[family].counts->rows[document];
            const int* const columns = m_columns[family].data();
            const std::size_t begin = matrix.entries.size();
            matrix.entries.insert(matrix.entries.end(), counted.begin(), counted.end());
            const std::span<Entry> added = std::span(matrix.entries).subspan(begin);
            for (Entry& entry : added)
                entry.column = columns[entry.column];
            const auto unknown = std::ranges::remove(added, unknownColumn, &Entry::column);
            matrix.entries.resize(matrix.entries.size() - unknown.size());
            block.weigh(matrix.entries, begin, block.weighting == Weighting::TfIdf ? 0 : totalOf(counted));
        }
        matrix.endRow();
    }
    return matrix;
}

} // namespace ductus
