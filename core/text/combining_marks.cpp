#include "core/text/combining_marks.h"

#include "core/text/tokens.h"

#include <QList>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>

namespace ductus {
namespace {

/// The start of the code point that `offset` lies in.
int startOfCodePoint(QStringView text, int offset)
{
    return offset > 0 && text[offset].isLowSurrogate() && text[offset - 1].isHighSurrogate() ? offset - 1
                                                                                             : offset;
}

bool isMarkAt(QStringView text, int offset)
{
    offset = startOfCodePoint(text, offset);
    return (U_GET_GC_MASK(UChar32(nextCodePoint(text, offset))) & U_GC_M_MASK) != 0;
}

/// The runs of marks that have at least `length` code units. It looks only at one in so many of the others.
std::vector<Span> markRunsIn(QStringView text, int length)
{
    std::vector<Span> runs;
    for (qsizetype offset = length - 1; offset < text.size(); offset += length) {
        Span run{int(offset), int(offset)};
        while (run.end < text.size() && isMarkAt(text, run.end))
            ++run.end;
        while (run.length() > 0 && run.begin > 0 && isMarkAt(text, run.begin - 1))
            --run.begin;
        if (run.length() >= length)
            runs.push_back(run);
        offset = run.end;
    }
    return runs;
}

QString inCanonicalOrder(QStringView marks)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* nfd = icu::Normalizer2::getNFDInstance(status);
    std::u32string codes;
    for (const char32_t mark : marks.toUcs4()) {
        icu::UnicodeString parts;
        if (nfd->getDecomposition(UChar32(mark), parts) == 0)
            parts.setTo(UChar32(mark));
        for (int offset = 0; offset < parts.length(); offset = parts.moveIndex32(offset, 1))
            codes += char32_t(parts.char32At(offset));
    }
    // No mark moves past one of class 0.
    const auto classOfMark = [](char32_t code) { return u_getCombiningClass(UChar32(code)); };
    for (auto first = codes.begin(); first != codes.end();) {
        const auto last = std::ranges::find(first + 1, codes.end(), 0, classOfMark);
        std::ranges::stable_sort(first, last, {}, classOfMark);
        first = last;
    }
    return QString::fromStdU32String(codes);
}

} // namespace

bool hasMarksInARow(QStringView text, int most)
{
    return std::ranges::any_of(markRunsIn(text, most + 1),
                               [&](const Span& run) { return run.in(text).toUcs4().size() > most; });
}

QString withLongMarkRunsOrdered(QString text)
{
    constexpr int longRun = 64;
    const std::vector<Span> runs = markRunsIn(text, longRun);
    if (runs.empty())
        return text;
    QString ordered;
    int copied = 0;
    for (const Span& run : runs) {
        ordered += Span{copied, run.begin}.in(text);
        ordered += inCanonicalOrder(run.in(text));
        copied = run.end;
    }
    ordered += QStringView(text).sliced(copied);
    return ordered;
}

} // namespace ductus
