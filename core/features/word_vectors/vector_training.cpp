// Skip-gram with subwords and negative sampling (Bojanowski et al., TACL 2017). fastText's model makes every
// update. The loop over the text is ours, since its own needs the text in a file, prints, and lets threads
// race.
#include "core/features/word_vectors/vector_training.h"

#include "core/features/word_vectors/vector_table.h"

#include <fasttext/densematrix.h>
#include <fasttext/loss.h>
#include <fasttext/model.h>

namespace ductus {
namespace {

/// Texts as the numbers of their words, without the words that occur once.
struct NumberedText {
    std::vector<FeatureKey> keys; ///< By word.
    std::vector<QString> spellings;
    std::vector<std::int64_t> counts;
    std::vector<std::vector<int>> texts;
    std::int64_t tokens = 0;
};

NumberedText withoutRareWords(NumberedText all, const Job& job)
{
    NumberedText common{.texts = std::move(all.texts)};
    std::vector<int> numbers(all.keys.size(), -1);
    for (int word = 0; word < sizeOf(numbers); ++word) {
        if (all.counts[word] < 2)
            continue;
        numbers[word] = sizeOf(common.keys);
        common.keys.push_back(all.keys[word]);
        common.spellings.push_back(all.spellings[word]);
        common.counts.push_back(all.counts[word]);
        common.tokens += all.counts[word];
    }
    for (std::vector<int>& text : common.texts) {
        job.throwIfCancelled();
        for (int& word : text)
            word = numbers[word];
        std::erase(text, -1);
    }
    return common;
}

NumberedText numberWords(const Corpus& corpus, const Selection& documents, const TextScope& scope,
                         const Job& job)
{
    NumberedText all;
    absl::flat_hash_map<FeatureKey, int> numbers;
    for (const int document : documents) {
        job.throwIfCancelled();
        const Passage passage(corpus, document, scope);
        std::vector<int>& text = all.texts.emplace_back();
        for (const Token& token : passage.tokens) {
            const auto [place, isNew] = numbers.try_emplace(wordKeyOf(passage, token), sizeOf(all.keys));
            if (isNew) {
                all.keys.push_back(place->first);
                all.spellings.push_back(token.in(passage.text).toString());
                all.counts.push_back(0);
            }
            ++all.counts[place->second];
            text.push_back(place->second);
        }
    }
    return withoutRareWords(std::move(all), job);
}

/// The rows of the input matrix: one for each word, then one for each subword that several words share.
struct InputRows {
    std::vector<std::vector<std::int32_t>> ofWord;
    std::vector<FeatureKey> subwords;
};

InputRows inputRowsOf(const NumberedText& text, const Job& job)
{
    absl::flat_hash_map<FeatureKey, int> uses;
    for (const QString& spelling : text.spellings) {
        job.throwIfCancelled();
        for (const FeatureKey key : subwordKeysOf(spelling))
            ++uses[key];
    }
    InputRows rows;
    absl::flat_hash_map<FeatureKey, int> numbers;
    for (int word = 0; word < sizeOf(text.keys); ++word) {
        job.throwIfCancelled();
        rows.ofWord.push_back({word});
        for (const FeatureKey key : subwordKeysOf(text.spellings[word])) {
            if (uses[key] < 2)
                continue;
            const auto [place, isNew] = numbers.try_emplace(key, sizeOf(text.keys) + sizeOf(rows.subwords));
            if (isNew)
                rows.subwords.push_back(key);
            rows.ofWord.back().push_back(place->second);
        }
    }
    return rows;
}

class SkipGram {
public:
    SkipGram(const NumberedText& text, int dimensions, Seed seed, const Job& job)
        : m_text(text), m_rows(inputRowsOf(text, job)), m_random(seed),
          m_input(
              std::make_shared<fasttext::DenseMatrix>(text.keys.size() + m_rows.subwords.size(), dimensions))
    {
        for (std::int64_t row = 0; row < m_input->rows(); ++row) {
            job.throwIfCancelled();
            for (float& value : inputRow(row))
                value = (2 * m_random.fraction() - 1) / float(dimensions);
        }
    }

