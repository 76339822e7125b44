// The two formats that are called .bin. fastText's own loader would hold all of a model in memory, and takes a
// file that was cut short for a whole one.
#include "core/features/word_vectors/vector_files.h"

#include <QRegularExpression>

#include <array>

namespace ductus {
namespace {

Error brokenBinary(const QFile& file)
{
    return {{file.fileName()},
            tr("The file of word vectors is cut short or damaged."),
            tr("Download or copy it again.")};
}

void readExactly(QFile& file, void* target, qint64 bytes)
{
    if (file.read(static_cast<char*>(target), bytes) != bytes)
        throw brokenBinary(file);
}

template <typename T>
T readBinary(QFile& file)
{
    T value{};
    readExactly(file, &value, sizeof(T));
    return value;
}

QByteArray readWordUpTo(char end, QFile& file)
{
    constexpr int longest = 1 << 20;
    QByteArray word;
    for (char byte = 0; word.size() < longest && file.getChar(&byte); word.append(byte)) {
        if (byte == end)
            return word;
    }
    throw brokenBinary(file);
}

void readVectorOf(const QByteArray& word, QFile& file, std::vector<float>& vector)
{
    readExactly(file, vector.data(), qint64(std::span(vector).size_bytes()));
    if (!std::ranges::all_of(vector, [](float value) { return std::isfinite(value); }))
        throw Error({file.fileName()},
                    tr("The vector of %1 has a value that is not a finite number.").arg(inQuotes(word)));
}

/// The input matrix of a fastText model: a row for each word, then the buckets that subwords are hashed into.
struct FastTextMatrix {
    qint64 start = 0;
    int dimensions = 0;
    int words = 0;
    int buckets = 0;
    int shortest = 0;
    int longest = 0;

    /// As in fastText's Dictionary::computeSubwords, which hashes with FNV-1a on signed bytes.
    std::vector<qint64> subwordRows(const QByteArray& word) const
    {
        const QByteArray marked = '<' + word + '>';
        const auto continues = [&](qsizetype at) { return at < marked.size() && (marked[at] & 0xc0) == 0x80; };
        std::vector<qint64> rows;
        for (qsizetype first = 0; buckets > 0 && first < marked.size(); ++first) {
            std::uint32_t hash = 2166136261U;
            qsizetype next = first;
            for (int length = 1; !continues(first) && length <= longest && next < marked.size(); ++length) {
                do
                    hash = (hash ^ std::uint32_t(std::int8_t(marked[next++]))) * 16777619U;
                while (continues(next));
                if (length >= shortest && (length > 1 || (first > 0 && next < marked.size())))
                    rows.push_back(words + qint64(hash % std::uint32_t(buckets)));
            }
        }
        return rows;
    }

