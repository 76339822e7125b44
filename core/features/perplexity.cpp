// A model is never surprised by what it has seen, so a training text is measured with its own counts taken out.
// Otherwise the learner would meet only low values in training and only high ones in the test.
#include "core/features/key_counts.h"
#include "core/features/kinds.h"
#include "core/features/measure_units.h"
#include "core/features/ngrams.h"

namespace ductus {
namespace {

/// An n-gram model of characters or of tokens. It counts contexts and what follows them in one table.
struct LanguageModel {
    enum Unit : std::uint8_t { Characters, Words };

    std::vector<FeatureKey> itemsOf(const Passage& passage) const
    {
        std::vector<FeatureKey> items;
        if (unit == Words) {
            for (const Token& token : passage.tokens)
                items.push_back(wordKeyOf(passage, token));
        } else {
            for (const Occurrence& character : charactersIn(passage.text, passage.inner()))
                items.push_back(character.key);
        }
        return items;
    }

    /// Calls `visit` with the keys of each context of an item, from the empty one on, and of the item in it.
    template <typename Visit>
    void forEachContext(const std::vector<FeatureKey>& items, int position, const Visit& visit) const
    {
        FeatureKey context = keyOfKind(unit);
        for (int length = 0; length < order && length <= position; ++length) {
            if (length > 0)
                context = extendKey(context, items[position - length]);
            visit(context, extendKey(~context, items[position]));
        }
    }

    /// Calls `visit` with each key that the items add to the counts.
    template <typename Visit>
    void forEachKey(const std::vector<FeatureKey>& items, const Visit& visit) const
    {
        for (int position = 0; position < sizeOf(items); ++position) {
            forEachContext(items, position, [&](FeatureKey context, FeatureKey ngram) {
                visit(context);
                visit(ngram);
            });
        }
    }

    /// The binary logarithm of the perplexity, under `counts` less those of `copies` of the items.
    double bitsPerItem(const std::vector<FeatureKey>& items, const SavedKeyCounts& counts, int copies) const
    {
        constexpr double priorWeight = 10;
        absl::flat_hash_map<FeatureKey, int> own;
        if (copies > 0)
            forEachKey(items, [&](FeatureKey key) { own[key] += copies; });
        const auto seen = [&](FeatureKey key) {
            const auto found = own.find(key);
            return std::max(0, counts.of(key) - (found == own.end() ? 0 : found->second));
        };
        double bits = 0;
        for (int position = 0; position < sizeOf(items); ++position) {
            double probability = unit == Words ? 1.0 / 65536 : 1.0 / 256;
            forEachContext(items, position, [&](FeatureKey context, FeatureKey ngram) {
                probability = (seen(ngram) + priorWeight * probability) / (seen(context) + priorWeight);
            });
            bits -= std::log2(probability);
        }
        return bits / std::max(1, sizeOf(items));
    }

    Unit unit;
    int order;
};

std::vector<LanguageModel> languageModelsOf(const Options& options)
{
    return {{LanguageModel::Characters, options["character_order"].toInt()},
            {LanguageModel::Words, options["word_order"].toInt()}};
}

NamedBlobs learnLanguageModels(const FamilyChoice& choice, const Corpus& corpus, const Selection& training,
                               Seed /*seed*/, const Job& job)
{
    const Options& options = choice.options;
    const std::vector<LanguageModel> models = languageModelsOf(options);
    KeyCounts ngrams;
    KeyCounts texts;
    for (int position = 0; position < sizeOf(training); ++position) {
        if (position % 64 == 0)
            job.report(tr("Modelling the language"), position, sizeOf(training));
        const Passage passage(corpus, training[position], choice.scope);
        texts.add(keyOf(passage.inner().in(passage.text)));
        for (const LanguageModel& model : models)
            model.forEachKey(model.itemsOf(passage), [&](FeatureKey key) { ngrams.add(key); });
    }
    NamedBlobs blobs;
    ngrams.save("ngrams", blobs, job);
    texts.save("texts", blobs, job);
    return blobs;
}

class Perplexity : public Extractor, public MeasureUnits {
public:
    explicit Perplexity(const FamilyChoice& choice)
        : m_models(languageModelsOf(choice.options)), m_ngrams("ngrams", choice.learned),
          m_texts("texts", choice.learned)
    {
    }

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        const int copies = m_texts.of(keyOf(passage.inner().in(passage.text)));
        for (const LanguageModel& model : m_models)
            addMeasure(found, model.unit, passage, model.bitsPerItem(model.itemsOf(passage), m_ngrams, copies));
    }

    QString describe(const Passage& /*passage*/, const Occurrence& occurrence) const override
    {
        return kindOfKey(occurrence.key) == LanguageModel::Words ? tr("perplexity of words")
                                                                 : tr("perplexity of characters");
    }

    Quantity quantityOf(FeatureKey /*key*/, double amount) const override { return {std::exp2(amount)}; }

private:
    std::vector<LanguageModel> m_models;
    SavedKeyCounts m_ngrams;
    SavedKeyCounts m_texts; ///< How many training documents have each text.
};

} // namespace

Family perplexityFamily()
{
    return {.name = "perplexity",
            .help = tr("How surprising the characters and words are to a model of the training text"),
            .own = {{"character_order", 3, 1, 6, tr("The longest n-gram of the character model")},
                    {"word_order", 2, 1, 3, tr("The longest n-gram of the word model")}},
            .create = [](const FamilyChoice& choice) { return std::make_unique<Perplexity>(choice); },
            .measures = true,
            .learn = learnLanguageModels};
}

} // namespace ductus
