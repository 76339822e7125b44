#include "core/paper/transliteration.h"

#include "core/text/emoji.h"

#include <unicode/translit.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <memory>

namespace ductus {
namespace {

using TransliteratorPtr = std::unique_ptr<icu::Transliterator>;

TransliteratorPtr transliteratorFor(const char* rules)
{
    UErrorCode status = U_ZERO_ERROR;
    return TransliteratorPtr(icu::Transliterator::createInstance(rules, UTRANS_FORWARD, status));
}

QString transliterated(const QString& text, const TransliteratorPtr& transliterator)
{
    icu::UnicodeString units(QStringView(text).utf16(), int(text.size()));
    if (transliterator)
        transliterator->transliterate(units);
    return QString::fromUtf16(units.getBuffer(), units.length());
}

QString standInFor(const std::u32string& codes, const std::function<bool(char32_t)>& canShow)
{
    thread_local const TransliteratorPtr toLatin = transliteratorFor("Any-Latin; NFC");
    thread_local const TransliteratorPtr toAscii = transliteratorFor("Latin-ASCII");
    const QString latin = transliterated(QString::fromStdU32String(codes), toLatin);
    // Many ideographs share a reading.
    const bool hasIdeographs = std::ranges::any_of(
        codes, [](char32_t code) { return u_hasBinaryProperty(UChar32(code), UCHAR_IDEOGRAPHIC) != 0; });
    if (!hasIdeographs && !latin.isEmpty() && std::ranges::all_of(latin.toStdU32String(), canShow))
        return '[' + latin + ']';

    QString standIn;
    for (const QChar letter : transliterated(latin, toAscii)) {
        if (letter >= u' ' && letter <= u'~')
            standIn += letter;
    }
    for (const char32_t code : codes)
        standIn += " U+" + QString::number(code, 16).toUpper().rightJustified(4, '0');
    return '[' + standIn.simplified() + ']';
}

} // namespace

QString transliterated(const QString& text, const std::function<bool(char32_t)>& canShow)
{
    if (std::ranges::all_of(text, [](QChar letter) { return letter >= u' ' && letter <= u'~'; }))
        return text;
    QString shown;
    std::u32string unshown;
    const auto flush = [&] {
        if (!unshown.empty())
            shown += standInFor(std::exchange(unshown, {}), canShow);
    };
    for (const char32_t code : withEmojiNamed(text).normalized(QString::NormalizationForm_C).toUcs4()) {
        if (QChar::isSpace(code) || (QChar::category(code) != QChar::Other_Control && canShow(code))) {
            flush();
            shown += QChar::isSpace(code) ? QString(' ') : QString::fromUcs4(&code, 1);
        } else {
            unshown += code;
        }
    }
    flush();
    return shown;
}

} // namespace ductus