    /// `ownRow` is negative for a word that the model does not list. Empty if it has no subwords either.
    std::vector<float> vectorOf(const QByteArray& word, int ownRow, QFile& file) const
    {
        std::vector<qint64> rows = subwordRows(word);
        if (ownRow >= 0)
            rows.push_back(ownRow);
        std::vector<float> mean(rows.empty() ? 0 : dimensions);
        std::vector<float> values(dimensions);
        for (const qint64 row : rows) {
            file.seek(start + row * dimensions * qint64(sizeof(float)));
            readVectorOf(word, file, values);
            for (int dimension = 0; dimension < dimensions; ++dimension)
                mean[dimension] += values[dimension] / float(rows.size());
        }
        return mean;
    }
};

/// Moves past a matrix, and returns where its values begin. With negative `rows` it may have any number.
qint64 skipFastTextMatrix(QFile& file, qint64 rows, int dimensions)
{
    const auto [height, width] = readBinary<std::array<qint64, 2>>(file);
    const qint64 start = file.pos();
    const qint64 rowBytes = dimensions * qint64(sizeof(float));
    if (width != dimensions || height < 0 || (rows >= 0 && height != rows) ||
        height > (file.size() - start) / rowBytes)
        throw brokenBinary(file);
    file.seek(start + height * rowBytes);
    return start;
}

struct ListedWord {
    FeatureKey key;
    QByteArray spelling;
    int row;
};

} // namespace

bool readFastTextModel(QFile& file, KeptVectors& kept, const Job& job)
{
    if (file.peek(4) != "\xba\x16\x4f\x2f")
        return false;
    const auto [magic, version, dimensions, context, epochs, minCount, negatives, wordNgrams, loss, model,
                buckets, shortest, longest, updateRate] = readBinary<std::array<std::int32_t, 14>>(file);
    readBinary<double>(file); // The threshold of subsampling.
    const auto [entries, words, labels] = readBinary<std::array<std::int32_t, 3>>(file);
    const auto [tokens, prunedBuckets] = readBinary<std::array<qint64, 2>>(file);
    if (version < 11 || version > 12 || words < 0 || words > entries || buckets < 0)
        throw brokenBinary(file);
    checkDimensions(dimensions, {file.fileName()});

    std::vector<ListedWord> listed;
    for (int row = 0; row < entries; ++row) {
        job.throwIfCancelled();
        const QByteArray word = readWordUpTo('\0', file);
        readBinary<std::array<char, 9>>(file); // Its count and type.
        if (const auto key = row < words ? kept.wants(word) : std::nullopt)
            listed.push_back({*key, word, row});
    }
    if (prunedBuckets >= 0 || readBinary<char>(file) != 0)
        throw Error({file.fileName()}, tr("This fastText model is quantised."),
                    tr("Use the .bin or .vec file that it was made from."));
    constexpr int supervised = 3; // In version 11 these had no subwords, whatever they say.
    const FastTextMatrix matrix{skipFastTextMatrix(file, qint64(words) + buckets, dimensions),
                                dimensions,
                                words,
                                buckets,
                                shortest,
                                version == 11 && model == supervised ? 0 : longest};
    readBinary<char>(file);
    skipFastTextMatrix(file, -1, dimensions);

    for (const auto& [key, word] : kept.missing())
        listed.push_back({key, word.toUtf8(), -1});
    // A buffer would be filled anew for each row.
    QFile rows(file.fileName());
    if (!rows.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw brokenBinary(file);
    for (int index = 0; index < sizeOf(listed); ++index) {
        if (index % 64 == 0)
            job.report(tr("Reading the word vectors"), index, sizeOf(listed));
        const ListedWord& word = listed[index];
        if (std::vector<float> vector = matrix.vectorOf(word.spelling, word.row, rows); !vector.empty())
            kept.keep(word.key, std::move(vector));
    }
    return true;
}

bool readWord2vecBinary(QFile& file, KeptVectors& kept, const Job& job)
{
    // The text format has the same header, and then numbers in digits.
    static const QRegularExpression start(R"(\A((\d{1,12}) (\d{1,12})\n)[^ ]+ )");
    static const QRegularExpression notInText(R"([^ -~\t\r\n])");
    const QString head = QString::fromLatin1(file.peek(1 << 14));
    const QRegularExpressionMatch match = start.match(head);
    const qint64 dimensions = match.captured(3).toLongLong();
    if (!file.fileName().endsWith(".bin", Qt::CaseInsensitive) || !match.hasMatch() ||
        !head.mid(match.capturedEnd(), 2 * dimensions).contains(notInText))
        return false;
    checkDimensions(dimensions, {file.fileName(), 1});
    file.skip(match.capturedEnd(1));
    std::vector<float> vector(dimensions);
    const qint64 count = match.captured(2).toLongLong();
    for (qint64 index = 0; index < count; ++index) {
        if (index % 512 == 0)
            reportReading(file, job);
        const QByteArray word = readWordUpTo(' ', file).trimmed();
        readVectorOf(word, file, vector);
        if (const auto key = kept.wants(word))
            kept.keep(*key, vector);
    }
    if (!file.read(64).trimmed().isEmpty())
        throw Error({file.fileName(), 1}, tr("The file has more words than its header gives."));
    return true;
}

} // namespace ductus
