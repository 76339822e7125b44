#pragma once

#include "core/base/named_blobs.h"
#include "core/base/numbers.h"
#include "core/features/sparse.h"

namespace ductus {

/// A stored array that must have `size` items.
template <typename T>
std::vector<T> storedArray(const NamedBlobs& blobs, const QString& name, std::size_t size)
{
    std::vector<T> values = arrayFrom<T>(blobs[name]);
    requireIntact(values.size() == size);
    if constexpr (std::is_floating_point_v<T>)
        requireIntact(std::ranges::all_of(values, [](T value) { return std::isfinite(value); }));
    return values;
}

template <typename T>
T storedValue(const NamedBlobs& blobs, const QString& name)
{
    return storedArray<T>(blobs, name, 1)[0];
}

template <typename T>
void storeValue(NamedBlobs& blobs, const QString& name, T value)
{
    blobs[name] = copiedBytesOf(std::vector<T>{value});
}

/// The parts point into `matrix`.
inline void storeMatrix(NamedBlobs& blobs, const QString& name, const SparseMatrix& matrix)
{
    static_assert(sizeof(std::size_t) == 8, "Studies store the starts of rows in 64 bits");
    blobs[name + "/entries"] = bytesOf(matrix.entries);
    blobs[name + "/starts"] = bytesOf(matrix.rowStarts);
}

inline SparseMatrix storedMatrix(const NamedBlobs& blobs, const QString& name, int columnCount)
{
    SparseMatrix matrix{columnCount, arrayFrom<Entry>(blobs[name + "/entries"]),
                        arrayFrom<std::size_t>(blobs[name + "/starts"])};
    requireIntact(!matrix.rowStarts.empty() && std::ranges::is_sorted(matrix.rowStarts) &&
                  matrix.rowStarts.back() == matrix.entries.size());
    requireIntact(std::ranges::all_of(matrix.entries, [&](const Entry& entry) {
        return entry.column >= 0 && entry.column < columnCount && std::isfinite(entry.value);
    }));
    return matrix;
}

} // namespace ductus
