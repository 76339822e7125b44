#pragma once

#include "core/features/family.h"

#include <QFloat16>

#include <absl/container/flat_hash_map.h>

#include <span>

namespace ductus {

constexpr int maxVectorDimensions = 4096;

/// Scales a vector to length 1, unless it is all zeros.
void scaleToUnitLength(std::span<float> vector);

/// Gathers vectors by key, in half precision.
class VectorTableBuilder {
public:
    bool has(FeatureKey key) const { return m_rows.contains(key); }
    /// The key must be new, and all vectors equally long.
    void add(FeatureKey key, std::span<const float> vector);
    void save(const QString& name, NamedBlobs& blobs) const;

private:
    absl::flat_hash_map<FeatureKey, std::size_t> m_rows; ///< Where each vector begins.
    std::vector<qfloat16> m_values;
};

/// What a builder saved. It is searched where it lies, so models with the same vectors share their memory.
class VectorTable {
public:
    VectorTable(const QString& name, const NamedBlobs& blobs, int dimensions);

    bool isEmpty() const { return m_keys.isEmpty(); }
    /// False if there is no such vector.
    bool addTo(std::span<float> sum, FeatureKey key) const;

private:
    QByteArray m_keys; ///< Ascending.
    QByteArray m_values;
};

/// The keys of the runs of 3 to 5 characters in "<word>", in lower case.
std::vector<FeatureKey> subwordKeysOf(QStringView word);

// The names of the tables of a set of word vectors.
inline const QString wordTable = QStringLiteral("words");
inline const QString subwordTable = QStringLiteral("subwords"); ///< For words that the first one lacks.

void storeDimensions(NamedBlobs& blobs, int dimensions);
int storedDimensions(const NamedBlobs& blobs);

} // namespace ductus
