#include "core/features/kinds.h"
#include "core/text/dictionary.h"
#include "core/text/web_markup.h"

namespace ductus {
namespace {

class Spelling : public Extractor {
public:
    explicit Spelling(const Options& options)
    {
        if (options["language"] == "it") {
            m_first = &Dictionary::installed("it_IT", "hunspell-it");
        } else {
            m_first = &Dictionary::installed("en_US", "hunspell-en-us");
            m_british = &Dictionary::installed("en_GB", "hunspell-en-gb");
        }
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        const std::vector<Markup> markup = markupOf(passage.text, passage.tokens);
        for (int index = 0; index < sizeOf(passage.tokens); ++index) {
            if (passage.tokens[index].kind != TokenKind::Word || markup[index] != Markup::None)
                continue;
            const int begin = passage.tokens[index].begin;
            while (isJoinedToNext(passage, index))
                index += 2;
            const Span span{begin, passage.tokens[index].end};
            const QString word = spelt(passage, span);
            if (!isCheckable(word))
                continue;
            const Verdict verdict = verdictOn(word, isApostropheAt(passage.text, span.end));
            // A capitalised word that a dictionary lacks is most often a name.
            if (verdict != Correct && word[0].isUpper())
                continue;
            found.push_back({keyOfKind(verdict), span});
            if (verdict != Correct)
                found.push_back({keyOfKind(verdict, lowerCaseKeyOf(word)), span});
        }
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        const int verdict = kindOfKey(occurrence.key);
        const QString name = QStringList{tr("correct spelling"), tr("misspelling"), tr("US spelling"),
                                         tr("UK spelling")}[verdict];
        return occurrence.key == keyOfKind(verdict) ? tr("any %1").arg(name)
                                                    : name + ": " + spelt(passage, occurrence.span).toLower();
    }

private:
    enum Verdict : std::uint8_t { Correct, Misspelt, American, British };

    static bool isApostropheAt(const QString& text, int offset)
    {
        return offset < text.size() && (text[offset] == '\'' || text[offset] == u'’');
    }

    static bool isJoinedToNext(const Passage& passage, int index)
    {
        const int end = passage.tokens[index].end;
        return index + 2 < sizeOf(passage.tokens) && isApostropheAt(passage.text, end) &&
               passage.tokens[index + 2].begin == end + 1 && passage.tokens[index + 2].kind == TokenKind::Word;
    }

    static QString spelt(const Passage& passage, Span span)
    {
        return span.in(passage.text).toString().replace(u'’', '\'');
    }

    static bool isCheckable(const QString& word)
    {
        constexpr int longest = 40;
        return word.size() <= longest && std::ranges::all_of(word, [](QChar character) {
                   return character == '\'' || character.script() == QChar::Script_Latin;
               });
    }

    static bool accepts(const Dictionary& dictionary, const QString& word, bool beforeApostrophe)
    {
        if (dictionary.knows(word) || (beforeApostrophe && dictionary.knows(word + '\'')))
            return true;
        // No dictionary has every word after every elided one, as in "quest'ultima".
        const qsizetype apostrophe = word.indexOf('\'');
        if (apostrophe < 0 || !dictionary.knows(word.sliced(apostrophe + 1)))
            return false;
        const QString elided = word.first(apostrophe);
        return dictionary.knows(elided) || dictionary.knows(elided + 'o') || dictionary.knows(elided + 'e');
    }

    Verdict verdictOn(const QString& word, bool beforeApostrophe) const
    {
        const bool inFirst = accepts(*m_first, word, beforeApostrophe);
        const bool inBritish = m_british == nullptr ? inFirst : accepts(*m_british, word, beforeApostrophe);
        if (inFirst == inBritish)
            return inFirst ? Correct : Misspelt;
        return inFirst ? American : British;
    }

    const Dictionary* m_first = nullptr; ///< Italian or American.
    const Dictionary* m_british = nullptr;
};

} // namespace

Family spellingFamily()
{
    return {.name = "spelling",
            .help = tr("Misspellings, and US or UK spellings, by Hunspell's dictionaries"),
            .create = createFromOptions<Spelling>,
            .languages = {"en", "it"}};
}

} // namespace ductus
