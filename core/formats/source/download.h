#pragma once

#include "core/base/job.h"

#include <QUrl>

#include <chrono>

namespace ductus {

struct DownloadLimits {
    qint64 maxBytes = 0;
    /// How long the server may send nothing of the file.
    std::chrono::milliseconds patience{};
};

/// What an http or https address holds. `onProgress` hears how many bytes have arrived. It blocks, in an event
/// loop of its own, and throws Error on any failure.
QByteArray download(const QUrl& address, const DownloadLimits& limits, const Job& job,
                    const std::function<void(qint64)>& onProgress);

} // namespace ductus
