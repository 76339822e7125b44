#include "core/features/ngrams.h"

namespace ductus {
namespace {

class Suffixes : public Extractor {
public:
    explicit Suffixes(const Options& options)
        : m_shortest(options["min_n"].toInt()), m_longest(options["max_n"].toInt())
    {
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        const QStringView text = passage.text;
        for (const Token& token : passage.tokens) {
            if (token.kind != TokenKind::Word)
                continue;
            FeatureKey key = 0;
            int begin = token.end;
            for (int length = 1; length <= m_longest; ++length) {
                begin -= text[begin - 1].isLowSurrogate() ? 2 : 1;
                if (begin <= token.begin)
                    break;
                int offset = begin;
                key = extendKey(key, QChar::toLower(nextCodePoint(text, offset)));
                if (length >= m_shortest)
                    found.push_back({key, {begin, token.end}});
            }
        }
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        return '-' + occurrence.span.in(passage.text).toString().toLower();
    }

    std::optional<Pattern> patternFor(QStringView covered) const override
    {
        return Pattern{"?*" + covered.toString()};
    }

private:
    int m_shortest;
    int m_longest;
};

} // namespace

Family suffixesFamily()
{
    return {.name = "suffixes",
            .help = tr("The last letters of words, in lower case"),
            .own = NgramRange::optionSpecs(1, 4),
            .create = createFromOptions<Suffixes>,
            .check = NgramRange::check};
}

} // namespace ductus
