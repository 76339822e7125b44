#include "tests/learn/training_sets.h"

#include "core/base/numbers.h"

namespace ductus {

TrainingSet denseSet(const std::vector<std::vector<float>>& rows, const std::vector<int>& labels,
                     const std::vector<float>& weights)
{
    TrainingSet training{{sizeOf(rows[0])}, labels, std::ranges::max(labels) + 1, weights};
    for (const std::vector<float>& values : rows) {
        for (int column = 0; column < sizeOf(values); ++column) {
            if (values[column] != 0)
                training.rows.entries.push_back({column, values[column]});
        }
        training.rows.endRow();
    }
    return training;
}

TrainingSet noisyRows(int classCount)
{
    Random random(classCount);
    TrainingSet training{{40}, {}, classCount};
    for (int row = 0; row < 300; ++row) {
        const int label = row % classCount;
        for (int column = 0; column < training.rows.columnCount && row != 17; ++column) {
            if (random.below(100) < (column % classCount == label ? 45 : 15))
                training.rows.entries.push_back({column, float(1 + random.below(100)) / 100});
        }
        training.rows.endRow();
        training.labels.push_back(label);
    }
    return training;
}

std::unique_ptr<Classifier> fitted(const QString& learnerName, const TrainingSet& training,
                                   const Options& changes, const Job& job, Seed seed)
{
    LearnerChoice choice = LearnerChoice::withDefaults(learnerNamed(learnerName));
    choice.options.insert(changes);
    return choice.learner->fit(training, choice.options, seed, job);
}

std::vector<float> allScores(const Classifier& classifier, const TrainingSet& training)
{
    std::vector<float> scores;
    for (int row = 0; row < training.rows.rowCount(); ++row)
        std::ranges::copy(classifier.scores(training.rows.row(row)), std::back_inserter(scores));
    return scores;
}

std::vector<float> scoresFor(const Classifier& classifier, const std::vector<float>& denseValues)
{
    return allScores(classifier, denseSet({denseValues}, {0}));
}

} // namespace ductus
