// Each feature family is a view with a linear model of its own, and stacking.h weighs the views by their scores
// on held-out groups. A weighted sum of linear models is a linear model, so its evidence stays exact.

#include "core/base/large_arrays.h"
#include "core/base/numbers.h"
#include "core/learn/dual_solver.h"
#include "core/learn/ridge.h"
#include "core/learn/stacking.h"
#include "core/learn/subsets.h"

#include <QThread>

#include <mutex>

namespace ductus {
namespace {

class BlendedClassifier : public LinearClassifier {
public:
    BlendedClassifier(int classCount, std::vector<float> weights, Validation validation)
        : LinearClassifier(classCount, std::move(weights)), m_validation(std::move(validation))
    {
    }

    const Validation* validation() const override { return &m_validation; }

private:
    Validation m_validation;
};

/// The linear model of one view, which is validated first and fitted once it is known to count.
class ViewModel {
public:
    ViewModel(const TrainingSet& training, ColumnRange columns, const Options& options, Seed seed,
              const Job& job)
        : m_training(training), m_columns(columns), m_options(options), m_seed(seed), m_job(job)
    {
    }

    /// The scores of `heldOut`, by ridge regressions that each leave out one of `groups`.
    std::vector<float> validateByGroup(const std::vector<std::vector<int>>& groups,
                                       const std::vector<int>& heldOut)
    {
        const TrainingSet own = subsetOf(m_training, indices(m_training.rows.rowCount()), m_columns, m_job);
        const Ridge ridge(own, m_options["ridge"].toDouble(), m_job);
        const int classCount = m_training.classCount;
        std::vector<float> scores(heldOut.size() * classCount);
        for (const std::vector<int>& rows : groups) {
            const std::vector<float> ofGroup = ridge.scoresWithout(rows, m_job);
            for (int index = 0; index < sizeOf(rows); ++index) {
                const auto position = std::ranges::lower_bound(heldOut, rows[index]) - heldOut.begin();
                std::copy_n(&ofGroup[index * classCount], classCount, &scores[position * classCount]);
            }
        }
        m_fitted = std::make_unique<LinearClassifier>(ridge.classifier(m_job));
        return scores;
    }

    /// The scores of `heldOut`, by one SVM on the other rows.
    std::vector<float> validateOnce(const std::vector<int>& heldOut) const
    {
        std::vector<int> others;
        std::ranges::set_difference(indices(m_training.rows.rowCount()), heldOut, std::back_inserter(others));
        const auto classifier = svmOn(subsetOf(m_training, others, m_columns, m_job));
        std::vector<float> scores;
        std::vector<Entry> own;
        for (const int row : heldOut) {
            m_job.throwIfCancelled();
            own.clear();
            m_columns.appendOwn(m_training.rows.row(row), own);
            std::ranges::copy(classifier->scores(own), std::back_inserter(scores));
        }
        return scores;
    }

    /// On all rows.
    std::unique_ptr<Classifier> takeFitted()
    {
        if (m_fitted)
            return std::move(m_fitted);
        if (m_columns.width() == m_training.rows.columnCount)
            return svmOn(m_training);
        return svmOn(subsetOf(m_training, indices(m_training.rows.rowCount()), m_columns, m_job));
    }

private:
    std::unique_ptr<Classifier> svmOn(const TrainingSet& rows) const
    {
        return learnerNamed("svm").fit(rows, m_options, m_seed, m_job);
    }

