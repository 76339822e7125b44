#include "core/base/sha256.h"
#include "core/features/kinds.h"
#include "core/features/token_measurer.h"
#include "core/features/word_vectors/vector_files.h"
#include "core/features/word_vectors/vector_training.h"

namespace ductus {
namespace {

/// Each word's vector, of unit length.
class UnitWordVectors {
public:
    explicit UnitWordVectors(const NamedBlobs& blobs)
        : m_dimensions(storedDimensions(blobs)), m_words(wordTable, blobs, m_dimensions),
          m_subwords(subwordTable, blobs, m_dimensions)
    {
    }

    int dimensions() const { return m_dimensions; }

    /// Fills `vector`; false if the token has none.
    bool find(const Passage& passage, const Token& token, std::vector<float>& vector) const
    {
        vector.assign(m_dimensions, 0);
        if (m_words.addTo(vector, wordKeyOf(passage, token)))
            return true;
        if (m_subwords.isEmpty())
            return false;
        int parts = 0;
        for (const FeatureKey key : subwordKeysOf(token.in(passage.text)))
            parts += int(m_subwords.addTo(vector, key));
        scaleToUnitLength(vector);
        return parts > 0;
    }

private:
    int m_dimensions;
    VectorTable m_words;
    VectorTable m_subwords;
};

/// Vectors tend to point one way. Each dimension is therefore z-scored over the training tokens, which also
/// makes a word without a vector an average one.
void addVectorMoments(NamedBlobs& blobs, const Corpus& corpus, const Selection& training,
                      const TextScope& scope, const Job& job)
{
    constexpr int tokensPerText = 2000;
    const UnitWordVectors vectors(blobs);
    std::vector<double> sums(vectors.dimensions());
    std::vector<double> squares(vectors.dimensions());
    std::vector<float> vector;
    double count = 0;
    for (const int document : training) {
        job.throwIfCancelled();
        const Passage passage(corpus, document, scope);
        for (const Token& token : firstOf(passage.tokens, tokensPerText)) {
            count += int(vectors.find(passage, token, vector));
            for (int dimension = 0; dimension < sizeOf(vector); ++dimension) {
                sums[dimension] += vector[dimension];
                squares[dimension] += double(vector[dimension]) * vector[dimension];
            }
        }
    }
    std::vector<float> means;
    std::vector<float> scales;
    for (int dimension = 0; dimension < sizeOf(sums); ++dimension) {
        const double mean = sums[dimension] / std::max(1.0, count);
        const double variance = squares[dimension] / std::max(1.0, count) - mean * mean;
        means.push_back(float(mean));
        scales.push_back(variance > 1e-10 ? float(1 / std::sqrt(variance)) : 0);
    }
    blobs["means"] = copiedBytesOf(means);
    blobs["scales"] = copiedBytesOf(scales);
}

class WordVectors : public TokenMeasurer {
public:
    explicit WordVectors(const NamedBlobs& blobs)
        : m_vectors(blobs), m_means(arrayFrom<float>(blobs["means"])),
          m_scales(arrayFrom<float>(blobs["scales"]))
    {
        requireIntact(sizeOf(m_means) == m_vectors.dimensions() && m_scales.size() == m_means.size());
        for (int dimension = 0; dimension < sizeOf(m_means); ++dimension)
            m_keys.push_back(keyOfDimension(dimension));
    }

    void measure(const Passage& passage, const Token& token, std::vector<Occurrence>& found) const override
    {
        std::vector<float> vector;
        if (!findZScores(passage, token, vector))
            return;
        for (int dimension = 0; dimension < sizeOf(vector); ++dimension)
            found.push_back({m_keys[dimension], token, vector[dimension]});
    }

    /// Each token's part of the mean. In a text too long for that, each stretch's.
    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        constexpr int mostOccurrences = 1 << 20;
        const int tokens = sizeOf(passage.tokens);
        const int stretch = 1 + tokens / (mostOccurrences / sizeOf(m_keys));
        std::vector<float> vector;
        for (int first = 0; first < tokens; first += stretch) {
            const auto own = std::span(passage.tokens).subspan(first, std::min(stretch, tokens - first));
            const std::size_t start = found.size();
            for (const FeatureKey key : m_keys)
                found.push_back({key, {own.front().begin, own.back().end}, 0});
            for (const Token& token : own) {
                if (!findZScores(passage, token, vector))
                    continue;
                for (int dimension = 0; dimension < sizeOf(vector); ++dimension)
                    found[start + dimension].amount += vector[dimension] / float(tokens);
            }
        }
    }

    QString describe(const Passage& /*passage*/, const Occurrence& occurrence) const override
    {
        return tr("dimension %1 of the word vectors").arg(dimensionOfKey(occurrence.key) + 1);
    }

private:
    bool findZScores(const Passage& passage, const Token& token, std::vector<float>& vector) const
    {
        const bool isKnown = m_vectors.find(passage, token, vector);
        for (int dimension = 0; dimension < sizeOf(vector); ++dimension)
            vector[dimension] = (vector[dimension] - m_means[dimension]) * m_scales[dimension];
        return isKnown;
    }

    UnitWordVectors m_vectors;
    std::vector<float> m_means;
    std::vector<float> m_scales;
    std::vector<FeatureKey> m_keys;
};

NamedBlobs readVectorsOf(const FamilyChoice& choice, const Corpus& corpus, const Job& job)
{
    const QString path = choice.options["file"].toString();
    if (path.isEmpty())
        return {};
    NamedBlobs blobs = readWordVectors(path, corpus, choice.options["kept_words"].toInt(), job);
    Sha256 hash;
    for (const QByteArray& bytes : std::as_const(blobs))
        hash.add(bytes);
    blobs[fileDigest] = hash.result();
    return blobs;
}

NamedBlobs learnWordVectors(const FamilyChoice& choice, const Corpus& corpus, const Selection& training,
                            Seed seed, const Job& job)
{
    NamedBlobs blobs =
        choice.learned.contains(fileDigest) ? choice.learned : readVectorsOf(choice, corpus, job);
    if (blobs.isEmpty())
        blobs = trainWordVectors(choice, corpus, training, seed, job);
    addVectorMoments(blobs, corpus, training, choice.scope, job);
    return blobs;
}

FamilyMemory wordVectorsMemory(const FamilyChoice& choice, double tokens)
{
    // A file's vectors are in memory by now, and all models share them.
    return choice.learned.isEmpty() ? memoryToTrainWordVectors(choice.options["dimensions"].toInt(), tokens)
                                    : FamilyMemory{storedDimensions(choice.learned)};
}

} // namespace

Family wordVectorsFamily()
{
    return {
        .name = "word-vectors",
        .help = tr("The mean of the words' vectors, trained with fastText or read from a file"),
        .own =
            {pathOption("file", tr("A .vec or .bin file; without one, vectors are trained on the corpus")),
             choiceOption("trained_on", textChoices,
                          tr("Any but training also takes those texts, and is transductive. With a file, "
                             "it says what the file was trained on")),
             {"dimensions", 64, 2, 1024, tr("The length of the vectors that are trained")},
             {"passes", 5, 1, 100, tr("How often fastText goes through the text")},
             {"kept_words", 20000, 0, 1e7,
              tr("Beside the corpus's words, a model keeps this many of the file's first, for later texts")}},
        .create = [](const FamilyChoice& choice) { return std::make_unique<WordVectors>(choice.learned); },
        .measures = true,
        .learn = learnWordVectors,
        .read = readVectorsOf,
        .memory = wordVectorsMemory};
}

} // namespace ductus
