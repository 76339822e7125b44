#include "core/experiment/memory_plan.h"

#include "core/experiment/holdout.h"
#include "core/features/feature_matrix.h"
#include "core/features/weighting.h"

namespace ductus {
namespace {

/// An amount of text. Each document counts as a token more, so that none is nothing.
double tokensToCount(const Corpus& corpus, const Selection& documents)
{
    double tokens = 0;
    for (const int document : documents)
        tokens += corpus.tokenCounts[document] + 1;
    return tokens;
}

Selection sampleForPlanning(const Selection& documents)
{
    const std::size_t size = std::min(documents.size(), std::max<std::size_t>(16, documents.size() / 50));
    Selection sample;
    for (std::size_t index = 0; index < size; ++index)
        sample.push_back(documents[index * documents.size() / size]);
    return sample;
}

/// How one family's counts grow with the text.
class FamilyGrowth {
public:
    FamilyGrowth(FamilyChoice familyChoice, const Corpus& corpus, const Selection& sample, const Job& job)
        : choice(std::move(familyChoice)), m_tokens(tokensToCount(corpus, sample))
    {
        const auto counts =
            countFeatures(corpus, sample, learnedFrom(corpus, sample, {choice}, defaultSeed, job), job)[0]
                .counts;
        std::vector<int> documentCounts(counts->keys.size());
        for (const int document : sample) {
            m_entries += double(counts->rows[document].size());
            for (const Entry& entry : counts->rows[document]) {
                ++documentCounts[entry.column];
                m_occurrences += entry.value;
            }
        }
        m_features = sizeOf(documentCounts);
        m_rareShare = double(std::ranges::count(documentCounts, 1)) / std::max(1.0, m_features);
    }

    double entries(double tokens) const { return m_entries * tokens / m_tokens; }
    /// Only of a family that counts.
    double occurrences(double tokens) const { return m_occurrences * tokens / m_tokens; }

    /// Heaps's law: features grow as a power of the text, and that power is the share of them that only one
    /// document has (Good, Biometrika 40, 1953).
    double features(double tokens) const
    {
        return m_features * std::pow(tokens / m_tokens, (m_rareShare + rareShare(tokens)) / 2);
    }

    /// The features that the options keep. Those in at least n documents fall off about as 1 / √n.
    double columns(double tokens, const Options& options) const
    {
        const int fewest = options.value("min_documents").toInt();
        const double kept =
            features(tokens) * (fewest < 2 ? 1 : (1 - rareShare(tokens)) / std::sqrt(fewest - 1));
        const int most = options.value("max_features").toInt();
        return most > 0 ? std::min<double>(most, kept) : kept;
    }

    FamilyChoice choice;

private:
    /// For n-grams, the share sinks by about a tenth with ten times the text.
    double rareShare(double tokens) const
    {
        return m_rareShare * std::pow(0.9, std::log10(std::max(1.0, tokens / m_tokens)));
    }

    double m_tokens;
    double m_entries = 0;
    double m_occurrences = 0;
    double m_features = 0;
    double m_rareShare = 0;
};

/// How much of some documents a learner of sequences reads.
struct SequenceLength {
    double steps = 0;
    double windows = 0;
};

SequenceLength sequenceLengthOf(const Corpus& corpus, const Selection& documents, const SequenceShape& shape)
{
    SequenceLength length;
    for (const int document : documents) {
        const int steps = std::min(corpus.tokenCounts[document], shape.maxTokens);
        length.steps += steps;
        length.windows += std::ceil(double(steps) / shape.window);
    }
    return length;
}

class MemoryPlanner {
public:
    MemoryPlanner(const Corpus& corpus, const Selection& documents, const Job& job)
        : m_corpus(corpus), m_sample(sampleForPlanning(documents)), m_tokens(tokensToCount(corpus, documents)),
          m_job(job)
    {
    }

