#include "core/corpus/word_index.h"

#include "core/base/large_arrays.h"
#include "core/base/memory.h"
#include "core/base/wording.h"

#include <absl/container/flat_hash_map.h>

namespace ductus {
namespace {

/// Numbers distinct texts in the order in which they are met.
class TextNumbering {
public:
    int numberOf(QStringView text)
    {
        if (const std::uint64_t key = packed(text); key != 0) {
            const auto [entry, isNew] = m_numbersOfShort.try_emplace(key, sizeOf(texts));
            if (isNew)
                texts.append(text.toString());
            return entry->second;
        }
        if (const auto found = m_numbers.find(text); found != m_numbers.end())
            return found->second;
        const int number = sizeOf(texts);
        m_numbers.emplace(texts.emplace_back(text.toString()), number);
        return number;
    }

    QStringList texts;

private:
    /// Most tokens fit in one integer, which is compared without a visit to the text. 0 for the others.
    static std::uint64_t packed(QStringView text)
    {
        if (text.size() > 8)
            return 0;
        std::uint64_t key = 0;
        for (const QChar letter : text) {
            if (letter.isNull() || letter.unicode() > 0xff)
                return 0;
            key = (key << 8U) | letter.unicode();
        }
        return key;
    }

    struct Hash {
        std::size_t operator()(QStringView text) const
        {
            return absl::HashOf(absl::string_view(reinterpret_cast<const char*>(text.data()), 2 * text.size()));
        }
    };
    absl::flat_hash_map<QStringView, int, Hash> m_numbers;
    absl::flat_hash_map<std::uint64_t, int> m_numbersOfShort;
};

/// The forms of consecutive documents, with a numbering of their own.
struct IndexPart {
    QStringList forms;
    std::vector<TokenKind> kinds;
    std::vector<int> numbersInIndex;
};

IndexPart indexPart(const Corpus& corpus, int begin, int end, WordIndex& index, const Job& job)
{
    TextNumbering forms;
    std::vector<TokenKind> kinds;
    for (int document = begin; document < end; ++document) {
        job.throwIfCancelled();
        const QString text = corpus.text(document);
        const std::vector<Token> tokens = tokenise(text);
        if (sizeOf(tokens) != corpus.tokenCounts[document])
            throw std::logic_error("A document's tokens are not those that were counted");
        for (std::size_t place = index.starts[document]; const Token& token : tokens) {
            index.places[place++] = {forms.numberOf(token.in(text)), token.begin};
            if (sizeOf(kinds) < forms.texts.size())
                kinds.push_back(token.kind);
        }
    }
    return {std::move(forms.texts), std::move(kinds)};
}

void joinIndexParts(std::vector<IndexPart>& parts, WordIndex& index, const Job& job)
{
    TextNumbering forms;
    std::vector<TokenKind> kinds;
    for (IndexPart& part : parts) {
        job.throwIfCancelled();
        for (int local = 0; const QString& form : std::exchange(part.forms, {})) {
            const TokenKind kind = part.kinds[local++];
            if (part.numbersInIndex.emplace_back(forms.numberOf(form)) == sizeOf(kinds))
                kinds.push_back(kind);
        }
    }
    index.forms = std::move(forms.texts);
    index.numberWords(kinds, job);
}

WordIndex buildIndex(const Corpus& corpus, const Job& job)
{
    constexpr int partSize = 8192;
    WordIndex index(corpus.tokenCounts);
    std::vector<IndexPart> parts((corpus.size() + partSize - 1) / partSize);
    job.forEachRange(corpus.size(), partSize, [&](int begin, int end) {
        job.report(tr("Indexing words"), begin, corpus.size());
        parts[begin / partSize] = indexPart(corpus, begin, end, index, job);
    });
    joinIndexParts(parts, index, job);
    job.forEachRange(corpus.size(), partSize, [&](int begin, int end) {
        const std::vector<int>& numbers = parts[begin / partSize].numbersInIndex;
        for (std::size_t place = index.starts[begin]; place < index.starts[end]; ++place)
            index.places[place].form = numbers[index.places[place].form];
    });
    return index;
}

} // namespace

WordIndex::WordIndex(const std::vector<int>& tokenCounts)
{
    for (const int count : tokenCounts)
        starts.push_back(starts.back() + count);
    requireMemory(qint64(starts.back()) * qint64(sizeof(Place)), tr("Indexing the words"),
                  tr("Open a part of the corpus."));
    // Freeing this many small pages would hold up every thread that allocates, the window's too.
    places.reserve(starts.back());
    preferHugePages(places.data(), starts.back() * sizeof(Place));
    places.resize(starts.back());
}

void WordIndex::numberWords(const std::vector<TokenKind>& kindsOfForms, const Job& job)
{
    TextNumbering numbering;
    wordOfForm.clear();
    kinds.clear();
    for (int form = 0; form < forms.size(); ++form) {
        job.throwIfCancelled();
        wordOfForm.push_back(numbering.numberOf(wordOf(forms.at(form), kindsOfForms[form])));
        kinds.resize(numbering.texts.size(), kindsOfForms[form]);
    }
    words = std::move(numbering.texts);
}

TokenRange WordIndex::tokensIn(int document, Span span) const
{
    const auto tokens = tokensOf(document);
    const auto first =
        std::ranges::partition_point(tokens, [&](Place place) { return spanOf(place).end <= span.begin; });
    const auto last = std::ranges::lower_bound(first, tokens.end(), span.end, {}, &Place::begin);
    return {int(first - tokens.begin()), int(last - tokens.begin())};
}

const WordIndex& wordIndex(const Corpus& corpus, const Job& job)
{
    return corpus.index.get(
        job, [&] { return corpus.loadIndex ? corpus.loadIndex(corpus, job) : buildIndex(corpus, job); });
}

WordIndex extendedIndex(const WordIndex& first, const Corpus& corpus, const Job& job)
{
    WordIndex index(corpus.tokenCounts);
    std::ranges::copy(first.places, index.places.begin());
    std::vector<IndexPart> parts{{first.forms},
                                 indexPart(corpus, sizeOf(first.starts) - 1, corpus.size(), index, job)};
    for (const int word : first.wordOfForm)
        parts[0].kinds.push_back(first.kinds[word]);
    joinIndexParts(parts, index, job);
    for (std::size_t place = first.places.size(); place < index.places.size(); ++place)
        index.places[place].form = parts[1].numbersInIndex[index.places[place].form];
    return index;
}

QString wordOf(QStringView token, TokenKind kind)
{
    if (kind == TokenKind::Redaction)
        return token.toString();
    QString word = comparableToken(token, true);
    if (word.size() > 1 && word.back() == u'σ')
        word.back() = u'ς';
    return word;
}

} // namespace ductus
