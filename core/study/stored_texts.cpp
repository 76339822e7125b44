#include "core/study/stored_texts.h"

#include "core/base/named_blobs.h"
#include "core/base/sha256.h"
#include "core/study/checksums.h"

#include <QCache>

namespace ductus {
namespace {

constexpr qsizetype textChecksumBytes = 8;

QByteArray checksumOfText(QByteArrayView utf8)
{
    return sha256Of(utf8).left(textChecksumBytes);
}

class TextsInStudy : public TextStore {
public:
    /// `checksums` is empty in format 1.
    TextsInStudy(StudyFilePtr file, QByteArray checksums)
        : m_file(std::move(file)), m_checksums(std::move(checksums))
    {
    }

    QString text(int document) const override
    {
        const std::scoped_lock lock(m_mutex);
        if (const QString* known = m_recent.object(document))
            return *known;
        // Taking the file's lock costs far more than a short text does, and most callers go on to the next one.
        const bool isInOrder = m_recent.contains(document - 1);
        const int count = isInOrder ? std::clamp(charactersAhead / (m_lastLength + 1), 1, 128) : 1;
        std::optional<QString> wanted;
        m_file->read([&](const Database& database) {
            database.run("SELECT document, text FROM texts WHERE document >= ? AND document < ?",
                         {document, document + count}, [&](const Record& record) {
                             if (!isIntact(record))
                                 return;
                             const QString text = record.text(1);
                             m_lastLength = sizeOf(text);
                             m_recent.insert(int(record.integer(0)), new QString(text), m_lastLength + 100);
                             if (record.integer(0) == document)
                                 wanted = text;
                         });
            if (!wanted)
                throw changedBytesError(database);
        });
        return wanted.value_or(QString());
    }

private:
    static constexpr int charactersAhead = 100'000;

    bool isIntact(const Record& record) const
    {
        return m_checksums.isEmpty() || m_checksums.mid(record.integer(0) * textChecksumBytes,
                                                        textChecksumBytes) == checksumOfText(record.view(1));
    }

    StudyFilePtr m_file;
    QByteArray m_checksums;
    mutable std::mutex m_mutex;
    mutable QCache<int, QString> m_recent{40 * charactersAhead};
    mutable int m_lastLength = 0;
};

} // namespace

void writeTexts(const Database& database, const Corpus& corpus, const Job& job)
{
    for (int document = 0; document < corpus.size(); ++document) {
        if (document % 1024 == 0)
            job.report(tr("Saving documents"), document, corpus.size());
        database.run("INSERT INTO texts VALUES (?, ?)", {document, corpus.text(document)});
    }
}

void sealTexts(const Database& database, int count, const Job& job)
{
    QByteArray checksums;
    database.run("SELECT document, text FROM texts ORDER BY document", {}, [&](const Record& record) {
        requireIntact(record.integer(0) * textChecksumBytes == checksums.size());
        if (record.integer(0) % 1024 == 0)
            job.report(tr("Adding checksums"), int(record.integer(0)), count);
        checksums += checksumOfText(record.view(1));
    });
    requireIntact(checksums.size() == count * textChecksumBytes);
    writeChecksum(database, "texts", checksums);
}

std::shared_ptr<const TextStore> storedTexts(const StudyFilePtr& file, const Database& database, int count)
{
    const std::optional<QByteArray> checksums = storedChecksum(database, "texts");
    requireIntact(!checksums || checksums->size() == count * textChecksumBytes);
    return std::make_shared<TextsInStudy>(file, checksums.value_or(QByteArray()));
}

} // namespace ductus
