#include "core/base/memory.h"

#include "core/base/error.h"
#include "core/base/wording.h"

#include <QFile>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace ductus {
namespace {

constexpr qint64 bytesPerKilobyte = 1024;
constexpr qint64 bytesPerMegabyte = 1024 * bytesPerKilobyte;
constexpr qint64 unlimitedMemory = std::numeric_limits<qint64>::max();

QByteArrayList linesOfSystemFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().split('\n') : QByteArrayList();
}

/// The number after `label` at the start of a line; with no label, the number that the file holds.
std::optional<qint64> systemFigure(const QString& path, const QByteArray& label = {})
{
    for (const QByteArray& line : linesOfSystemFile(path)) {
        if (!line.startsWith(label))
            continue;
        bool isNumber = false;
        const qint64 figure = line.sliced(label.size()).simplified().split(' ')[0].toLongLong(&isNumber);
        return isNumber ? std::optional(figure) : std::nullopt;
    }
    return {};
}

qint64 freeOnMachine()
{
    if (const auto kilobytes = systemFigure("/proc/meminfo", "MemAvailable:"))
        return *kilobytes * bytesPerKilobyte;
#ifdef _SC_PHYS_PAGES
    if (const qint64 pages = sysconf(_SC_PHYS_PAGES); pages > 0)
        return pages * sysconf(_SC_PAGESIZE);
#endif
    return unlimitedMemory;
}

/// Where one version of Linux's control groups keeps its figures.
struct ControlGroupFiles {
    const char* root;
    const char* limit;
    const char* usage;
    const char* statPrefix;
};

/// The limits of the groups above `group` hold too.
qint64 freeInControlGroup(const ControlGroupFiles& files, QString group)
{
    qint64 least = unlimitedMemory;
    for (;; group.truncate(group.lastIndexOf('/'))) {
        const QString folder = files.root + group + '/';
        if (const auto limit = systemFigure(folder + files.limit)) {
            qint64 used = systemFigure(folder + files.usage).value_or(0);
            // Cached files count as used, but give way.
            for (const char* cache : {"active_file ", "inactive_file "})
                used -= systemFigure(folder + "memory.stat", QByteArray(files.statPrefix) + cache).value_or(0);
            least = std::min(least, *limit - std::max<qint64>(used, 0));
        }
        if (group.isEmpty())
            return least;
    }
}

qint64 freeInControlGroups()
{
    constexpr ControlGroupFiles version1{"/sys/fs/cgroup/memory", "memory.limit_in_bytes",
                                         "memory.usage_in_bytes", "total_"};
    constexpr ControlGroupFiles version2{"/sys/fs/cgroup", "memory.max", "memory.current", ""};
    qint64 least = unlimitedMemory;
    for (const QByteArray& line : linesOfSystemFile("/proc/self/cgroup")) {
        const QString membership = QString::fromLocal8Bit(line); // "number:controllers:group"
        const QString group = membership.section(':', 2);
        if (membership.startsWith("0::"))
            least = std::min(least, freeInControlGroup(version2, group));
        else if (membership.section(':', 1, 1).split(',').contains("memory"))
            least = std::min(least, freeInControlGroup(version1, group));
    }
    return least;
}

std::optional<qint64> chosenMemoryLimit()
{
    const QString setting = qEnvironmentVariable("DUCTUS_MEMORY_MB");
    if (setting.isEmpty())
        return {};
    const int megabytes = setting.toInt();
    if (megabytes <= 0)
        throw Error(tr("DUCTUS_MEMORY_MB is %1.").arg(inQuotes(setting)),
                    tr("Set it to a whole number of megabytes, such as 8000, or unset it."));
    return megabytes * bytesPerMegabyte;
}

} // namespace

qint64 availableMemory()
{
    const std::optional<qint64> limit = chosenMemoryLimit();
    const qint64 available =
        limit ? *limit - systemFigure("/proc/self/status", "RssAnon:").value_or(0) * bytesPerKilobyte
              : std::min(freeOnMachine(), freeInControlGroups());
    return std::max<qint64>(available, 0);
}

void requireMemory(qint64 bytes, const QString& work, const QString& remedy)
{
    const qint64 available = availableMemory();
    if (bytes <= available)
        return;
    const QString cause = chosenMemoryLimit()
                              ? tr("%1 needs about %2 of memory, and DUCTUS_MEMORY_MB leaves %3.")
                              : tr("%1 needs about %2 of memory, and %3 is available.");
    throw Error(cause.arg(work, formatMemory(bytes), formatMemory(available)), remedy);
}

QString formatMemory(qint64 bytes)
{
    const double megabytes = double(bytes) / bytesPerMegabyte;
    return megabytes < 1000 ? tr("%1 MB").arg(formatNumber(std::ceil(megabytes), 0))
                            : tr("%1 GB").arg(formatNumber(megabytes / 1024, 1));
}

} // namespace ductus
