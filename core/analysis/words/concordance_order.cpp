// The sorting of concordance lines, of which a common word has millions.

#include "core/analysis/words/concordance.h"
#include "core/base/sorting.h"
#include "core/corpus/word_index.h"
#include "core/text/ordering.h"

#include <QHash>

#include <array>

namespace ductus {
namespace {

constexpr int lineKeyLength = 4;
constexpr int linesPerPart = 1 << 14;

struct KeyedLine {
    /// The texts to sort by: first as LineKeys numbers them, and in the end as ranks.
    std::array<int, lineKeyLength> key{};
    int hit = 0;
};

/// The keys of consecutive lines. 0 is the empty text beyond a document's ends, a positive number is a word of
/// the index, and a negative one is among `otherTexts()`; both count from 1.
class LineKeys {
public:
    explicit LineKeys(const WordIndex& index) : m_index(index) {}

    void fill(std::span<int> key, const Hit& hit, LineOrder order)
    {
        moveTo(hit);
        if (order == LineOrder::Left) {
            numberTokens({0, hit.span.begin}, {0, m_next}, true, key);
            return;
        }
        int end = m_next;
        while (end < sizeOf(m_tokens) && m_tokens[end].begin < hit.span.end)
            ++end;
        if (order == LineOrder::Match)
            key[0] = numberOfMatch(hit.span, {firstEndingAfter(hit.span.begin, m_next), end});
        numberTokens({hit.span.end, std::numeric_limits<int>::max()},
                     {firstEndingAfter(hit.span.end, end), sizeOf(m_tokens)}, false,
                     key.subspan(order == LineOrder::Match ? 1 : 0));
    }

    /// Pieces of tokens, and matches of several.
    const QStringList& otherTexts() const { return m_otherTexts; }

private:
    /// Finds the first token that does not begin before the hit. It is mostly near the one before.
    void moveTo(const Hit& hit)
    {
        constexpr int nearby = 128;
        if (hit.document != m_hit.document || hit.span.begin < m_hit.span.begin) {
            m_tokens = m_index.tokensOf(hit.document);
            m_next = 0;
        }
        m_hit = hit;
        if (m_next + nearby < sizeOf(m_tokens) && m_tokens[m_next + nearby].begin < hit.span.begin)
            m_next = int(std::ranges::lower_bound(m_tokens, hit.span.begin, {}, &WordIndex::Place::begin) -
                         m_tokens.begin());
        while (m_next < sizeOf(m_tokens) && m_tokens[m_next].begin < hit.span.begin)
            ++m_next;
    }

    /// `next` is the first token that does not begin before `offset`.
    int firstEndingAfter(int offset, int next) const
    {
        return next > 0 && m_index.spanOf(m_tokens[next - 1]).end > offset ? next - 1 : next;
    }

    int numberOfOther(const QString& text)
    {
        int& number = m_numbers[text];
        if (number == 0) {
            m_otherTexts.append(text);
            number = -sizeOf(m_otherTexts);
        }
        return number;
    }

    /// A token that `part` cuts gives its piece.
    int numberOfToken(WordIndex::Place place, Span part)
    {
        const Span whole = m_index.spanOf(place);
        const Span kept{std::max(whole.begin, part.begin) - whole.begin,
                        std::min(whole.end, part.end) - whole.begin};
        return kept.length() == whole.length()
                   ? m_index.wordAt(place) + 1
                   : numberOfOther(kept.in(m_index.forms[place.form]).toString().toLower());
    }

    /// Fills `numbers` from one end of the tokens that overlap `part`, and says how many.
    int numberTokens(Span part, TokenRange range, bool backwards, std::span<int> numbers)
    {
        const int count = std::min(sizeOf(numbers), range.end - range.begin);
        for (int step = 0; step < count; ++step) {
            const int token = backwards ? range.end - 1 - step : range.begin + step;
            const WordIndex::Place place = m_tokens[token];
            const bool mayBeCut = place.begin < part.begin ||
                                  (token == range.end - 1 && part.end < std::numeric_limits<int>::max());
            numbers[step] = mayBeCut ? numberOfToken(place, part) : m_index.wordAt(place) + 1;
        }
        return count;
    }

    int numberOfMatch(Span match, TokenRange range)
    {
        std::array<int, 12> numbers{};
        const int count = numberTokens(match, range, false, numbers);
        if (count == 1)
            return numbers[0];
        QStringList words;
        for (const int number : std::span(numbers).first(count))
            words.append(number > 0 ? m_index.words[number - 1] : m_otherTexts[-number - 1]);
        return numberOfOther(words.join(' '));
    }

