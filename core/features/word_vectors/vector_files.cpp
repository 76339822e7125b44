#include "core/features/word_vectors/vector_files.h"

#include "core/base/memory.h"
#include "core/text/decoding.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <mutex>

namespace ductus {

KeptVectors::KeptVectors(const Corpus& corpus, int firstWords, const Job& job) : m_firstWords(firstWords)
{
    std::mutex merging;
    job.forEachRange(corpus.size(), 256, [&](int begin, int end) {
        absl::flat_hash_map<FeatureKey, QString> words;
        for (int document = begin; document < end; ++document) {
            job.throwIfCancelled();
            const Passage passage(corpus, document);
            for (const Token& token : passage.tokens) {
                if (const auto [place, isNew] = words.try_emplace(wordKeyOf(passage, token)); isNew)
                    place->second = comparableToken(token.in(passage.text), false).toLower();
            }
        }
        const std::scoped_lock lock(merging);
        m_corpusWords.merge(words);
    });
}

std::optional<FeatureKey> KeptVectors::wants(QByteArrayView word)
{
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(word);
    const bool isEarly = m_words++ < m_firstWords;
    if (decoder.hasError()) {
        ++m_undecodable;
        return {};
    }
    if (text.size() != word.size()) {
        ++m_accented;
        text = normalised(std::move(text));
    }
    const FeatureKey key = lowerCaseKeyOf(text);
    return (isEarly || m_corpusWords.contains(key)) && m_wanted.insert(key).second ? std::optional(key)
                                                                                   : std::nullopt;
}

void KeptVectors::keep(FeatureKey key, std::vector<float> vector)
{
    if (m_dimensions == 0) {
        // The table is copied as it grows and when it is sorted.
        constexpr qint64 copies = 3;
        const qint64 words = qint64(m_corpusWords.size()) + m_firstWords;
        requireMemory(copies * words * sizeOf(vector) * qint64(sizeof(qfloat16)),
                      tr("Reading the word vectors"),
                      tr("Lower kept_words, or use vectors with fewer dimensions."));
    }
    m_dimensions = sizeOf(vector);
    scaleToUnitLength(vector);
    m_table.add(key, vector);
}

std::vector<std::pair<FeatureKey, QString>> KeptVectors::missing() const
{
    std::vector<std::pair<FeatureKey, QString>> words;
    for (const auto& [key, word] : m_corpusWords) {
        if (!m_wanted.contains(key))
            words.emplace_back(key, word);
    }
    return words;
}

NamedBlobs KeptVectors::finish(const QString& path) const
{
    if (m_words == 0)
        throw Error({path}, tr("The file holds no word vectors."));
    // Published files have a few words that were cut in the middle of a character.
    if (m_undecodable > m_accented)
        throw Error({path}, tr("The words are not in UTF-8."), tr("Save the file as UTF-8."));
    if (std::ranges::none_of(m_corpusWords, [&](const auto& word) { return m_table.has(word.first); }))
        throw Error({path}, tr("None of the corpus's words has a vector in this file."),
                    tr("Choose vectors for the corpus's language."));
    NamedBlobs blobs;
    storeDimensions(blobs, m_dimensions);
    m_table.save(wordTable, blobs);
    return blobs;
}

void reportReading(const QFile& file, const Job& job)
{
    constexpr qint64 megabyte = 1 << 20;
    job.report(tr("Reading the word vectors"), int(file.pos() / megabyte), int(file.size() / megabyte) + 1);
}

void checkDimensions(qint64 dimensions, const Place& place)
{
    if (dimensions < 1 || dimensions > maxVectorDimensions)
        throw Error(place, tr("Word vectors may have from 1 to %1 dimensions, and these have %2.")
                               .arg(formatCount(maxVectorDimensions), formatCount(dimensions)));
}

NamedBlobs readWordVectors(const QString& path, const Corpus& corpus, int firstWords, const Job& job)
{
    QFile file(path);
    if (!QFileInfo(path).isFile())
        throw Error({path}, tr("There is no such file of word vectors."),
                    tr("Correct the recipe's file, or leave it out to train vectors on the corpus."));
    if (!file.open(QIODevice::ReadOnly))
        throw Error({path}, tr("The file cannot be read: %1.").arg(file.errorString()));
    const QByteArray head = file.peek(4);
    if (head.startsWith("\x1f\x8b") || head == "PK\x03\x04")
        throw Error({path}, tr("The file is compressed."), tr("Unpack it first."));
    if (head.startsWith("\xff\xfe") || head.startsWith("\xfe\xff"))
        throw Error({path}, tr("The words are not in UTF-8."), tr("Save the file as UTF-8."));

    KeptVectors kept(corpus, firstWords, job);
    if (!readFastTextModel(file, kept, job) && !readWord2vecBinary(file, kept, job))
        readVectorLines(file, kept, job);
    return kept.finish(path);
}

} // namespace ductus
