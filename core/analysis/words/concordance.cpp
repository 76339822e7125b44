#include "core/analysis/words/concordance.h"

#include "core/base/sorting.h"
#include "core/corpus/word_index.h"
#include "core/text/contacts.h"
#include "core/text/ordering.h"

#include <QHash>

#include <array>

namespace ductus {
namespace {

std::span<const Span> contactsTouching(const std::vector<Span>& contacts, Span span)
{
    const auto first = std::ranges::upper_bound(contacts, span.begin, {}, &Span::end);
    return {first, std::ranges::lower_bound(first, contacts.end(), span.end, {}, &Span::begin)};
}

QString linePiece(const QString& text, Span span, const std::vector<Span>& contacts)
{
    QString piece;
    const auto copyUpTo = [&](int end) {
        for (; span.begin < end; ++span.begin) {
            if (!text[span.begin].isSpace())
                piece += text[span.begin];
            else if (!piece.endsWith(' '))
                piece += ' ';
        }
    };
    for (const Span& contact : contactsTouching(contacts, span)) {
        copyUpTo(contact.begin);
        piece += contact.in(text).contains('@') ? "<EMAIL/>" : "<PHONE/>";
        span.begin = contact.end;
    }
    copyUpTo(span.end);
    return piece;
}

constexpr int lineKeyLength = 4;
using LineKey = std::array<int, lineKeyLength>;

/// Numbers the texts that lines are sorted by, so that each distinct one is collated once.
class LineKeys {
public:
    explicit LineKeys(const WordIndex& index) : m_index(index), m_numberOfWord(index.words.size()) {}

    LineKey keyOf(const Hit& hit, LineOrder order)
    {
        LineKey key{};
        const std::span<int> parts(key);
        const Span right{hit.span.end, std::numeric_limits<int>::max()};
        if (order == LineOrder::Match)
            key[0] = numberOfMatch(hit);
        if (order == LineOrder::Left)
            numberTokens(hit.document, {0, hit.span.begin}, true, parts);
        else
            numberTokens(hit.document, right, false, parts.subspan(order == LineOrder::Match ? 1 : 0));
        return key;
    }

    /// Number 0 is the empty text beyond a document's ends.
    const QStringList& texts() const { return m_texts; }

private:
    int numberOf(const QString& text)
    {
        int& number = m_numbers[text];
        if (number == 0) {
            number = sizeOf(m_texts);
            m_texts.append(text);
        }
        return number;
    }

    /// Fills `numbers` from one end of `part`, and says how many. A token that `part` cuts gives its piece.
    int numberTokens(int document, Span part, bool backwards, std::span<int> numbers)
    {
        const TokenRange range = m_index.tokensIn(document, part);
        const int count = std::min(sizeOf(numbers), range.end - range.begin);
        for (int step = 0; step < count; ++step) {
            const auto place =
                m_index.tokensOf(document)[backwards ? range.end - 1 - step : range.begin + step];
            const Span whole = m_index.spanOf(place);
            const Span kept{std::max(whole.begin, part.begin) - whole.begin,
                            std::min(whole.end, part.end) - whole.begin};
            const int word = m_index.wordAt(place);
            if (m_numberOfWord[word] == 0)
                m_numberOfWord[word] = numberOf(m_index.words[word]);
            numbers[step] = kept.length() == whole.length()
                                ? m_numberOfWord[word]
                                : numberOf(kept.in(m_index.forms[place.form]).toString().toLower());
        }
        return count;
    }

    int numberOfMatch(const Hit& hit)
    {
        std::array<int, 12> numbers{};
        const int count = numberTokens(hit.document, hit.span, false, numbers);
        if (count == 1)
            return numbers[0];
        QStringList words;
        for (const int number : std::span(numbers).first(count))
            words.append(m_texts[number]);
        return numberOf(words.join(' '));
    }

    const WordIndex& m_index;
    QStringList m_texts{QString()};
    QHash<QString, int> m_numbers;
    std::vector<int> m_numberOfWord;
};

} // namespace

ConcordanceLine concordanceLine(const QString& text, Span hit, int context, const std::vector<Span>& contacts)
{
    if (const auto touched = contactsTouching(contacts, hit); !touched.empty())
        hit = {std::min(hit.begin, touched.front().begin), std::max(hit.end, touched.back().end)};
    const auto atWholeCharacter = [&](int offset) {
        offset = std::clamp(offset, 0, sizeOf(text));
        return offset > 0 && offset < text.size() && text[offset].isLowSurrogate() ? offset - 1 : offset;
    };
    // An expression can match all of a huge message.
    constexpr int longestMatch = 200;
    const int matchEnd = std::min(hit.end, atWholeCharacter(hit.begin + longestMatch));
    return {linePiece(text, {atWholeCharacter(hit.begin - context), hit.begin}, contacts),
            linePiece(text, {hit.begin, matchEnd}, contacts) + (matchEnd < hit.end ? "…" : ""),
            linePiece(text, {hit.end, atWholeCharacter(hit.end + context)}, contacts)};
}

std::vector<ConcordanceLine> concordanceLines(const Corpus& corpus, const std::vector<Hit>& hits, int context,
                                              bool masked, const Job& job)
{
    std::vector<ConcordanceLine> lines(hits.size());
    int document = -1;
    QString text;
    std::vector<Span> contacts;
    for (const int line :
         descendingOrder(sizeOf(hits), [&](int position) { return -hits[position].document; })) {
        job.throwIfCancelled();
        if (hits[line].document != document) {
            document = hits[line].document;
            text = corpus.text(document);
            contacts = masked ? contactsIn(text) : std::vector<Span>();
        }
        lines[line] = concordanceLine(text, hits[line].span, context, contacts);
    }
    return lines;
}

std::vector<Hit> sortedHits(const Corpus& corpus, const std::vector<Hit>& hits, LineOrder order, const Job& job)
{
    if (order == LineOrder::Corpus)
        return hits;
    LineKeys numbering(wordIndex(corpus, job));
    std::vector<std::pair<LineKey, Hit>> lines;
    lines.reserve(hits.size());
    for (const Hit& hit : hits) {
        job.throwIfCancelled();
        lines.emplace_back(numbering.keyOf(hit, order), hit);
    }
    std::vector<int> rankOf(numbering.texts().size());
    for (int rank = 0; const int number : naturalOrder(numbering.texts(), job))
        rankOf[number] = rank++;
    rankOf[0] = sizeOf(rankOf); // Or a sorted concordance would open with a screen of blanks.
    for (auto& [key, hit] : lines)
        std::ranges::transform(key, key.begin(), [&](int number) { return rankOf[number]; });
    sortInParts(lines, job, [](const auto& a, const auto& b) { return a.first < b.first; });

    std::vector<Hit> sorted;
    sorted.reserve(hits.size());
    for (const auto& [key, hit] : lines)
        sorted.push_back(hit);
    return sorted;
}

std::vector<Hit> sortedHits(const Column& column, std::vector<Hit> hits, const Job& job)
{
    sortInParts(hits, job, [&](const Hit& a, const Hit& b) {
        return column.codes[a.document] < column.codes[b.document];
    });
    return hits;
}

} // namespace ductus
