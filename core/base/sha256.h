#pragma once

#include <QByteArray>

#include <nettle/sha2.h>

namespace ductus {

/// SHA-256 with the processor's instructions for it, which QCryptographicHash does not use.
class Sha256 {
public:
    Sha256() { sha256_init(&m_state); }

    void add(QByteArrayView bytes)
    {
        if (!bytes.isEmpty())
            sha256_update(&m_state, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    }

    /// The digest of what was added, after which it starts afresh.
    QByteArray result()
    {
        QByteArray digest(SHA256_DIGEST_SIZE, Qt::Uninitialized);
        sha256_digest(&m_state, digest.size(), reinterpret_cast<std::uint8_t*>(digest.data()));
        return digest;
    }

private:
    sha256_ctx m_state{};
};

inline QByteArray sha256Of(QByteArrayView bytes)
{
    Sha256 hash;
    hash.add(bytes);
    return hash.result();
}

} // namespace ductus
