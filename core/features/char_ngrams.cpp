#include "core/features/ngrams.h"

namespace ductus {
namespace {

/// N-grams of code points, with case and inner white space kept.
class CharNgrams : public Extractor {
public:
    explicit CharNgrams(const Options& options) : m_range(options) {}

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        const QStringView inner = QStringView(passage.text).trimmed();
        const int innerBegin = int(inner.data() - QStringView(passage.text).data());
        std::vector<Occurrence> characters;
        characters.reserve(inner.size());
        for (int offset = 0; offset < inner.size();) {
            const int begin = offset;
            const char32_t code = nextCodePoint(inner, offset);
            characters.push_back({code, {innerBegin + begin, innerBegin + offset}});
        }
        m_range.extract(characters, found);
    }

    QString describe(QStringView covered) const override
    {
        return covered.toString().replace(' ', "·").replace(u'\u00a0', "°").replace('\n', "¶").replace('\t', "→");
    }

private:
    NgramRange m_range;
};

} // namespace

Family charNgramsFamily()
{
    return {"char-ngrams", NgramRange::optionSpecs(3, 5),
            [](const Options& options) -> std::unique_ptr<Extractor> {
                return std::make_unique<CharNgrams>(options);
            }};
}

} // namespace ductus
