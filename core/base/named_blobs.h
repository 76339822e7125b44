#pragma once

#include "core/base/error.h"
#include "core/base/wording.h"

#include <QByteArray>
#include <QMap>

#include <bit>
#include <cstring>
#include <vector>

namespace ductus {

static_assert(std::endian::native == std::endian::little, "Studies store arrays in little-endian order");

/// Learned state as named arrays, which is how a study stores a model.
using NamedBlobs = QMap<QString, QByteArray>;

/// The bytes of `values`, not copied: valid only while `values` is.
template <typename T>
QByteArray bytesOf(const std::vector<T>& values)
{
    return QByteArray::fromRawData(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
}

/// The same as a copy, for values that will not outlive it.
template <typename T>
QByteArray copiedBytesOf(const std::vector<T>& values)
{
    return {reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(T))};
}

/// Adds `inner` to `blobs`, with `prefix` before each name.
inline void addBlobs(NamedBlobs& blobs, const QString& prefix, const NamedBlobs& inner)
{
    for (const auto& [name, bytes] : inner.asKeyValueRange())
        blobs[prefix + name] = bytes;
}

/// What addBlobs() added under `prefix`.
inline NamedBlobs blobsUnder(const NamedBlobs& blobs, const QString& prefix)
{
    NamedBlobs inner;
    for (const auto& [name, bytes] : blobs.asKeyValueRange()) {
        if (name.startsWith(prefix))
            inner[name.sliced(prefix.size())] = bytes;
    }
    return inner;
}

/// Throws Error unless stored data is as it was written.
inline void requireIntact(bool intact)
{
    if (!intact)
        throw Error(tr("The study is damaged: its parts do not fit together."), tr("Restore it from a copy."));
}

template <typename T>
std::vector<T> arrayFrom(const QByteArray& bytes)
{
    requireIntact(bytes.size() % sizeof(T) == 0);
    std::vector<T> values(bytes.size() / sizeof(T));
    if (!values.empty())
        std::memcpy(values.data(), bytes.constData(), bytes.size());
    return values;
}

} // namespace ductus
