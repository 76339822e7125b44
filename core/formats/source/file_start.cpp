#include "core/formats/source/file_start.h"

#include "core/base/files.h"

#include <QFile>

#include <array>
#include <atomic>
#include <tuple>

#ifdef __linux__
#include <fcntl.h>
#endif

namespace ductus {
namespace {

std::atomic<int>& openFileStarts()
{
    static std::atomic<int> count = 0;
    return count;
}

} // namespace

void FileStart::Closer::operator()(std::FILE* file) const
{
    std::ignore = std::fclose(file);
    --openFileStarts();
}

FileStart::FileStart(QString path, int length) : m_path(std::move(path)), m_length(std::min(length, longest))
{
#ifdef __linux__
    // However many threads there are, they must stay well within the process's limit of open files.
    if (constexpr int mostOpen = 128; openFileStarts() < mostOpen)
        open();
    if (m_file)
        posix_fadvise(fileno(m_file.get()), 0, m_length, POSIX_FADV_WILLNEED);
#endif
}

void FileStart::open()
{
    // A source may have a million small files, and QFile asks the system about each several times.
    m_file.reset(m_path.startsWith(':') ? nullptr : std::fopen(QFile::encodeName(m_path).constData(), "rb"));
    if (m_file)
        ++openFileStarts();
}

QByteArray FileStart::read()
{
    if (!m_file)
        open();
    if (const auto file = std::move(m_file); file && std::setvbuf(file.get(), nullptr, _IONBF, 0) == 0) {
        thread_local std::array<char, longest> buffer{};
        const std::size_t length = std::fread(buffer.data(), 1, m_length, file.get());
        if (std::ferror(file.get()) == 0)
            return {buffer.data(), qsizetype(length)};
    }
    return readBytes(m_path, m_length); // Reads a resource, or says what is wrong.
}

} // namespace ductus
