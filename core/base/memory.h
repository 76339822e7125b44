#pragma once

#include <QString>

namespace ductus {

/// The bytes that this process can still take: the least of what the machine and its control groups have free.
/// The environment variable DUCTUS_MEMORY_MB replaces both with a limit for the whole process.
qint64 availableMemory();

/// Throws Error unless `bytes` are available. `work` begins the sentence, as in "Training", and `remedy` says
/// what to reduce.
void requireMemory(qint64 bytes, const QString& work, const QString& remedy);

/// "350 MB", "2.4 GB".
QString formatMemory(qint64 bytes);

} // namespace ductus
