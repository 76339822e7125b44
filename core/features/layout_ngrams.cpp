#include "core/features/masking.h"
#include "core/features/ngrams.h"

namespace ductus {
namespace {

class LayoutNgrams : public Extractor {
public:
    explicit LayoutNgrams(const Options& options)
        : m_range(options), m_masks(options["mask"].toBool()), m_trims(options["trim"].toBool())
    {
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        const Span part = m_trims ? passage.inner() : Span{0, sizeOf(passage.text)};
        m_range.extract(m_masks ? maskedCharactersIn(passage.text, part) : charactersIn(passage.text, part),
                        found);
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        const QStringView covered = occurrence.span.in(passage.text);
        return m_masks ? maskedText(covered) : withSpacesShown(covered);
    }

private:
    NgramRange m_range;
    bool m_masks;
    bool m_trims;
};

} // namespace

Family layoutNgramsFamily()
{
    return {.name = "layout-ngrams",
            .help = tr("Runs of characters with all white space and punctuation kept, and words masked"),
            .own = NgramRange::optionSpecs(2, 5) +
                   OptionSpecs{flagOption("mask", true, tr("Reduces letters to A or a, and digits to 0")),
                               flagOption("trim", false, tr("Leaves out the white space around the text"))},
            .create = createFromOptions<LayoutNgrams>,
            .check = NgramRange::check};
}

} // namespace ductus
