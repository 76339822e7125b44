#include "core/features/ngrams.h"

namespace ductus {
namespace {

/// N-grams of lower-cased tokens, punctuation included.
class WordNgrams : public Extractor {
public:
    explicit WordNgrams(const Options& options) : m_range(options) {}

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        std::vector<Occurrence> words;
        words.reserve(passage.tokens.size());
        for (const Token& token : passage.tokens) {
            FeatureKey key = 0;
            for (int offset = token.begin; offset < token.end;)
                key = extendKey(key, QChar::toLower(nextCodePoint(passage.text, offset)));
            words.push_back({key, token});
        }
        m_range.extract(words, found);
    }

    QString describe(QStringView covered) const override
    {
        QStringList words;
        for (const Token& token : tokenise(covered)) {
            const QString word = token.in(covered).toString();
            words.append(token.kind == TokenKind::Redaction ? word : word.toLower());
        }
        return words.join(' ');
    }

    Pattern patternFor(QStringView covered) const override { return {covered.toString(), Pattern::Literal}; }

private:
    NgramRange m_range;
};

} // namespace

Family wordNgramsFamily()
{
    return {"word-ngrams", NgramRange::optionSpecs(1, 2),
            [](const Options& options) -> std::unique_ptr<Extractor> {
                return std::make_unique<WordNgrams>(options);
            }};
}

} // namespace ductus
