#include "core/formats/decoders/conllu_alignment.h"

#include "core/base/wording.h"

#include <span>

namespace ductus {
namespace {

int afterBlanks(const QString& text, int offset)
{
    while (offset < text.size() && isBlankForAligning(text[offset]))
        ++offset;
    return offset;
}

/// Where each character of `form` is in the text, or -1 for a blank one. Nothing if the text differs.
std::optional<std::vector<int>> placesOfForm(const QString& form, const QString& text, int& offset)
{
    std::vector<int> places;
    int next = offset;
    for (const QChar character : form) {
        places.push_back(isBlankForAligning(character) ? -1 : next);
        if (places.back() < 0)
            continue;
        if (next == text.size() || text[next] != character)
            return {};
        next = afterBlanks(text, next + 1);
    }
    offset = next;
    return places;
}

} // namespace

bool isBlankForAligning(QChar character)
{
    return character.isSpace() || character.category() == QChar::Other_Control ||
           (character.unicode() >= 0x80 && isInvisible(character.unicode()));
}

TokenFit fitTokens(const Conllu& file, int first, int limit, const QString& text)
{
    TokenFit fit{{file.values}, first, afterBlanks(text, 0)};
    for (; fit.endToken < limit; ++fit.endToken) {
        const Conllu::Token& token = file.tokens[fit.endToken];
        const std::optional<std::vector<int>> places = placesOfForm(token.form, text, fit.offset);
        if (!places)
            break;
        for (LayerWord word : std::span(file.words).subspan(token.firstWord, token.endWord - token.firstWord)) {
            const Span inToken = std::exchange(word.span, {});
            for (const int place : std::span(*places).subspan(inToken.begin, inToken.length())) {
                if (place >= 0)
                    word.span = {word.span.length() > 0 ? word.span.begin : place, place + 1};
            }
            word.head = word.head < 0 ? -1 : word.head - file.tokens[first].firstWord;
            fit.words.words.push_back(word);
        }
    }
    for (LayerWord& word : fit.words.words)
        word.head = word.head < sizeOf(fit.words.words) ? std::max(word.head, -1) : -1;
    fit.words.dropEmptyWords();
    fit.isWhole = fit.offset == text.size();
    return fit;
}

Error misfitError(const Conllu& file, const TokenFit& fit, int limit, const QString& text,
                  const QString& subject, const QString& remedy)
{
    constexpr int shown = 24;
    const QString rest = inQuotes(text.mid(fit.offset, shown));
    const Conllu::Token& token = file.tokens[std::min(fit.endToken, limit - 1)];
    const QString cause =
        fit.endToken == limit ? tr("The words end here, but %1 goes on with %2.").arg(subject, rest)
        : fit.isWhole         ? tr("The file has %1 here, but %2 has ended.").arg(inQuotes(token.form), subject)
                      : tr("The file has %1 here, but %2 has %3.").arg(inQuotes(token.form), subject, rest);
    return {{file.path, token.line}, cause, remedy};
}

} // namespace ductus
