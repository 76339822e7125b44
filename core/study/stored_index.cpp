#include "core/study/stored_index.h"

#include "core/base/named_blobs.h"
#include "core/base/sha256.h"
#include "core/study/checksums.h"
#include "core/study/stored_corpus.h"

namespace ductus {
namespace {

constexpr int namesPerIndexPart = 1 << 15;
constexpr std::size_t tokensPerIndexPart = 1 << 20;

// Numbers are written seven bits to a byte, lowest first; the eighth bit says that more follow.
constexpr unsigned moreFollows = 0x80;

void appendNumber(std::vector<std::uint8_t>& bytes, std::uint64_t number)
{
    for (; number >= moreFollows; number >>= 7U)
        bytes.push_back(std::uint8_t(number | moreFollows));
    bytes.push_back(std::uint8_t(number));
}

class StoredNumbers {
public:
    explicit StoredNumbers(QByteArrayView bytes) : m_next(bytes.begin()), m_end(bytes.end()) {}

    bool atEnd() const { return m_next == m_end; }
    std::uint64_t take()
    {
        std::uint64_t number = 0;
        for (unsigned shift = 0; shift < 35 && !atEnd(); shift += 7) {
            const auto byte = std::uint8_t(*m_next++);
            number |= std::uint64_t(byte & ~moreFollows) << shift;
            if (byte < moreFollows)
                return number;
        }
        requireIntact(false);
        return 0;
    }

private:
    const char* m_next;
    const char* m_end;
};

// A token is its form's number times four, plus the spaces before it. This many mean that their count follows.
constexpr unsigned longGap = 3;

std::vector<std::uint8_t> packedTokens(const WordIndex& index, const std::vector<int>& lengths, int begin,
                                       int end)
{
    std::vector<std::uint8_t> bytes;
    for (int document = begin; document < end; ++document) {
        int offset = 0;
        for (const WordIndex::Place place : index.tokensOf(document)) {
            const unsigned gap = place.begin - offset;
            appendNumber(bytes, 4 * std::uint64_t(place.form) + std::min(gap, longGap));
            if (gap >= longGap)
                appendNumber(bytes, gap);
            offset = place.begin + lengths[place.form];
        }
    }
    return bytes;
}

void unpackTokens(const QByteArray& bytes, const std::vector<int>& lengths, int begin, int end,
                  WordIndex& index)
{
    StoredNumbers numbers(bytes);
    for (int document = begin; document < end; ++document) {
        std::uint64_t offset = 0;
        for (std::size_t token = index.starts[document]; token < index.starts[document + 1]; ++token) {
            const std::uint64_t number = numbers.take();
            const std::uint64_t form = number / 4;
            requireIntact(form < lengths.size());
            offset += number % 4 == longGap ? numbers.take() : number % 4;
            index.places[token] = {int(form), int(offset)};
            offset += lengths[form];
        }
        requireIntact(offset <= std::uint64_t(std::numeric_limits<int>::max()));
    }
    requireIntact(numbers.atEnd());
}

std::vector<int> lengthsOfForms(const WordIndex& index)
{
    std::vector<int> lengths(index.forms.size());
    std::ranges::transform(index.forms, lengths.begin(), sizeOf<QString>);
    return lengths;
}

void writeIndexPart(const Database& database, const QString& name, int first, const QByteArray& bytes)
{
    database.run("INSERT INTO word_index VALUES (?, ?, ?)", {name, first, bytes});
}

QString checksumNameOfIndexPart(const QString& name, qint64 first)
{
    return "index/" + name + '/' + QString::number(first);
}

QByteArray loadIndexPart(const StudyFile& file, const QString& name, int first)
{
    QByteArray bytes;
    file.read([&](const Database& database) {
        database.run("SELECT bytes FROM word_index WHERE name = ? AND first = ?", {name, first},
                     [&](const Record& record) { bytes = record.bytes(0); });
        verifyChecksum(database, checksumNameOfIndexPart(name, first), sha256Of(bytes));
    });
    return bytes;
}

std::vector<int> firstsOfIndexParts(const StudyFile& file, const QString& name)
{
    std::vector<int> firsts;
    file.read([&](const Database& database) {
        database.run("SELECT first FROM word_index WHERE name = ? ORDER BY first", {name},
                     [&](const Record& record) { firsts.push_back(int(record.integer(0))); });
    });
    return firsts;
}

void writeIndexNames(const Database& database, const QString& name, const QStringList& names, const Job& job)
{
    for (int first = 0; first < names.size(); first += namesPerIndexPart) {
        job.throwIfCancelled();
        writeIndexPart(database, name, first, storedNames(names.mid(first, namesPerIndexPart)));
    }
}

QStringList loadIndexNames(const StudyFile& file, const QString& name, const Job& job)
{
    QStringList names;
    for (const int first : firstsOfIndexParts(file, name)) {
        job.throwIfCancelled();
        names += namesFrom(loadIndexPart(file, name, first));
    }
    return names;
}

} // namespace

void writeWordIndex(const Database& database, const WordIndex& index, const Job& job)
{
    writeIndexNames(database, "forms", index.forms, job);
    writeIndexNames(database, "words", index.words, job);
    writeIndexPart(database, "word_of_form", 0, bytesOf(index.wordOfForm));
    writeIndexPart(database, "kinds", 0, bytesOf(index.kinds));

    const std::vector<int> lengths = lengthsOfForms(index);
    const int documents = sizeOf(index.starts) - 1;
    for (int begin = 0, end = 0; begin < documents; begin = end) {
        job.report(tr("Saving the word index"), begin, documents);
        while (end < documents && index.starts[end] - index.starts[begin] < tokensPerIndexPart)
            ++end;
        writeIndexPart(database, "tokens", begin, bytesOf(packedTokens(index, lengths, begin, end)));
    }
}

void sealWordIndex(const Database& database, const Job& job)
{
    database.run("SELECT name, first, bytes FROM word_index", {}, [&](const Record& record) {
        job.throwIfCancelled();
        writeChecksum(database, checksumNameOfIndexPart(record.text(0), record.integer(1)),
                      sha256Of(record.view(2)));
    });
}

WordIndex loadWordIndex(const StudyFile& file, const Corpus& corpus, const Job& job)
{
    WordIndex index(corpus.tokenCounts);
    job.forEach(2, [&](int list) {
        (list == 0 ? index.forms : index.words) = loadIndexNames(file, list == 0 ? "forms" : "words", job);
    });
    index.wordOfForm = arrayFrom<int>(loadIndexPart(file, "word_of_form", 0));
    index.kinds = arrayFrom<TokenKind>(loadIndexPart(file, "kinds", 0));
    requireIntact(sizeOf(index.wordOfForm) == index.forms.size() && sizeOf(index.kinds) == index.words.size());
    requireIntact(std::ranges::all_of(index.wordOfForm,
                                      [&](int word) { return word >= 0 && word < index.words.size(); }));

    // A study from format 1 joined forms into words by other rules.
    const auto isStale = [&](int form) {
        const QString& typed = index.forms.at(form);
        const int word = index.wordOfForm[form];
        return std::ranges::any_of(typed, [](QChar letter) { return letter.unicode() >= 0x80; }) &&
               wordOf(typed, index.kinds[word]) != index.words.at(word);
    };
    if (std::ranges::any_of(indices(sizeOf(index.forms)), isStale)) {
        std::vector<TokenKind> kinds;
        for (const int word : index.wordOfForm)
            kinds.push_back(index.kinds[word]);
        index.numberWords(kinds, job);
    }

    std::vector<int> firsts = firstsOfIndexParts(file, "tokens");
    requireIntact(!firsts.empty() && firsts.front() == 0 && firsts.back() < corpus.size());
    firsts.push_back(corpus.size());
    const std::vector<int> lengths = lengthsOfForms(index);
    job.forEach(sizeOf(firsts) - 1, [&](int part) {
        job.report(tr("Loading the word index"), firsts[part], corpus.size());
        unpackTokens(loadIndexPart(file, "tokens", firsts[part]), lengths, firsts[part], firsts[part + 1],
                     index);
    });
    return index;
}

} // namespace ductus
