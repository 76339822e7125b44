#include "core/experiment/problem_runs.h"

#include "core/corpus/verification_problems.h"
#include "core/experiment/fitting.h"
#include "core/features/feature_matrix.h"
#include "core/features/text_weigher.h"

#include <QSet>

namespace ductus {
namespace {

int originalOf(const Corpus& corpus, int document)
{
    return corpus.groups.originals.empty() ? document : corpus.groups.originals[document];
}

/// The first of each text's copies, which collections use in several problems. Texts without words are left
/// out.
Selection distinctTexts(const Corpus& corpus, const Selection& documents)
{
    QSet<int> seen;
    return where(documents, [&](int document) {
        const qsizetype before = seen.size();
        seen.insert(originalOf(corpus, document));
        return seen.size() > before && corpus.wordCounts[document] > 0;
    });
}

Selection referenceTextsAmong(const Corpus& corpus, const Selection& known, Seed seed)
{
    Selection texts = distinctTexts(corpus, known);
    Random(seed).shuffle(texts);
    texts = firstOf(std::move(texts), maxReferenceTexts);
    std::ranges::sort(texts);
    return texts;
}

/// The known texts of one language, which give its problems their features and their impostors.
class ReferencePopulation {
public:
    ReferencePopulation(const Corpus& corpus, const Recipe& recipe, const Selection& known, Seed seed,
                        const Job& job)
        : m_corpus(corpus), m_recipe(recipe), m_seed(seed), m_texts(referenceTextsAmong(corpus, known, seed)),
          m_matrix(featureMatrix(corpus, m_texts, recipe.features, seed, job)), m_weigher(m_matrix.vocabulary)
    {
    }

    const TextWeigher& weigher() const { return m_weigher; }

    /// The learner's scores for the known author and for someone else; none if there is nothing to go by.
    std::vector<float> scoresOf(const VerificationProblem& problem, const Job& job) const
    {
        const TrainingSet training = trainingFor(problem);
        if (m_corpus.wordCounts[problem.unknown] == 0 || std::ranges::count(training.labels, 0) == 0 ||
            std::ranges::count(training.labels, 1) < fewestOthers)
            return {};
        const LearnerChoice& choice = m_recipe.learner;
        return choice.learner->fit(training, choice.options, m_seed, job)->scores(rowOf(problem.unknown));
    }

private:
    /// Fewer have no spread to measure a likeness against.
    static constexpr int fewestOthers = 2;

    std::vector<Entry> rowOf(int document) const
    {
        return m_weigher.row(Passage(m_corpus, document, m_matrix.vocabulary.scope()));
    }

    TrainingSet trainingFor(const VerificationProblem& problem) const
    {
        TrainingSet training{.rows = {m_matrix.rows.columnCount}, .classCount = 2, .familyStarts = {}};
        for (const Vocabulary::Block& block : m_matrix.vocabulary.blocks)
            training.familyStarts.push_back(block.firstColumn);
        const auto add = [&](SparseRow row, int label) {
            training.rows.entries.insert(training.rows.entries.end(), row.begin(), row.end());
            training.rows.endRow();
            training.labels.push_back(label);
        };
        QSet<int> own{originalOf(m_corpus, problem.unknown)};
        for (const int document : distinctTexts(m_corpus, problem.known)) {
            own.insert(originalOf(m_corpus, document));
            add(rowOf(document), 0);
        }
        training.rows.entries.reserve(training.rows.entries.size() + m_matrix.rows.entries.size());
        for (int row = 0; row < sizeOf(m_texts); ++row) {
            if (!own.contains(originalOf(m_corpus, m_texts[row])))
                add(m_matrix.rows.row(row), 1);
        }
        training.weights.assign(training.labels.size(), 1);
        evenOut(training.weights, training.labels, m_recipe.training["class_weights"].toDouble());
        return training;
    }

    const Corpus& m_corpus;
    const Recipe& m_recipe;
    Seed m_seed;
    Selection m_texts;
    FeatureMatrix m_matrix;
    TextWeigher m_weigher;
};

void recordAnswer(Run& run, int position, const std::vector<float>& scores)
{
    const double lead = scores.empty() ? 0 : scores[0] - scores[1];
    // As files have it, so that they score the same when they are read back.
    const double confidence = std::round(1e6 * LogisticCurve()(lead)) / 1e6;
    for (const int label : {0, 1})
        run.scores[2 * std::size_t(position) + label] = scores.empty() ? 0 : scores[label];
    run.confidences[position] = float(confidence);
    run.predicted[position] = confidence == undecidedScore ? noAnswer : int(confidence < undecidedScore);
}

} // namespace

Run answerProblems(const Corpus& corpus, const Trial& trial, Run blank, const Job& job)
{
    Run run = std::move(blank);
    run.isCalibrated = false;
    run.threshold = undecidedScore;
    const std::vector<VerificationProblem> problems = problemsOf(corpus, trial.task);
    const Column* languages = corpus.findColumn(attribute::language);
    QMap<int, std::vector<int>> byLanguage;
    for (int position = 0; position < sizeOf(problems); ++position)
        byLanguage[languages != nullptr ? languages->codes[problems[position].unknown] : 0].push_back(position);

    std::atomic<int> done = 0;
    for (const std::vector<int>& positions : std::as_const(byLanguage)) {
        Selection known;
        Selection unknown;
        for (const int position : positions) {
            std::ranges::copy(problems[position].known, std::back_inserter(known));
            unknown.push_back(problems[position].unknown);
        }
        std::ranges::sort(known);
        const ReferencePopulation population(corpus, trial.recipe, known, run.seed, job);
        population.weigher().prepare(corpus, united(known, unknown), job);
        job.forEach(sizeOf(positions), [&](int index) {
            job.report(tr("Answering problems"), done++, sizeOf(problems));
            recordAnswer(run, positions[index], population.scoresOf(problems[positions[index]], job));
        });
    }
    return run;
}

} // namespace ductus
