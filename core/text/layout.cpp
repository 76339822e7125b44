#include "core/text/layout.h"

#include "core/base/numbers.h"

#include <QRegularExpression>

namespace ductus {
namespace {

Span trimmedSpan(const QString& text, Span span)
{
    const QStringView inner = span.in(text).trimmed();
    const int begin = inner.isEmpty() ? span.begin : int(inner.data() - QStringView(text).data());
    return {begin, begin + sizeOf(inner)};
}

Span lastLineBefore(const QString& text, int end)
{
    const Span all = trimmedSpan(text, {0, end});
    return trimmedSpan(text, {int(QStringView(text).first(all.end).lastIndexOf('\n')) + 1, all.end});
}

} // namespace

bool hasColumns(const QString& text)
{
    static const QRegularExpression alignedLine(R"(^.*?[^\s.?!]( {4}|\t)[ \t]*+\S)",
                                                QRegularExpression::MultilineOption);
    constexpr int minLines = 3;
    int lines = 0;
    for (auto matches = alignedLine.globalMatch(text.left(20'000)); lines < minLines && matches.hasNext();
         matches.next())
        ++lines;
    return lines == minLines;
}

std::vector<Span> quotedParts(const QString& text)
{
    static const QRegularExpression quoted(
        R"(^[ \t]*+(>.*+|(-{2,}+ ?(Original Message|Forwarded (by|message)|Messaggio (originale|inoltrato))|(On .{8,120} wrote|Il .{8,120} ha scritto):$)(?s:.*+)))",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    std::vector<Span> parts;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(text))
        parts.push_back({int(match.capturedStart()), int(match.capturedEnd())});
    return parts;
}

std::vector<Span> ownParts(const QString& text)
{
    // Outlook and Lotus Notes may announce a quoted message by its headers alone. Notes begins with the
    // sender and the time, on one line or two.
    static const QRegularExpression quotedHeaders(
        R"(^[ \t]*+(From:.*|(\S.{0,80}\n[ \t]*|\S.{0,120} on )?\d\d/\d\d/\d{2,4} \d\d:\d\d.{0,10})\n(.*\n){0,4}?[ \t]*(To|Sent):)",
        QRegularExpression::MultilineOption);
    const QString upper = text.left(text.indexOf(quotedHeaders));
    std::vector<Span> parts{{0, sizeOf(upper)}};
    for (const Span& quoted : quotedParts(upper)) {
        parts.back().end = quoted.begin;
        parts.push_back({std::min(quoted.end + 1, sizeOf(upper)), sizeOf(upper)}); // Past its line break.
    }
    const auto hasText = [&](const Span& part) { return !part.in(text).trimmed().isEmpty(); };
    parts.erase(parts.begin(), std::ranges::find_if(parts, hasText));
    while (!parts.empty() && !hasText(parts.back()))
        parts.pop_back();
    if (!parts.empty()) {
        parts.front().begin = trimmedSpan(text, parts.front()).begin;
        parts.back().end = trimmedSpan(text, parts.back()).end;
    }
    return parts;
}

QString ownText(const QString& text)
{
    QString own;
    for (const Span& part : ownParts(text))
        own += part.in(text);
    return own;
}

Span firstLine(const QString& text)
{
    const Span all = trimmedSpan(text, {0, sizeOf(text)});
    const auto lineEnd = int(all.in(text).indexOf('\n'));
    return lineEnd < 0 ? all : trimmedSpan(text, {all.begin, all.begin + lineEnd});
}

Span lastLine(const QString& text)
{
    return lastLineBefore(text, sizeOf(text));
}

Span signatureBlock(const QString& text)
{
    constexpr int maxLines = 8;
    constexpr int maxWords = 6;
    const std::vector<Span> quoted = quotedParts(text);
    int end = sizeOf(text);
    for (auto part = quoted.rbegin(); part != quoted.rend() && lastLineBefore(text, end).end <= part->end;
         ++part)
        end = part->begin;

    Span block = lastLineBefore(text, end);
    for (Span line = block; line.begin > firstLine(text).begin && block.in(text).count('\n') < maxLines;) {
        if (wordCount(line.in(text)) > maxWords || line.in(text).endsWith('?'))
            break;
        block.begin = line.begin;
        line = lastLineBefore(text, line.begin);
        if (Span{line.end, block.begin}.in(text).count('\n') > 1)
            return block; // A blank line sets it off.
    }
    return {};
}

QString shortLastLine(const QString& text)
{
    constexpr int maxWords = 5;
    constexpr int maxLength = 500;
    const QStringView line = lastLine(text).in(text);
    return line.size() <= maxLength && wordCount(line) <= maxWords ? line.toString().simplified() : QString();
}

std::vector<int> wrappingBreaks(const QString& text)
{
    constexpr int narrowest = 50;
    constexpr int widest = 100;
    static const QRegularExpression opensItsOwnLine(R"(\A(\z|[>*•-]|\d+[.)]\s|[\w-]+:\s))");
    std::vector<int> breaks;
    const QList<QStringView> lines = QStringView(text).split('\n');
    const auto indentOf = [&](int line) {
        const QStringView own = lines.value(line);
        return int(std::ranges::find_if_not(own, [](QChar each) { return each.isSpace(); }) - own.begin());
    };
    int offset = 0;
    for (int line = 0; line + 1 < lines.size(); offset += sizeOf(lines[line++]) + 1) {
        const int length = sizeOf(lines[line]);
        const QString next = lines[line + 1].left(widest).trimmed().toString();
        // An indent that the lines around it share is the paragraph's own, and opens nothing.
        const int indent = indentOf(line + 1);
        if (indent > 0 && indent != indentOf(line) && indent != indentOf(line + 2))
            continue;
        // The line was wrapped if the next word would have taken it past any usual width.
        if (length <= widest && length + next.section(' ', 0, 0).size() >= narrowest + 10 &&
            length >= narrowest && !lines[line].trimmed().startsWith('>') &&
            !lines[line].trimmed().contains(u"   ") && !lines[line].trimmed().contains('\t') &&
            !next.contains(opensItsOwnLine))
            breaks.push_back(offset + length);
    }
    return breaks;
}

int wordCount(QStringView text)
{
    return int(std::ranges::count_if(tokenise(text), &Token::isWord));
}

QString excerpt(const QString& text, int length)
{
    QString start = QStringView(text).trimmed().left(4 * length).toString().simplified().left(length);
    if (!start.isEmpty() && start.back().isHighSurrogate())
        start.chop(1);
    return start;
}

} // namespace ductus
