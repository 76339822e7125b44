#include "core/features/kinds.h"

#include <array>

namespace ductus {
namespace {

constexpr std::array tokenFormNames{
    QT_TR_NOOP("a word"), // These five follow TokenKind.
    QT_TR_NOOP("a number"),
    QT_TR_NOOP("a punctuation mark"),
    QT_TR_NOOP("an emoji"),
    QT_TR_NOOP("a redaction tag"),
    QT_TR_NOOP("a capitalised word"),
    QT_TR_NOOP("a word in capitals"),
    QT_TR_NOOP("a word with a tripled letter"),
    QT_TR_NOOP("a word of 1–3 letters"),
    QT_TR_NOOP("a word of 8 or more letters"),
    QT_TR_NOOP("a token that begins a line"),
    QT_TR_NOOP("a token that touches the one before"),
};

enum TokenForm : std::uint8_t {
    FormCapitalised = 5,
    FormInCapitals,
    FormElongated,
    FormShort,
    FormLong,
    FormBeginsLine,
    FormTouches,
};

void addFormsOfWord(QStringView word, Span span, std::vector<Occurrence>& found)
{
    int letters = 0;
    int capitals = 0;
    int run = 0;
    int longestRun = 0;
    char32_t previous = 0;
    for (int offset = 0; offset < word.size(); ++letters) {
        const char32_t code = nextCodePoint(word, offset);
        capitals += int(QChar::isUpper(code));
        run = code == previous && QChar::isLetter(code) ? run + 1 : 1;
        longestRun = std::max(longestRun, run);
        previous = code;
    }
    int start = 0;
    if (QChar::isUpper(nextCodePoint(word, start)))
        found.push_back(
            {keyOfKind(letters > 1 && capitals == letters ? FormInCapitals : FormCapitalised), span});
    if (longestRun >= 3)
        found.push_back({keyOfKind(FormElongated), span});
    if (letters <= 3 || letters >= 8)
        found.push_back({keyOfKind(letters <= 3 ? FormShort : FormLong), span});
}

class TokenForms : public Extractor {
public:
    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        int previousEnd = 0;
        for (const Token& token : passage.tokens) {
            found.push_back({keyOfKind(int(token.kind)), token});
            if (token.kind == TokenKind::Word)
                addFormsOfWord(token.in(passage.text), token, found);
            if (previousEnd == 0 || Span{previousEnd, token.begin}.in(passage.text).contains(u'\n'))
                found.push_back({keyOfKind(FormBeginsLine), token});
            else if (previousEnd == token.begin)
                found.push_back({keyOfKind(FormTouches), token});
            previousEnd = token.end;
        }
    }

    QString describe(const Passage& /*passage*/, const Occurrence& occurrence) const override
    {
        return translated(tokenFormNames.at(kindOfKey(occurrence.key)));
    }
};

} // namespace

Family tokenFormsFamily()
{
    return {.name = "token-forms",
            .help = tr("Each token's kind, capitals, length and spacing"),
            .create = [](const FamilyChoice&) { return std::make_unique<TokenForms>(); }};
}

} // namespace ductus
