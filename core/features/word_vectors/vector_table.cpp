#include "core/features/word_vectors/vector_table.h"

namespace ductus {

void scaleToUnitLength(std::span<float> vector)
{
    double squares = 0;
    for (const double value : vector)
        squares += value * value;
    const double scale = squares > 0 ? 1 / std::sqrt(squares) : 0;
    for (float& value : vector)
        value = float(value * scale);
}

void VectorTableBuilder::add(FeatureKey key, std::span<const float> vector)
{
    const std::size_t start = m_rows[key] = m_values.size();
    m_values.resize(start + vector.size());
    qFloatToFloat16(&m_values[start], vector.data(), sizeOf(vector));
}

void VectorTableBuilder::save(const QString& name, NamedBlobs& blobs) const
{
    std::vector<FeatureKey> keys;
    for (const auto& [key, start] : m_rows)
        keys.push_back(key);
    std::ranges::sort(keys);
    const auto bytes = qsizetype(m_values.size()) * qsizetype(sizeof(qfloat16));
    QByteArray values;
    values.reserve(bytes);
    for (const FeatureKey key : keys)
        values.append(reinterpret_cast<const char*>(&m_values[m_rows.at(key)]), bytes / sizeOf(keys));
    blobs[name + "/keys"] = copiedBytesOf(keys);
    blobs[name + "/values"] = values;
}

VectorTable::VectorTable(const QString& name, const NamedBlobs& blobs, int dimensions)
    : m_keys(blobs[name + "/keys"]), m_values(blobs[name + "/values"])
{
    const std::size_t count = m_keys.size() / sizeof(FeatureKey);
    requireIntact(m_keys.size() % sizeof(FeatureKey) == 0 &&
                  std::size_t(m_values.size()) == count * dimensions * sizeof(qfloat16));
}

bool VectorTable::addTo(std::span<float> sum, FeatureKey key) const
{
    if (isEmpty())
        return false;
    const std::span keys(reinterpret_cast<const FeatureKey*>(m_keys.constData()),
                         m_keys.size() / sizeof(FeatureKey));
    const auto found = std::ranges::lower_bound(keys, key);
    if (found == keys.end() || *found != key)
        return false;
    const auto* values =
        reinterpret_cast<const qfloat16*>(m_values.constData()) + (found - keys.begin()) * sum.size();
    for (std::size_t dimension = 0; dimension < sum.size(); ++dimension)
        sum[dimension] += float(values[dimension]);
    return true;
}

std::vector<FeatureKey> subwordKeysOf(QStringView word)
{
    constexpr int shortest = 3;
    constexpr int longest = 5;
    constexpr int mostCharacters = 40;
    std::vector<char32_t> codes{U'<'};
    for (int offset = 0; offset < word.size() && sizeOf(codes) <= mostCharacters;)
        codes.push_back(QChar::toLower(nextCodePoint(word, offset)));
    codes.push_back(U'>');
    std::vector<FeatureKey> keys;
    for (int first = 0; first < sizeOf(codes); ++first) {
        FeatureKey key = 0;
        for (int length = 1; length <= longest && first + length <= sizeOf(codes); ++length) {
            key = extendKey(key, codes[first + length - 1]);
            if (length >= shortest)
                keys.push_back(key);
        }
    }
    return keys;
}

void storeDimensions(NamedBlobs& blobs, int dimensions)
{
    blobs["dimensions"] = QByteArray::number(dimensions);
}

int storedDimensions(const NamedBlobs& blobs)
{
    const int dimensions = blobs["dimensions"].toInt();
    requireIntact(dimensions > 0 && dimensions <= maxVectorDimensions);
    return dimensions;
}

} // namespace ductus
