#include "core/features/ngrams.h"

namespace ductus {
namespace {

class CharNgrams : public Extractor {
public:
    explicit CharNgrams(const Options& options) : m_range(options) {}

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        m_range.extract(charactersIn(passage.text, passage.inner()), found);
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        return withSpacesShown(occurrence.span.in(passage.text));
    }

    std::optional<Pattern> patternFor(QStringView covered) const override
    {
        return Pattern{QRegularExpression::escape(covered), Pattern::Regex, true};
    }

private:
    NgramRange m_range;
};

} // namespace

Family charNgramsFamily()
{
    return {.name = "char-ngrams",
            .help = tr("Runs of characters, with case and inner white space kept"),
            .own = NgramRange::optionSpecs(3, 5),
            .create = createFromOptions<CharNgrams>,
            .check = NgramRange::check};
}

} // namespace ductus
