#include "core/features/ngrams.h"

namespace ductus {
namespace {

/// A letter of any script that bears no accent becomes an asterisk.
char32_t withPlainLetterMasked(char32_t code)
{
    constexpr char32_t endOfAscii = 128;
    // Hangul syllables decompose too, but into letters.
    const bool isAccented = code >= endOfAscii && QChar::decompositionTag(code) == QChar::Canonical &&
                            QChar::script(code) != QChar::Script_Hangul;
    return QChar::isLetter(code) && !isAccented ? U'*' : code;
}

/// Hides what a text is about, and leaves how it is set down.
class MaskedNgrams : public Extractor {
public:
    explicit MaskedNgrams(const Options& options) : m_range(options) {}

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        std::vector<Occurrence> characters = charactersIn(passage.text, passage.inner());
        for (Occurrence& character : characters)
            character.key = withPlainLetterMasked(char32_t(character.key));
        m_range.extract(characters, found);
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        QString masked;
        for (const Occurrence& character : charactersIn(passage.text, occurrence.span))
            masked += QStringView(QChar::fromUcs4(withPlainLetterMasked(char32_t(character.key))));
        return withSpacesShown(masked);
    }

private:
    NgramRange m_range;
};

} // namespace

Family maskedNgramsFamily()
{
    return {.name = "masked-ngrams",
            .help = tr("Runs of characters with plain letters masked, which keeps punctuation, accents and "
                       "word lengths"),
            .own = NgramRange::optionSpecs(2, 5),
            .create = createFromOptions<MaskedNgrams>,
            .check = NgramRange::check};
}

} // namespace ductus