    /// With fastText's default settings.
    void train(int epochs, const Job& job)
    {
        constexpr int negatives = 5;
        constexpr int widestContext = 5;
        constexpr double firstRate = 0.05;
        const auto dimensions = int(m_input->cols());
        std::shared_ptr<fasttext::Matrix> output =
            std::make_shared<fasttext::DenseMatrix>(sizeOf(m_text.keys), dimensions);
        fasttext::Model model(
            m_input, output, std::make_shared<fasttext::NegativeSamplingLoss>(output, negatives, m_text.counts),
            false);
        fasttext::Model::State state(dimensions, sizeOf(m_text.keys), 1 + m_random.below(1 << 30));
        // A corpus comes genre by genre, and the vectors would suit the last one best.
        std::vector<int> order = indices(sizeOf(m_text.texts));
        const double allTokens = double(m_text.tokens) * epochs;
        double tokensDone = 0;
        for (int epoch = 0; epoch < epochs; ++epoch) {
            job.report(tr("Training word vectors"), epoch, epochs);
            m_random.shuffle(order);
            for (const int index : order) {
                const std::vector<int> line = subsampled(m_text.texts[index]);
                for (int place = 0; place < sizeOf(line); ++place) {
                    job.throwIfCancelled();
                    const double read = double(place) * sizeOf(m_text.texts[index]) / sizeOf(line);
                    const auto rate = float(firstRate * (1 - (tokensDone + read) / allTokens));
                    const int reach = 1 + m_random.below(widestContext);
                    const int end = std::min(sizeOf(line), place + reach + 1);
                    for (int other = std::max(0, place - reach); other < end; ++other) {
                        if (other != place)
                            model.update(m_rows.ofWord[line[place]], line, other, rate, state);
                    }
                }
                tokensDone += sizeOf(m_text.texts[index]);
            }
        }
    }

    NamedBlobs tables(const Job& job)
    {
        VectorTableBuilder words;
        for (int word = 0; word < sizeOf(m_text.keys); ++word) {
            job.throwIfCancelled();
            std::vector<float> sum(m_input->cols());
            for (const int row : m_rows.ofWord[word])
                std::ranges::transform(sum, inputRow(row), sum.begin(), std::plus());
            scaleToUnitLength(sum);
            words.add(m_text.keys[word], sum);
        }
        VectorTableBuilder subwords;
        for (int subword = 0; subword < sizeOf(m_rows.subwords); ++subword) {
            job.throwIfCancelled();
            subwords.add(m_rows.subwords[subword], inputRow(sizeOf(m_text.keys) + subword));
        }
        NamedBlobs blobs;
        storeDimensions(blobs, int(m_input->cols()));
        words.save(wordTable, blobs);
        subwords.save(subwordTable, blobs);
        return blobs;
    }

private:
    std::span<float> inputRow(std::int64_t row)
    {
        return {m_input->data() + row * m_input->cols(), std::size_t(m_input->cols())};
    }

    /// Most uses of the commonest words are skipped.
    std::vector<int> subsampled(const std::vector<int>& text)
    {
        constexpr double threshold = 1e-4;
        return where(text, [&](int word) {
            const double rarity = threshold * double(m_text.tokens) / double(m_text.counts[word]);
            return m_random.fraction() < std::sqrt(rarity) + rarity;
        });
    }

    const NumberedText& m_text;
    InputRows m_rows;
    Random m_random;
    std::shared_ptr<fasttext::DenseMatrix> m_input;
};

} // namespace

NamedBlobs trainWordVectors(const FamilyChoice& choice, const Corpus& corpus, const Selection& documents,
                            Seed seed, const Job& job)
{
    const NumberedText text = numberWords(corpus, documents, choice.scope, job);
    SkipGram skipGram(text, choice.options["dimensions"].toInt(), seed, job);
    // With one word, fastText would search for ever for another to contrast it with.
    if (text.keys.size() > 1)
        skipGram.train(choice.options["passes"].toInt(), job);
    return skipGram.tables(job);
}

FamilyMemory memoryToTrainWordVectors(int dimensions, double tokens)
{
    constexpr double negativeTable = 70e6; // fastText's ten million words, while the array grows.
    constexpr double rowsPerWord = 4;
    constexpr double bytesPerSpelling = 600; // With its subwords, and the words that occur once.
    const double words = std::min(tokens / 2, 20 * std::pow(tokens, 0.55));
    const double stored = words * rowsPerWord * (double(dimensions) * sizeof(qfloat16) + sizeof(FeatureKey));
    return {dimensions, stored,
            negativeTable + tokens * sizeof(int) + words * bytesPerSpelling + stored +
                words * (rowsPerWord + 1) * dimensions * sizeof(float)};
}

} // namespace ductus