    void add(const PlannedModel& model, bool isKept)
    {
        const double tokens = tokensToCount(m_corpus, model.training);
        const Column* genres = m_corpus.findColumn(attribute::genre);
        TrainingSize size{.rows = double(model.training.size()),
                          .classes = sizeOf(classesLearned(m_corpus, model.task, model.training)),
                          .genres = genres == nullptr ? 1 : sizeOf(genres->valuesIn(model.training))};
        std::optional<SequenceLength> sequences;
        if (const LearnerChoice& choice = model.recipe.learner; choice.learner->readsSequences) {
            sequences = sequenceLengthOf(m_corpus, model.training, SequenceShape::from(choice.options));
            size.entries = sequences->steps + sequences->windows;
        }
        double working = 0;
        double learned = 0;
        for (const FamilyChoice& choice : model.recipe.features) {
            if (choice.family->memory) {
                const FamilyMemory own = choice.family->memory(
                    choice, choice.isTransductive() ? tokensToCount(m_corpus, m_corpus.all()) : tokens);
                size.columns += own.columns;
                size.entries += own.columns * (sequences ? sequences->steps : size.rows);
                working += own.working + own.columns * (size.rows + model.scoredCount) * sizeof(Entry);
                learned += own.model;
                continue;
            }
            const FamilyGrowth& growth = growthOf(choice, model.training);
            const double columns = growth.columns(tokens, choice.options);
            size.columns += columns;
            if (sequences)
                size.entries += choice.family->measures ? sequences->windows * columns
                                                        : growth.occurrences(sequences->steps);
            else
                size.entries += weightingOf(choice.options) == Weighting::ZScore
                                    ? size.rows * columns
                                    : std::min(growth.entries(tokens), size.rows * columns);
            working += growth.features(m_tokens) * sizeof(int);
            if (choice.family->learn)
                working += countBytes(growth) + numberingBytes(growth) + tokens * learningBytesPerToken;
        }
        // Self-training adds rows, and so copies them.
        const bool fitsTwice = model.recipe.training["self_training"].toDouble() > 0;
        const LearnerMemory learner = model.recipe.learner.learner->memory(size, model.recipe.learner.options);
        const double fitted = learner.model + learned + size.columns * (sizeof(FeatureKey) + sizeof(float));
        const double scores = double(model.scoredCount) * size.classes * sizeof(float);
        working += size.rowBytes() * (fitsTwice ? 2 : 1) + learner.working + scores;
        working += fitted * (int(!isKept) + int(fitsTwice) + int(needsHoldout(model.recipe, model.task)));

        m_plan.fitting.push_back(qint64(working));
        m_plan.results += qint64(scores + (isKept ? fitted : 0));
        m_keptModels += isKept ? fitted : 0;
        if (fitted > m_largestModel) {
            m_largestModel = fitted;
            m_largestSize = size;
            m_readsSequences = sequences.has_value();
        }
    }

    MemoryPlan finish() &&
    {
        for (const FamilyGrowth& growth : m_growths) {
            if (!growth.choice.family->learn) {
                m_plan.counts += qint64(countBytes(growth));
                m_plan.counting += qint64(numberingBytes(growth));
            }
        }
        std::ranges::sort(m_plan.fitting, std::greater());
        m_plan.remedy = remedy();
        return std::move(m_plan);
    }

private:
    /// For the tables of a family that learns from the training text.
    static constexpr double learningBytesPerToken = 40;

    const FamilyGrowth& growthOf(const FamilyChoice& choice, const Selection& training)
    {
        const auto known = std::ranges::find_if(
            m_growths, [&](const FamilyGrowth& growth) { return growth.choice.extractsAs(choice); });
        if (known != m_growths.end())
            return *known;
        // A layer may lack the documents of other tasks.
        return m_growths.emplace_back(choice, m_corpus,
                                      choice.family->settle ? sampleForPlanning(training) : m_sample, m_job);
    }

    double countBytes(const FamilyGrowth& growth) const
    {
        return growth.entries(m_tokens) * sizeof(Entry) + growth.features(m_tokens) * sizeof(FeatureKey) +
               double(m_corpus.size()) * sizeof(SparseRow);
    }

    /// Numbering has up to three slots of twelve bytes for each feature.
    double numberingBytes(const FamilyGrowth& growth) const { return growth.features(m_tokens) * 36; }

    /// Speaks of whichever takes the most.
    QString remedy() const
    {
        const double text = double(m_plan.counts) + m_largestSize.rowBytes();
        if (m_keptModels - m_largestModel > std::max(text, m_largestModel))
            return tr("Most of it is for the %1 models that are kept. Run fewer tasks or recipes at a time, or "
                      "set max_features in the recipe.")
                .arg(formatCount(sizeOf(m_plan.fitting)));
        if (m_readsSequences)
            return tr("A network holds the features of every token. Lower max_tokens or folds, or use shorter "
                      "word vectors or fewer families.");
        if (m_largestModel > text)
            return tr("Most of it is for a model of %1 classes. Raise min_documents or set max_features in the "
                      "recipe, or train on fewer classes.")
                .arg(formatCount(m_largestSize.classes));
        return tr("Most of it is for the features of the documents. Use fewer documents, fewer feature "
                  "families, or fewer lengths of n-gram (min_n, max_n).");
    }

    const Corpus& m_corpus;
    Selection m_sample;
    double m_tokens;
    const Job& m_job;
    std::vector<FamilyGrowth> m_growths;
    MemoryPlan m_plan;
    double m_keptModels = 0;
    double m_largestModel = 0;
    TrainingSize m_largestSize;
    bool m_readsSequences = false; ///< Of the largest model.
};

} // namespace

qint64 MemoryPlan::peak(int modelsAtOnce) const
{
    const auto end = fitting.begin() + std::min(modelsAtOnce, sizeOf(fitting));
    return counts + std::max(counting, std::accumulate(fitting.begin(), end, results));
}

int MemoryPlan::modelsAtOnce(qint64 available) const
{
    int count = 1;
    while (count < sizeOf(fitting) && peak(count + 1) <= available)
        ++count;
    return count;
}

MemoryPlan planMemory(const Corpus& corpus, const Selection& documents, const std::vector<PlannedModel>& models,
                      const RunSettings& settings, const Job& job)
{
    MemoryPlanner planner(corpus, documents, job);
    for (const PlannedModel& model : models) {
        job.throwIfCancelled();
        planner.add(model, settings.keepModels);
    }
    return std::move(planner).finish();
}

} // namespace ductus
