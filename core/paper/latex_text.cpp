#include "core/paper/latex_text.h"

#include "core/paper/transliteration.h"

#include <QMap>
#include <QStringList>

#include <algorithm>

namespace ductus {
namespace {

const QMap<char32_t, QString>& latexCommands()
{
    static const QMap<char32_t, QString> commands{
        {U'\\', R"(\textbackslash{})"},
        {U'{', R"(\{)"},
        {U'}', R"(\})"},
        {U'$', R"(\$)"},
        {U'&', R"(\&)"},
        {U'#', R"(\#)"},
        {U'%', R"(\%)"},
        {U'_', R"(\_)"},
        {U'^', R"(\textasciicircum{})"},
        {U'~', R"(\textasciitilde{})"},
        {U'<', R"(\textless{})"},
        {U'>', R"(\textgreater{})"},
        {U'|', R"(\textbar{})"},
        {U'"', R"(\textquotedbl{})"},
        {U'`', R"(\textasciigrave{})"},
        // At the start of a row, these would be read as options of the line break before it.
        {U'[', "{[}"},
        {U']', "{]}"},
        {U'*', "{*}"},
        {U'–', R"(\textendash{})"},
        {U'—', R"(\textemdash{})"},
        {U'‘', R"(\textquoteleft{})"},
        {U'’', R"(\textquoteright{})"},
        {U'“', R"(\textquotedblleft{})"},
        {U'”', R"(\textquotedblright{})"},
        {U'„', R"(\quotedblbase{})"},
        {U'…', R"(\dots{})"},
        {U'•', R"(\textbullet{})"},
        {U'†', R"(\dag{})"},
        {U'‡', R"(\ddag{})"},
        {U'€', R"(\texteuro{})"},
        {U'ʹ', "$'$"},
        {U'−', "$-$"},
        {U'≤', R"($\leq$)"},
        {U'≥', R"($\geq$)"},
        {U'≈', R"($\approx$)"},
        {U'≠', R"($\neq$)"},
        {U'→', R"($\rightarrow$)"},
        {U'←', R"($\leftarrow$)"},
        {U'↑', R"($\uparrow$)"},
        {U'↓', R"($\downarrow$)"},
        {U'∞', R"($\infty$)"},
        {U'Δ', R"($\Delta$)"},
        {U'Σ', R"($\Sigma$)"},
        {U'α', R"($\alpha$)"},
        {U'κ', R"($\kappa$)"},
        {U'ρ', R"($\rho$)"},
        {U'τ', R"($\tau$)"},
        {U'χ', R"($\chi$)"}};
    return commands;
}

bool isGreekLetter(char32_t code)
{
    return QChar::script(code) == QChar::Script_Greek;
}

bool latexCanSet(char32_t code)
{
    constexpr char32_t softHyphen = 0xad;
    const bool isLatin = (code >= U' ' && code <= U'~') || (code >= U'¡' && code <= U'ž' && code != softHyphen);
    // T1, or else Times and Helvetica, lack these.
    return (isLatin && !QStringView(u"ĦħĸĿŀŉŊŋŦŧĵ").contains(QChar(code))) || latexCommands().contains(code);
}

QString latexWord(const QString& word, bool mayBreak)
{
    constexpr int longestStretch = 10;
    QString latex;
    int stretch = 0;
    for (int index = 0; index < word.size(); ++index) {
        const QChar letter = word[index];
        if (index > 0 && letter == word[index - 1] && QStringView(u"-,'").contains(letter))
            latex += "{}"; // Or they would join into a dash or a quotation mark.
        latex += latexCommands().value(letter.unicode(), QString(letter));
        const bool isJoint = QStringView(u"-_./@").contains(letter);
        stretch = isJoint ? 0 : stretch + 1;
        if (mayBreak && index + 2 < word.size() && (isJoint || stretch >= longestStretch)) {
            latex += R"(\allowbreak{})";
            stretch = 0;
        }
    }
    return latex;
}

} // namespace

QString latexSpelling(const QString& text)
{
    // A Greek letter on its own is a symbol; among others it is part of a word.
    const bool hasGreekWord = std::ranges::adjacent_find(text, [](QChar first, QChar second) {
                                  return isGreekLetter(first.unicode()) && isGreekLetter(second.unicode());
                              }) != text.end();
    return transliterated(
               text, [&](char32_t code) { return latexCanSet(code) && !(hasGreekWord && isGreekLetter(code)); })
        .simplified();
}

QString latexText(const QString& text, int longestWord)
{
    QStringList words = latexSpelling(text).split(' ');
    for (QString& word : words)
        word = latexWord(word, word.size() > longestWord);
    return words.join(' ');
}

double latexWidth(const QString& text, bool serif)
{
    double width = 0;
    for (const QChar letter : latexSpelling(text)) {
        if (QStringView(u" .,:;'|![]/\\ijlft").contains(letter))
            width += 0.28;
        else if (QStringView(u"()-rI{}").contains(letter))
            width += 0.35;
        else if (QStringView(u"mwMW%@…—→←ÆŒæœ").contains(letter))
            width += 0.95;
        else if (letter.isUpper() || letter.isSymbol() || letter == u'&')
            width += 0.76;
        else
            width += serif ? 0.5 : 0.56;
    }
    return width;
}

} // namespace ductus