    const WordIndex& m_index;
    Hit m_hit{-1};
    std::span<const WordIndex::Place> m_tokens;
    int m_next = 0;
    QStringList m_otherTexts;
    QHash<QString, int> m_numbers;
};

/// Numbers the keys' texts afresh, in the order in which they are met, so that each is collated once. Returns
/// the texts; the first is the empty one.
std::vector<QStringView> renumberLineKeys(std::vector<KeyedLine>& lines,
                                          const std::vector<QStringList>& otherTexts, const WordIndex& index,
                                          const Job& job)
{
    // Words differ from each other, so only other texts need looking up.
    const bool hasOthers = !std::ranges::all_of(otherTexts, &QStringList::isEmpty);
    std::vector<QStringView> texts(1);
    QHash<QStringView, int> numbers;
    const auto numberOf = [&](QStringView text) {
        const int number =
            hasOthers ? *numbers.insert(text, numbers.value(text, sizeOf(texts))) : sizeOf(texts);
        if (number == sizeOf(texts))
            texts.push_back(text);
        return number;
    };
    std::vector<int> numberOfWord(index.words.size());
    for (int line = 0; line < sizeOf(lines); ++line) {
        if (line % linesPerPart == 0)
            job.throwIfCancelled();
        for (int& number : lines[line].key) {
            if (number < 0) {
                number = numberOf(otherTexts[line / linesPerPart][-number - 1]);
            } else if (number > 0) {
                int& known = numberOfWord[number - 1];
                number = known = known != 0 ? known : numberOf(index.words[number - 1]);
            }
        }
    }
    return texts;
}

} // namespace

std::vector<Hit> sortedHits(const Corpus& corpus, const std::vector<Hit>& hits, LineOrder order, const Job& job)
{
    if (order == LineOrder::Corpus)
        return hits;
    const WordIndex& index = wordIndex(corpus, job);
    std::vector<KeyedLine> lines = largeArray<KeyedLine>(hits.size(), job);
    std::vector<QStringList> otherTexts(hits.size() / linesPerPart + 1);
    job.forEachRange(sizeOf(hits), linesPerPart, [&](int begin, int end) {
        LineKeys keys(index);
        for (int hit = begin; hit < end; ++hit) {
            keys.fill(lines[hit].key, hits[hit], order);
            lines[hit].hit = hit;
        }
        otherTexts[begin / linesPerPart] = keys.otherTexts();
    });
    std::vector<QStringView> texts;
    std::vector<KeyedLine> spare;
    std::vector<Hit> sorted;
    // Renumbering keeps only one core busy, and clearing the memory for later takes as long.
    job.forEach(2, [&](int part) {
        if (part == 0) {
            texts = renumberLineKeys(lines, otherTexts, index, job);
        } else {
            spare = largeArray<KeyedLine>(hits.size(), job);
            sorted = largeArray<Hit>(hits.size(), job);
        }
    });
    std::vector<int> rankOf(texts.size());
    for (int rank = 0; const int number : naturalOrder(texts, job))
        rankOf[number] = rank++;
    rankOf[0] = sizeOf(rankOf); // Or a sorted concordance would open with a screen of blanks.
    job.forEachRange(sizeOf(lines), linesPerPart, [&](int begin, int end) {
        for (KeyedLine& line : std::span(lines).subspan(begin, end - begin))
            std::ranges::transform(line.key, line.key.begin(), [&](int number) { return rankOf[number]; });
    });
    for (int place = lineKeyLength - 1; place >= 0; --place)
        sortByNumber(lines, spare, sizeOf(rankOf) + 1, job,
                     [place](const KeyedLine& line) { return line.key.at(place); });

    job.forEachRange(sizeOf(lines), linesPerPart, [&](int begin, int end) {
        for (int line = begin; line < end; ++line)
            sorted[line] = hits[lines[line].hit];
    });
    return sorted;
}

std::vector<Hit> sortedHits(const Column& column, std::vector<Hit> hits, const Job& job)
{
    std::vector<Hit> spare;
    sortByNumber(hits, spare, sizeOf(column.values) + 1, job,
                 [&](const Hit& hit) { return column.codes[hit.document] - Column::missing; });
    return hits;
}

} // namespace ductus
