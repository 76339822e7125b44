#include "core/features/ngrams.h"

namespace ductus {
namespace {

bool isOfLetters(const Passage& passage, const Token& token)
{
    return token.kind == TokenKind::Word &&
           std::ranges::none_of(token.in(passage.text), [](QChar unit) { return unit.isDigit(); });
}

class WordNgrams : public Extractor {
public:
    explicit WordNgrams(const Options& options)
        : m_range(options), m_lettersOnly(options["letters_only"].toBool())
    {
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        std::vector<Occurrence> words;
        words.reserve(passage.tokens.size());
        for (const Token& token : passage.tokens) {
            if (!m_lettersOnly || isOfLetters(passage, token))
                words.push_back({wordKeyOf(passage, token), token});
        }
        m_range.extract(words, found);
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        return wordsIn(passage, occurrence.span);
    }

    std::optional<Pattern> patternFor(QStringView covered) const override
    {
        return Pattern{covered.toString(), Pattern::Literal};
    }

private:
    NgramRange m_range;
    bool m_lettersOnly;
};

} // namespace

Family wordNgramsFamily()
{
    return {.name = "word-ngrams",
            .help = tr("Words and runs of words, in lower case and with punctuation"),
            .own =
                NgramRange::optionSpecs(1, 2) +
                OptionSpecs{flagOption("letters_only", false,
                                       tr("Skips punctuation, emoji and all that has digits, as stylo does"))},
            .create = createFromOptions<WordNgrams>,
            .check = NgramRange::check};
}

} // namespace ductus
