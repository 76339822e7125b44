#include "core/analysis/attribution/borrowed_parts.h"

#include "core/base/numbers.h"
#include "core/text/layout.h"

#include <QRegularExpression>

namespace ductus {
namespace {

constexpr int longestFormula = 4; // In words, of a line that only greets or closes.

const QString closingFormula =
    R"((?:(?:many |best |kind |warm |with )?(?:thanks|thank you|thx|regards|wishes)|best|cheers|sincerely|yours|)"
    R"(love|take care|(?:cordiali |distinti )?saluti|grazie|ciao|a presto|un abbraccio|cordialmente)\b)";

/// Names, titles and addresses are short, or nearly all their words have a capital.
bool isProse(QStringView line)
{
    constexpr int fewestPlainWords = 3;
    constexpr int longestSignatureLine = 6;
    constexpr int enoughToTell = 400;
    int words = 0;
    int plain = 0;
    for (const Token& token : tokenise(line.left(enoughToTell))) {
        const QStringView word = token.in(line);
        words += token.isWord() ? 1 : 0;
        const bool isTitled = word.size() > 1 && word[0].isUpper() && word[1].isLower();
        plain += token.kind == TokenKind::Word && !isTitled ? 1 : 0;
    }
    return line.size() > enoughToTell ||
           (plain >= fewestPlainWords &&
            (words > longestSignatureLine || QStringView(u".?!").contains(line.back())));
}

/// Where the sign-off begins. The first line is never part of it.
int signOffStart(const QString& text, const std::vector<Span>& lines,
                 const std::function<bool(QStringView)>& isStock)
{
    constexpr int mostLines = 15;
    static const QRegularExpression closingLine("\\A(?:--\\z|" + closingFormula + ')',
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression closingWords(R"((?<=[.!?])\s+(?:-+\s*\pL+|)" + closingFormula +
                                                     R"(.{0,40})\z)",
                                                 QRegularExpression::CaseInsensitiveOption);
    const int highest = std::max(1, sizeOf(lines) - mostLines);
    int kept = sizeOf(lines);
    for (int index = kept - 1; index >= highest; --index) {
        const QStringView line = lines[index].in(text);
        // A wrapped line of prose may begin with such a word too.
        const bool followsBreak = !text[lines[index - 1].end - 1].isLetter() ||
                                  Span{lines[index - 1].end, lines[index].begin}.in(text).count('\n') > 1;
        if (followsBreak && line.contains(closingLine) && wordCount(line) <= longestFormula)
            kept = index;
    }
    while (kept > highest && (isStock(lines[kept - 1].in(text)) || !isProse(lines[kept - 1].in(text))))
        --kept;
    const Span last = lines[kept - 1];
    const auto inside = int(last.in(text).indexOf(closingWords));
    return inside < 0 ? last.end : last.begin + inside;
}

Span greetingOf(const QString& text, const std::vector<Span>& lines)
{
    static const QRegularExpression greeting(
        R"(\A(?:dear|hi|hello|hey|good (?:morning|afternoon|evening)|car[oaie]|ciao|gentil[ei]|egregio|salve|)"
        R"(buon(?:giorno|asera))\b[^,:!]{0,40}(?:[,:!]|\z))",
        QRegularExpression::CaseInsensitiveOption);
    const Span first = lines.front();
    if (lines.size() > 1 && wordCount(first.in(text)) <= longestFormula)
        return first;
    return {first.begin, first.begin + int(greeting.match(first.in(text).toString()).capturedLength())};
}

} // namespace

std::vector<Span> filledLines(const QString& text)
{
    std::vector<Span> lines;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const QStringView inner = line.trimmed();
        const auto begin = int(inner.data() - QStringView(text).data());
        if (!inner.isEmpty())
            lines.push_back({begin, begin + sizeOf(inner)});
    }
    return lines;
}

std::vector<Span> quotationsIn(const QString& text)
{
    // A single mark is an apostrophe too, so it must open before a capital and close after punctuation.
    static const QRegularExpression inMarks(
        R"((?<![^\s(\[—-])(?:["“](?=\S)[^"“”]{1,2000}+(?<=\S)["”]|«[^«»]{1,2000}+»|)"
        R"(['‘]\p{Lu}(?s:.){1,2000}?[,.!?;-]['’](?!\pL)))");
    constexpr int fewestWords = 4;
    std::vector<Span> parts;
    int from = 0;
    for (const Span& own : ownParts(text)) {
        parts.push_back({from, own.begin});
        from = own.end;
    }
    parts.push_back({from, sizeOf(text)});
    for (const QRegularExpressionMatch& match : inMarks.globalMatch(text)) {
        if (wordCount(match.capturedView()) >= fewestWords)
            parts.push_back({int(match.capturedStart()), int(match.capturedEnd())});
    }
    return parts;
}

std::vector<Span> greetingsAndSignaturesIn(const QString& text, const std::function<bool(QStringView)>& isStock)
{
    const std::vector<Span> own = ownParts(text);
    std::vector<Span> lines = filledLines(text);
    std::erase_if(lines, [&](const Span& line) {
        const auto part = std::ranges::upper_bound(own, line.begin, {}, &Span::end);
        return part == own.end() || part->begin > line.begin;
    });
    if (lines.empty())
        return {};
    std::vector<Span> parts{greetingOf(text, lines), {signOffStart(text, lines, isStock), lines.back().end}};
    std::ranges::copy_if(lines, std::back_inserter(parts),
                         [&](const Span& line) { return isStock(line.in(text)); });
    return parts;
}

} // namespace ductus
