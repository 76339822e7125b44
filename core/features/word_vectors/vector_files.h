#pragma once

#include "core/features/word_vectors/vector_table.h"

#include <QFile>

#include <absl/container/flat_hash_set.h>

namespace ductus {

/// Reads fastText's .vec and .bin, GloVe's text and word2vec's binary format, a vector at a time. Keeps those
/// of the corpus's words and of the file's `firstWords`, as the blobs of a VectorTable. Throws Error, with the
/// line if there are lines, unless the whole file is sound.
NamedBlobs readWordVectors(const QString& path, const Corpus& corpus, int firstWords, const Job& job);

/// Chooses the vectors to keep while a file is read.
class KeptVectors {
public:
    KeptVectors(const Corpus& corpus, int firstWords, const Job& job);

    /// Call it for each of the file's words in turn. The key to keep its vector under, if that is wanted: of
    /// words that differ only in case, the first stands for all.
    std::optional<FeatureKey> wants(QByteArrayView word);
    void keep(FeatureKey key, std::vector<float> vector);
    /// The corpus's words that were not in the file, in lower case.
    std::vector<std::pair<FeatureKey, QString>> missing() const;

    /// Throws Error if the file is of no use for the corpus.
    NamedBlobs finish(const QString& path) const;

private:
    absl::flat_hash_map<FeatureKey, QString> m_corpusWords;
    absl::flat_hash_set<FeatureKey> m_wanted;
    VectorTableBuilder m_table;
    int m_firstWords;
    int m_dimensions = 0;
    qint64 m_words = 0;
    qint64 m_accented = 0;
    qint64 m_undecodable = 0;
};

/// Tells the job how much of the file has been read, and so lets it cancel.
void reportReading(const QFile& file, const Job& job);
/// Throws Error unless vectors can be so long.
void checkDimensions(qint64 dimensions, const Place& place);

// The formats. Each reader takes the file at its start, and those that return false leave it there.
bool readFastTextModel(QFile& file, KeptVectors& kept, const Job& job);
bool readWord2vecBinary(QFile& file, KeptVectors& kept, const Job& job);
void readVectorLines(QFile& file, KeptVectors& kept, const Job& job);

} // namespace ductus
