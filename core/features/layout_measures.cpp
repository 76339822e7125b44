#include "core/features/kinds.h"
#include "core/features/measure_units.h"
#include "core/text/sentences.h"

namespace ductus {
namespace {

class LayoutMeasures : public Extractor, public MeasureUnits {
public:
    explicit LayoutMeasures(const Options& /*options*/) {}

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        addMeasure(found, TextLength, passage, std::log2(1 + passage.inner().length()));
        measureLines(passage, found);
        measureWords(passage, found);
        measureSentences(passage, found);
    }

    QString describe(const Passage& /*passage*/, const Occurrence& occurrence) const override
    {
        return QStringList{tr("length of the text"),   tr("number of lines"),
                           tr("length of lines"),      tr("empty lines"),
                           tr("indented lines"),       tr("length of words"),
                           tr("words of 1–3 letters"), tr("words of 8+ letters"),
                           tr("capitalised words"),    tr("words in capitals"),
                           tr("length of sentences"),  tr("sentences that begin in lower case")}[kindOfKey(
            occurrence.key)];
    }

    Quantity quantityOf(FeatureKey key, double amount) const override
    {
        const int measure = kindOfKey(key);
        if (measure == TextLength || measure == LineLength)
            return {std::exp2(amount) - 1, Quantity::Characters};
        if (measure == LineCount || measure == SentenceLength)
            return {std::exp2(amount) - 1, measure == LineCount ? Quantity::Plain : Quantity::Words};
        return {amount, measure == WordLength ? Quantity::Characters : Quantity::Share};
    }

private:
    enum Measure : std::uint8_t {
        TextLength,
        LineCount,
        LineLength,
        EmptyLines,
        IndentedLines,
        WordLength,
        ShortWords,
        LongWords,
        CapitalisedWords,
        WordsInCapitals,
        SentenceLength,
        LowerCaseOpenings
    };

    /// The share of `items` that pass `test`. It points at them, or at the whole text if there is none.
    template <typename Test>
    static void addShare(Measure measure, const Passage& passage, const std::vector<Span>& items,
                         const Test& test, std::vector<Occurrence>& found)
    {
        const std::size_t before = found.size();
        for (const Span item : items) {
            if (test(item.in(passage.text)))
                found.push_back({keyOfKind(measure), item, 1.0F / float(items.size())});
        }
        if (found.size() == before)
            addMeasure(found, measure, passage, 0);
    }

    static double meanLength(const std::vector<Span>& spans)
    {
        double sum = 0;
        for (const Span span : spans)
            sum += span.length();
        return sum / std::max(1, sizeOf(spans));
    }

    static void measureLines(const Passage& passage, std::vector<Occurrence>& found)
    {
        const Span inner = passage.inner();
        std::vector<Span> lines;
        for (int begin = inner.begin; begin < inner.end; begin = lines.back().end + 1) {
            const auto end = int(passage.text.indexOf('\n', begin));
            lines.push_back({begin, end < 0 ? inner.end : std::min(end, inner.end)});
        }
        const auto isEmpty = [](QStringView line) { return line.trimmed().isEmpty(); };
        addMeasure(found, LineCount, passage, std::log2(1 + sizeOf(lines)));
        addShare(EmptyLines, passage, lines, isEmpty, found);
        std::erase_if(lines, [&](Span line) { return isEmpty(line.in(passage.text)); });
        addMeasure(found, LineLength, passage, std::log2(1 + meanLength(lines)));
        addShare(
            IndentedLines, passage, lines, [](QStringView line) { return line[0].isSpace(); }, found);
    }

    static void measureWords(const Passage& passage, std::vector<Occurrence>& found)
    {
        std::vector<Span> words;
        for (const Token& token : passage.tokens) {
            if (token.kind == TokenKind::Word)
                words.push_back(token);
        }
        const auto isInCapitals = [](QStringView word) {
            return word.size() > 1 && word[0].isUpper() &&
                   std::ranges::none_of(word, [](QChar letter) { return letter.isLower(); });
        };
        const auto isCapitalised = [&](QStringView word) { return word[0].isUpper() && !isInCapitals(word); };
        addMeasure(found, WordLength, passage, meanLength(words));
        addShare(
            ShortWords, passage, words, [](QStringView word) { return word.size() <= 3; }, found);
        addShare(
            LongWords, passage, words, [](QStringView word) { return word.size() >= 8; }, found);
        addShare(CapitalisedWords, passage, words, isCapitalised, found);
        addShare(WordsInCapitals, passage, words, isInCapitals, found);
    }

    static void measureSentences(const Passage& passage, std::vector<Occurrence>& found)
    {
        std::vector<Span> openings;
        for (const std::span<const Token> sentence : sentencesOf(passage.text, passage.tokens, passage.rules))
            openings.push_back(*std::ranges::find_if(sentence, &Token::isWord));
        const auto words = double(std::ranges::count_if(passage.tokens, &Token::isWord));
        addMeasure(found, SentenceLength, passage, std::log2(1 + words / std::max(1, sizeOf(openings))));
        addShare(
            LowerCaseOpenings, passage, openings, [](QStringView word) { return word[0].isLower(); }, found);
    }
};

} // namespace

Family layoutFamily()
{
    return {.name = "layout",
            .help = tr("Lengths of lines, words and sentences, empty lines and capitalisation"),
            .create = createFromOptions<LayoutMeasures>,
            .measures = true};
}

} // namespace ductus
