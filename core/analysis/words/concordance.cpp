#include "core/analysis/words/concordance.h"

#include "core/text/contacts.h"

#include <span>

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

} // namespace ductus