    const TrainingSet& m_training;
    ColumnRange m_columns;
    const Options& m_options;
    Seed m_seed;
    const Job& m_job;
    std::unique_ptr<Classifier> m_fitted;
};

/// Adds `factor` × one column of `view`, less its mean over the classes, to the separators' `sums`.
void addCentredColumn(const LinearClassifier& view, int column, int classCount, double factor, float* sums)
{
    double mean = 0;
    for (int label = 0; label < classCount; ++label)
        mean += view.weight(column, label);
    mean /= classCount;
    for (int label = 0; label < LinearClassifier::separatorCount(classCount); ++label)
        sums[label] += float(factor * (view.weight(column, label) - mean));
}

/// The weights of the stacked views, as those of one linear model.
std::vector<float> blendedWeights(const TrainingSet& training, const std::vector<ColumnRange>& views,
                                  std::vector<ViewModel>& models, const Stacking& stacking, const Job& job)
{
    const std::size_t separators = LinearClassifier::separatorCount(training.classCount);
    std::vector<float> weights = largeArray<float>((training.rows.columnCount + 1) * separators, job);
    std::vector<float> biases(views.size() * separators);
    std::mutex mutex;
    job.forEach(sizeOf(views), [&](int turn) {
        const int view = sizeOf(views) - 1 - turn;
        const double factor = stacking.factors[view];
        if (factor == 0)
            return;
        const auto fitted = models[view].takeFitted();
        const auto& linear = dynamic_cast<const LinearClassifier&>(*fitted);
        // A column is in at most two views, so the order of the threads cannot change its sum.
        const std::lock_guard lock(mutex);
        for (int column = 0; column < linear.columnCount(); ++column) {
            job.throwIfCancelled();
            addCentredColumn(linear, column, training.classCount, factor,
                             &weights[(views[view].first + column) * separators]);
        }
        addCentredColumn(linear, linear.columnCount(), training.classCount, factor, &biases[view * separators]);
    });
    const std::span<float> sums = std::span(weights).last(separators);
    std::copy_n(stacking.offsets.begin(), separators, sums.begin());
    for (std::size_t index = 0; index < biases.size(); ++index)
        sums[index % separators] += biases[index];
    return weights;
}

std::unique_ptr<Classifier> fitBlend(const TrainingSet& training, const Options& options, Seed seed,
                                     const Job& job)
{
    job.throwIfCancelled();
    std::vector<ColumnRange> views = familyRanges(training);
    std::vector<double> priors;
    for (const ColumnRange view : views)
        priors.push_back(view.width() > 0 ? 1 : 0);
    // Until the data say otherwise, the joint model counts as much as all the others.
    const double familyCount = std::accumulate(priors.begin(), priors.end(), 0.0);
    views.push_back({0, training.rows.columnCount});
    priors.push_back(options["joint"].toBool() && familyCount > 1 ? familyCount : 0);

    const bool usesRidge = training.rows.rowCount() <= options["ridge_documents"].toInt();
    const auto groups = usesRidge ? groupsToHoldOut(training) : std::vector(1, fifthToHoldOut(training));
    std::vector<int> heldOut;
    for (const std::vector<int>& rows : groups)
        heldOut.insert(heldOut.end(), rows.begin(), rows.end());
    std::ranges::sort(heldOut);

    std::vector<ViewModel> models;
    for (const ColumnRange view : views)
        models.emplace_back(training, view, options, seed, job);
    std::vector<std::vector<float>> scores(views.size());
    std::atomic<int> done = 0;
    job.forEach(sizeOf(views), [&](int turn) {
        const int view = sizeOf(views) - 1 - turn; // The joint one takes longest, so it starts first.
        if (priors[view] > 0)
            scores[view] =
                usesRidge ? models[view].validateByGroup(groups, heldOut) : models[view].validateOnce(heldOut);
        training.report(++done, sizeOf(views) + 1);
    });

    Stacking stacking =
        fitStacking(training, heldOut, std::move(scores), priors, options["shrinkage"].toDouble(), job);
    return std::make_unique<BlendedClassifier>(training.classCount,
                                               blendedWeights(training, views, models, stacking, job),
                                               std::move(stacking.validation));
}

LearnerMemory blendMemory(const TrainingSize& size, const Options& options)
{
    // At worst all views are fitted at once, each on a copy of its columns.
    const double copies = options["joint"].toBool() ? 2 : 1;
    const LearnerMemory linear = linearMemory(size, options);
    const double solving = size.rows > options["ridge_documents"].toInt()
                               ? linear.working
                               : size.columns * sizeof(Pack<maxLanes>) +
                                     size.rows * size.rows * sizeof(double) * QThread::idealThreadCount();
    return {linear.model, copies * (size.rowBytes() + linear.model) + solving};
}

} // namespace

Learner blendLearner()
{
    return {
        .name = "blend",
        .help = tr("A linear model for each family, added up with weights from held-out validation"),
        .options =
            OptionSpecs{{"shrinkage", 3.0, 0.01, 1e6, tr("How firmly the families are held to equal weights")},
                        flagOption("joint", false, tr("Adds a model of all families together")),
                        {"ridge_documents", 1000, 0, 2000,
                         tr("Up to this many training documents the models are ridge regressions, "
                            "and beyond it SVMs")},
                        {"ridge", 0.1, 0.01, 1000, tr("For ridge regression; larger regularises more")}} +
            dualSolverOptions(1),
        .fit = fitBlend,
        .load = LinearClassifier::load,
        .validates = true,
        .memory = blendMemory};
}

} // namespace ductus
