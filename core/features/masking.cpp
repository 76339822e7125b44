#include "core/features/masking.h"

#include "core/features/ngrams.h"

namespace ductus {

std::vector<Occurrence> maskedCharactersIn(QStringView text, Span part)
{
    std::vector<Occurrence> characters = charactersIn(text, part);
    std::size_t kept = 0;
    for (const Occurrence& character : characters) {
        const auto code = char32_t(character.key);
        const FeatureKey last = kept > 0 ? characters[kept - 1].key : 0;
        FeatureKey mask = QChar::isDigit(code) ? U'0' : code;
        if (QChar::isLetter(code))
            mask = QChar::isUpper(code) ? U'A' : U'a';
        if ((last == 'A' || last == 'a') && (mask == last || QChar::isMark(code)))
            characters[kept - 1].span.end = character.span.end;
        else
            characters[kept++] = {mask, character.span};
    }
    characters.resize(kept);
    return characters;
}

QString maskedText(QStringView text)
{
    QString masked;
    for (const Occurrence& character : maskedCharactersIn(text, {0, sizeOf(text)}))
        masked += QStringView(QChar::fromUcs4(char32_t(character.key)));
    return withSpacesShown(masked);
}

} // namespace ductus
