#include "core/features/kinds.h"
#include "core/features/ngrams.h"

namespace ductus {
namespace {

class PunctuationMarks : public Extractor {
public:
    explicit PunctuationMarks(const Options& options) : m_range(options) {}

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        std::vector<Occurrence> run;
        const auto endRun = [&] {
            if (run.empty())
                return;
            const std::size_t first = found.size();
            m_range.extract(run, found);
            setKind(found, first, Marks);
            const Span span{run.front().span.begin, run.back().span.end};
            const FeatureKey before = extendKey(run.front().key, neighbourAt(passage.text, span.begin - 1));
            found.push_back({keyOfKind(Spacing, extendKey(before, neighbourAt(passage.text, span.end))), span});
            run.clear();
        };
        for (const Token& token : passage.tokens) {
            if (token.isWord())
                continue;
            if (!run.empty() && run.back().span.end != token.begin)
                endRun();
            run.push_back({keyOf(token.in(passage.text)), token});
        }
        endRun();
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        const Span span = occurrence.span;
        if (kindOfKey(occurrence.key) == Marks)
            return span.in(passage.text).toString();
        const Token& first = *std::ranges::lower_bound(passage.tokens, span.begin, {}, &Token::begin);
        return tr("spacing: %1")
            .arg(withSpacesShown(QChar(neighbourAt(passage.text, span.begin - 1)) +
                                 first.in(passage.text).toString() +
                                 QChar(neighbourAt(passage.text, span.end))));
    }

private:
    enum Kind : std::uint8_t { Marks, Spacing };

    /// What is beside a run of marks: the edge of a line, a space, or "a" for a word.
    static char16_t neighbourAt(const QString& text, int offset)
    {
        if (offset < 0 || offset >= text.size() || text[offset] == '\n')
            return u'\n';
        return text[offset].isSpace() ? u' ' : u'a';
    }

    NgramRange m_range;
};

} // namespace

Family punctuationFamily()
{
    return {.name = "punctuation",
            .help = tr("Punctuation marks and emoji, their runs, and the spacing around them"),
            .own = NgramRange::optionSpecs(1, 3),
            .create = createFromOptions<PunctuationMarks>,
            .check = NgramRange::check};
}

} // namespace ductus
