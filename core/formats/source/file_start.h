#pragma once

#include <QString>

#include <cstdio>
#include <memory>

namespace ductus {

/// The first bytes of a file on disk, which the system begins to fetch at once. A disk serves many small files
/// several times as fast if it is asked for all before any is read.
class FileStart {
public:
    static constexpr int longest = 1 << 16;

    explicit FileStart(QString path, int length = longest);

    /// Only once. Throws Error if the file cannot be read.
    QByteArray read();

private:
    struct Closer {
        void operator()(std::FILE* file) const;
    };

    void open();

    QString m_path;
    int m_length;
    std::unique_ptr<std::FILE, Closer> m_file;
};

} // namespace ductus
