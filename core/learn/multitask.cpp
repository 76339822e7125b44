// Each feature has a shared copy and a copy for the document's genre (Daumé, ACL 2007). Only the tested genre
// is ever predicted, so its copy is added to the shared one, which leaves a plain linear model.
#include "core/learn/dual_solver.h"

namespace ductus {
namespace {

/// The columns of genre g follow the shared ones, and end with a constant for the genre's own bias.
struct GenreCopies {
    int columns;

    int of(int genre, int column) const { return columns + genre * (columns + 1) + column; }
};

TrainingSet withGenreCopies(const TrainingSet& training, float genreScale, const Job& job)
{
    const GenreCopies copies{training.rows.columnCount};
    TrainingSet widened{{copies.of(std::ranges::max(training.genres) + 1, 0)},
                        training.labels,
                        training.classCount,
                        training.weights};
    widened.progress = training.progress;
    widened.rows.entries = withCapacity<Entry>(2 * training.rows.entries.size() + training.labels.size());
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        job.throwIfCancelled();
        const int genre = training.genres[row];
        std::ranges::copy(training.rows.row(row), std::back_inserter(widened.rows.entries));
        for (const Entry& entry : training.rows.row(row))
            widened.rows.entries.push_back({copies.of(genre, entry.column), genreScale * entry.value});
        widened.rows.entries.push_back({copies.of(genre, copies.columns), genreScale});
        widened.rows.endRow();
    }
    return widened;
}

std::unique_ptr<Classifier> fitMultitask(const TrainingSet& training, const Options& options, Seed seed,
                                         const Job& job)
{
    const Learner& base = learnerNamed(options["base"].toString());
    if (training.genres.empty())
        return base.fit(training, options, seed, job);

    const float genreScale = options["genre_scale"].toFloat();
    const auto wide = base.fit(withGenreCopies(training, genreScale, job), options, seed, job);
    const auto& linear = dynamic_cast<const LinearClassifier&>(*wide);
    const GenreCopies copies{training.rows.columnCount};
    const int separators = LinearClassifier::separatorCount(training.classCount);
    std::vector<float> weights = withCapacity<float>(std::size_t(copies.columns + 1) * separators);
    for (int column = 0; column <= copies.columns; ++column) {
        job.throwIfCancelled();
        for (int label = 0; label < separators; ++label) {
            weights.push_back(column < copies.columns ? linear.weight(column, label) : linear.bias(label));
            if (training.testedGenre >= 0)
                weights.back() += genreScale * linear.weight(copies.of(training.testedGenre, column), label);
        }
    }
    return std::make_unique<LinearClassifier>(training.classCount, std::move(weights));
}

LearnerMemory multitaskMemory(const TrainingSize& size, const Options& options)
{
    if (size.genres < 2)
        return linearMemory(size, options);
    TrainingSize widened = size;
    widened.columns *= size.genres + 1;
    const LearnerMemory wide = linearMemory(widened, options);
    return {linearMemory(size, options).model, 2 * size.rowBytes() + wide.model + wide.working};
}

} // namespace

Learner multitaskLearner()
{
    return {.name = "multitask",
            .help = tr("A linear model with shared weights, and more weights for each genre"),
            .options =
                dualSolverOptions(1) +
                OptionSpecs{choiceOption("base", {"svm", "maxent"}, tr("The learner that finds the weights")),
                            {"genre_scale", 1.0, 0.01, 100,
                             tr("The value of a genre's copy of a feature, against the shared one")}},
            .fit = fitMultitask,
            .load = LinearClassifier::load,
            .needsOtherGenres = true,
            .memory = multitaskMemory};
}

} // namespace ductus
