#include "core/analysis/concordance.h"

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

/// The first tokens on one side of a hit, nearest first. A token that the hit cuts gives its part.
QStringList tokensBeside(const WordIndex& index, const Hit& hit, Span part, bool backwards, int most)
{
    const auto tokens = index.tokensOf(hit.document);
    const TokenRange range = index.tokensIn(hit.document, part);
    QStringList texts;
    for (int step = 0; step < std::min(most, range.end - range.begin); ++step) {
        const WordIndex::Place place = tokens[backwards ? range.end - 1 - step : range.begin + step];
        const Span whole = index.spanOf(place);
        const Span kept{std::max(whole.begin, part.begin) - whole.begin,
                        std::min(whole.end, part.end) - whole.begin};
        if (kept.length() == whole.length())
            texts.append(index.words[index.wordAt(place)]);
        else
            texts.append(kept.in(index.forms[place.form]).toString().toLower());
    }
    return texts;
}

constexpr int lineKeyLength = 4;

QStringList lineSortTexts(const WordIndex& index, const Hit& hit, LineOrder order)
{
    if (order == LineOrder::Left)
        return tokensBeside(index, hit, {0, hit.span.begin}, true, lineKeyLength);
    QStringList texts =
        tokensBeside(index, hit, {hit.span.end, std::numeric_limits<int>::max()}, false, lineKeyLength);
    constexpr int mostMatchTokens = 12;
    if (order == LineOrder::Match)
        texts.prepend(tokensBeside(index, hit, hit.span, false, mostMatchTokens).join(' '));
    return texts;
}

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
    const WordIndex& index = wordIndex(corpus, job);
    // Each distinct text is collated once. Number 0 is the empty text beyond a document's ends.
    QStringList texts{QString()};
    QHash<QString, int> numbers;
    std::vector<std::pair<std::array<int, lineKeyLength>, int>> keys(hits.size());
    for (int line = 0; line < sizeOf(hits); ++line) {
        job.throwIfCancelled();
        const QStringList near = lineSortTexts(index, hits[line], order);
        for (int part = 0; part < std::min(lineKeyLength, sizeOf(near)); ++part) {
            int& number = numbers[near[part]];
            if (number == 0) {
                number = sizeOf(texts);
                texts.append(near[part]);
            }
            keys[line].first[part] = number;
        }
        keys[line].second = line;
    }
    std::vector<int> rankOf(texts.size());
    for (int rank = 0; const int number : naturalOrder(texts))
        rankOf[number] = rank++;
    rankOf[0] = sizeOf(texts); // Or a sorted concordance would open with a screen of blanks.
    for (auto& key : keys)
        std::ranges::transform(key.first, key.first.begin(), [&](int number) { return rankOf[number]; });
    std::ranges::sort(keys);
    std::vector<Hit> sorted;
    sorted.reserve(hits.size());
    for (const auto& key : keys)
        sorted.push_back(hits[key.second]);
    return sorted;
}

std::vector<Hit> sortedHits(const Column& column, std::vector<Hit> hits)
{
    std::ranges::stable_sort(hits, {}, [&](const Hit& hit) { return column.codes[hit.document]; });
    return hits;
}

} // namespace ductus
