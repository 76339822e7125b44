#include "core/features/ngrams.h"

namespace ductus {
namespace {

class WordNgrams : public Extractor {
public:
    explicit WordNgrams(const Options& options) : m_range(options) {}

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        std::vector<Occurrence> words;
        words.reserve(passage.tokens.size());
        for (const Token& token : passage.tokens)
            words.push_back({wordKeyOf(passage, token), token});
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
};

} // namespace

Family wordNgramsFamily()
{
    return {.name = "word-ngrams",
            .help = tr("Words and runs of words, in lower case and with punctuation"),
            .own = NgramRange::optionSpecs(1, 2),
            .create = createFromOptions<WordNgrams>,
            .check = NgramRange::check};
}

} // namespace ductus
