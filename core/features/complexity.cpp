#include "core/features/kinds.h"
#include "core/features/measure_units.h"
#include "core/text/sentences.h"

#include <absl/container/flat_hash_map.h>

namespace ductus {
namespace {

/// The mean share of distinct words in every run of `window` words, or in all of them if they are fewer.
double movingTypeTokenRatio(const std::vector<FeatureKey>& words, int window)
{
    window = std::min(window, sizeOf(words));
    absl::flat_hash_map<FeatureKey, int> inWindow;
    double distinct = 0;
    for (int last = 0; last < sizeOf(words); ++last) {
        ++inWindow[words[last]];
        if (last >= window && --inWindow[words[last - window]] == 0)
            inWindow.erase(words[last - window]);
        if (last + 1 >= window)
            distinct += sizeOf(inWindow);
    }
    return distinct / window / (sizeOf(words) - window + 1);
}

class Complexity : public Extractor, public MeasureUnits {
public:
    explicit Complexity(const Options& options) : m_window(options["window"].toInt()) {}

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        std::vector<FeatureKey> words;
        absl::flat_hash_map<FeatureKey, int> frequencies;
        double letters = 0;
        double longWords = 0;
        for (const Token& token : passage.tokens) {
            if (token.kind != TokenKind::Word && token.kind != TokenKind::Number)
                continue;
            words.push_back(wordKeyOf(passage, token));
            ++frequencies[words.back()];
            letters += token.length();
            longWords += token.length() > 6 ? 1 : 0;
        }
        if (words.empty())
            return;
        double once = 0;
        double squares = 0;
        for (const auto& [word, frequency] : frequencies) {
            once += frequency == 1 ? 1 : 0;
            squares += double(frequency) * frequency;
        }
        const double count = sizeOf(words);
        const double sentences = sizeOf(sentencesOf(passage.text, passage.tokens, passage.rules));
        addMeasure(found, TypeTokenRatio, passage, movingTypeTokenRatio(words, m_window));
        addMeasure(found, WordsUsedOnce, passage, once / sizeOf(frequencies));
        addMeasure(found, YulesK, passage, 1e4 * (squares - count) / (count * count));
        addMeasure(found, Ari, passage, 4.71 * letters / count + 0.5 * count / sentences - 21.43);
        addMeasure(found, Gulpease, passage, 89 + (300 * sentences - 10 * letters) / count);
        addMeasure(found, Lix, passage, count / sentences + 100 * longWords / count);
    }

    QString describe(const Passage& /*passage*/, const Occurrence& occurrence) const override
    {
        return QStringList{
            tr("type–token ratio"), tr("words used once"),       tr("Yule's K"),
            tr("readability: ARI"), tr("readability: Gulpease"), tr("readability: LIX")}[kindOfKey(
            occurrence.key)];
    }

    Quantity quantityOf(FeatureKey key, double amount) const override
    {
        return {amount, kindOfKey(key) == WordsUsedOnce ? Quantity::Share : Quantity::Plain};
    }

private:
    enum Measure : std::uint8_t { TypeTokenRatio, WordsUsedOnce, YulesK, Ari, Gulpease, Lix };

    int m_window;
};

} // namespace

Family complexityFamily()
{
    return {.name = "complexity",
            .help = tr("Richness of vocabulary and readability"),
            .own = {{"window", 50, 2, 10000, tr("Words in each window of the type–token ratio")}},
            .create = createFromOptions<Complexity>,
            .measures = true};
}

} // namespace ductus
