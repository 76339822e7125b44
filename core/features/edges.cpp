#include "core/features/ngrams.h"

namespace ductus {
namespace {

/// How a text begins and ends: greetings, signatures and the punctuation around them.
class Edges : public Extractor {
public:
    explicit Edges(const Options& options)
        : m_characters(options["characters"].toInt()), m_words(options["words"].toInt())
    {
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        for (const Kind kind : {OpeningCharacters, ClosingCharacters, OpeningWords, ClosingWords})
            extractKind(passage, kind, found);
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        const Kind kind = Kind(occurrence.key & kindBits);
        const QString text = isOfWords(kind) ? wordsIn(passage, occurrence.span)
                                             : withSpacesShown(occurrence.span.in(passage.text));
        return (isClosing(kind) ? tr("ends: %1") : tr("begins: %1")).arg(text);
    }

private:
    /// Kept in the lowest bits of a key, since a span alone does not tell the kinds apart.
    enum Kind : std::uint8_t { OpeningCharacters, ClosingCharacters, OpeningWords, ClosingWords };
    static constexpr FeatureKey kindBits = 3;

    static bool isClosing(Kind kind) { return kind == ClosingCharacters || kind == ClosingWords; }
    static bool isOfWords(Kind kind) { return kind == OpeningWords || kind == ClosingWords; }

    /// The characters or words at one end of the text, from the outside in.
    std::vector<Occurrence> outermost(const Passage& passage, Kind kind) const
    {
        std::vector<Occurrence> items;
        if (isOfWords(kind)) {
            const int count = sizeOf(passage.tokens);
            for (int step = 0; step < std::min(m_words, count); ++step) {
                const Token& token = passage.tokens[isClosing(kind) ? count - 1 - step : step];
                items.push_back({wordKeyOf(passage, token), token});
            }
            return items;
        }
        // A code point takes at most two units, so one that this cuts in half is past those that are kept.
        const Span inner = passage.inner();
        const int reach = std::min(2 * m_characters, inner.length());
        items = charactersIn(passage.text, isClosing(kind) ? Span{inner.end - reach, inner.end}
                                                           : Span{inner.begin, inner.begin + reach});
        if (isClosing(kind))
            std::ranges::reverse(items);
        return firstOf(std::move(items), m_characters);
    }

    void extractKind(const Passage& passage, Kind kind, std::vector<Occurrence>& found) const
    {
        const std::vector<Occurrence> items = outermost(passage, kind);
        FeatureKey key = 0;
        for (const Occurrence& item : items) {
            key = extendKey(key, item.key);
            found.push_back(
                {(key & ~kindBits) | kind,
                 {std::min(items[0].span.begin, item.span.begin), std::max(items[0].span.end, item.span.end)}});
        }
    }

    int m_characters;
    int m_words;
};

} // namespace

Family edgesFamily()
{
    return {.name = "openings-closings",
            .help = tr("The first and the last characters and words of a text"),
            .own = {{"characters", 10, 0, 100, tr("Most characters to take from each end")},
                    {"words", 3, 0, 20, tr("Most tokens to take from each end")}},
            .create = createFromOptions<Edges>};
}

} // namespace ductus
