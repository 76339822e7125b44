#include "core/formats/source/archive.h"

#include "core/base/wording.h"
#include "core/corpus/size_limits.h"
#include "core/text/decoding.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

namespace ductus {
namespace {

constexpr qint64 archiveMegabyte = qint64(1) << 20;

/// Text shrinks three- to tenfold; only a mistake or a trap shrinks a hundredfold.
qint64 maxExpandedBytes(const ArchiveBudget& budget)
{
    return std::clamp(100 * budget.storedBytes, 256 * archiveMegabyte, 4096 * archiveMegabyte);
}

QString archiveMemberName(const char* name, const QString& archivePath)
{
    const QByteArray bytes(name);
    // Zip files from Windows use the PC's code page unless they say otherwise.
    const QString decoded = decodedText(bytes, archivePath, bytes.isValidUtf8() ? "UTF-8" : "IBM850");
    QString path = QDir::cleanPath(QString(decoded).replace('\\', '/'));
    while (path.startsWith('/') || path.startsWith("../"))
        path = path.section('/', 1);
    return path;
}

class ArchiveReader {
public:
    ArchiveReader(const SourceFile& file, ArchiveBudget& budget, const Job& job)
        : m_file(file), m_budget(budget), m_job(job)
    {
    }

    ArchiveContents read()
    {
        open();
        archive_entry* entry = nullptr;
        for (int status = 0; (status = archive_read_next_header(m_archive.get(), &entry)) != ARCHIVE_EOF;) {
            if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY)
                throw damage();
            m_job.report(tr("Reading the archive"));
            if (++m_budget.files > maxSourceFiles)
                throw Error(
                    {m_file.path},
                    tr("The archive holds more than the limit of %1 files.").arg(formatCount(maxSourceFiles)));
            readEntry(entry);
        }
        return std::move(m_contents);
    }

private:
    void open()
    {
        archive* const reader = m_archive.get();
        for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                                   archive_read_support_filter_xz, archive_read_support_filter_zstd,
                                   archive_read_support_format_tar, archive_read_support_format_zip,
                                   archive_read_support_format_7zip, archive_read_support_format_raw})
            support(reader);
        constexpr int blockSize = 1 << 16;
        const std::optional<QByteArray>& content = m_file.content;
        const int status =
            content ? archive_read_open_memory(reader, content->constData(), content->size())
                    : archive_read_open_filename(reader, QFile::encodeName(m_file.path).constData(), blockSize);
        if (status != ARCHIVE_OK)
            throw damage();
    }

    void readEntry(archive_entry* entry)
    {
        const char* const stored = archive_entry_pathname(entry);
        if (stored == nullptr)
            throw damage();
        m_contents.isLoneFile = archive_format(m_archive.get()) == ARCHIVE_FORMAT_RAW;
        if (m_contents.isLoneFile && archive_filter_count(m_archive.get()) < 2)
            throw damage();
        const QString name = m_contents.isLoneFile ? withoutArchiveEnding(m_file.relativePath.section('/', -1))
                                                   : archiveMemberName(stored, m_file.path);
        const QString path = m_file.path + '/' + name;
        if (archive_entry_is_encrypted(entry) != 0)
            throw Error({m_file.path}, tr("The archive is encrypted."), tr("Unpack it, and open the folder."));

        const char* const link = archive_entry_hardlink(entry);
        if (link != nullptr && m_contents.files.contains(archiveMemberName(link, m_file.path))) {
            const QByteArray same = m_contents.files.value(archiveMemberName(link, m_file.path));
            spend(same.size(), same.size(), path);
            m_contents.files[name] = same;
        } else if (archive_entry_filetype(entry) == AE_IFDIR) {
            m_contents.listsItsRoot = m_contents.listsItsRoot || name == ".";
        } else if (archive_entry_filetype(entry) == AE_IFREG) {
            refuseBeyondLimits(archive_entry_size(entry), archive_entry_size(entry), path);
            m_contents.files[name] = readData(path);
        } else {
            m_contents.warnings.push_back({{path}, tr("Not read: links in an archive are not followed.")});
        }
    }

    /// The size that an entry declares may be false, so the bytes are counted too.
    QByteArray readData(const QString& path)
    {
        QByteArray bytes;
        for (la_ssize_t count = 0;
             (count = archive_read_data(m_archive.get(), m_block.data(), m_block.size())) != 0;) {
            if (count < 0)
                throw damage();
            m_job.throwIfCancelled();
            spend(count, bytes.size() + count, path);
            bytes.append(m_block.constData(), count);
        }
        bytes.squeeze();
        return bytes;
    }

    void spend(qint64 more, qint64 fileSize, const QString& path)
    {
        refuseBeyondLimits(more, fileSize, path);
        m_budget.expandedBytes += more;
    }

    void refuseBeyondLimits(qint64 more, qint64 fileSize, const QString& path) const
    {
        refuseOverlargeText(path, fileSize);
        if (m_budget.expandedBytes + more > maxExpandedBytes(m_budget))
            throw Error({m_file.path},
                        tr("The archive expands to more than the limit of %1 MB for one of its size.")
                            .arg(formatCount(maxExpandedBytes(m_budget) / archiveMegabyte)),
                        tr("If you trust it, unpack it and open the folder."));
    }

    Error damage() const
    {
        const QString cause = QString::fromUtf8(archive_error_string(m_archive.get())).trimmed();
        return {{m_file.path},
                cause.isEmpty() ? tr("The archive is damaged.") : tr("The archive is damaged: %1.").arg(cause),
                tr("It may be truncated; get a whole copy.")};
    }

    const SourceFile& m_file;
    ArchiveBudget& m_budget;
    const Job& m_job;
    std::unique_ptr<archive, int (*)(archive*)> m_archive{archive_read_new(), archive_read_free};
    QByteArray m_block = QByteArray(1 << 16, Qt::Uninitialized);
    ArchiveContents m_contents;
};

} // namespace

bool startsLikeArchive(const QByteArray& start)
{
    static const QByteArrayList signatures{"PK\3\4",   "PK\5\6",           "\x1F\x8B",
                                           "\3757zXZ", "\x28\xB5\x2F\xFD", "7z\xBC\xAF"};
    return std::ranges::any_of(signatures, [&](const QByteArray& each) { return start.startsWith(each); }) ||
           (start.startsWith("BZh") && start.mid(4, 6) == "1AY&SY") ||
           (start.mid(257, 5) == "ustar" && start.left(257).contains('\0'));
}

QString withoutArchiveEnding(const QString& name)
{
    static const QRegularExpression ending(R"((?i)(?<=.)(\.(tar|zip|7z|t?gz|t?bz2|t?xz|zst))+$)");
    return QString(name).remove(ending);
}

ArchiveContents readArchive(const SourceFile& file, ArchiveBudget& budget, const Job& job)
{
#ifdef Q_OS_UNIX
    // libarchive gives names in the thread's locale, and loses those that an ASCII one cannot spell.
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr); // NOLINT(misc-misplaced-const)
    const auto restore = qScopeGuard([before = uselocale(utf8)] { uselocale(before); });
#endif
    if (!file.content)
        budget.storedBytes += file.size();
    return ArchiveReader(file, budget, job).read();
}

} // namespace ductus
