// Linear learners that find each class's weights from that class's rows alone.
#include "core/base/large_arrays.h"
#include "core/base/numbers.h"
#include "core/learn/columns.h"
#include "core/learn/linear.h"

namespace ductus {
namespace {

/// `profileOf` gives a class's weights, with its bias last. The mean over the classes is taken from each
/// weight. That changes no decision, and leaves what speaks for one class and not for all.
std::unique_ptr<Classifier> linearFromProfiles(const TrainingSet& training, const Job& job,
                                               const std::function<std::vector<double>(int label)>& profileOf)
{
    const std::size_t classes = training.classCount;
    const std::size_t columns = training.rows.columnCount + 1;
    std::vector<float> weights = largeArray<float>(columns * classes, job);
    std::atomic<int> done = 0;
    job.forEach(training.classCount, [&](int label) {
        const std::vector<double> profile = profileOf(label);
        for (std::size_t column = 0; column < columns; ++column)
            weights[column * classes + label] = float(profile[column]);
        training.report(++done, training.classCount);
    });
    const std::size_t separators = LinearClassifier::separatorCount(training.classCount);
    for (std::size_t column = 0; column < columns; ++column) {
        job.throwIfCancelled();
        const float* own = &weights[column * classes];
        const double mean = std::accumulate(own, own + classes, 0.0) / double(classes);
        for (std::size_t label = 0; label < separators; ++label)
            weights[column * separators + label] = float(own[label] - mean);
    }
    weights.resize(columns * separators);
    return std::make_unique<LinearClassifier>(training.classCount, std::move(weights));
}

std::unique_ptr<Classifier> fitNaiveBayes(const TrainingSet& training, const Options& options, Seed /*seed*/,
                                          const Job& job)
{
    requireNoNegatives(training, "naive-bayes", job);
    const double smoothing = options["smoothing"].toDouble();
    const std::vector<double> classWeights = classWeightsOf(training);
    return linearFromProfiles(training, job, [&](int label) {
        std::vector<double> profile = centroidOf(training, label, job);
        double total = 0;
        for (double& value : profile) {
            value = value * classWeights[label] + smoothing;
            total += value;
        }
        for (double& value : profile)
            value = std::log(value / total);
        profile.push_back(std::log(classWeights[label]));
        return profile;
    });
}

std::unique_ptr<Classifier> fitRocchio(const TrainingSet& training, const Options& options, Seed /*seed*/,
                                       const Job& job)
{
    const bool byCosine = options["distance"] == "cosine";
    return linearFromProfiles(training, job, [&](int label) {
        std::vector<double> profile = centroidOf(training, label, job);
        const double squaredLength = std::inner_product(profile.begin(), profile.end(), profile.begin(), 0.0);
        if (byCosine && squaredLength > 0) {
            for (double& value : profile)
                value /= std::sqrt(squaredLength);
        }
        // −½‖x − μ‖² is x·μ − ½‖μ‖², apart from a term that all classes share.
        profile.push_back(byCosine ? 0 : -squaredLength / 2);
        return profile;
    });
}

} // namespace

Learner naiveBayesLearner()
{
    return {.name = "naive-bayes",
            .help = tr("Multinomial naive Bayes: the class under which the features are likeliest"),
            .options = {{"smoothing", 0.01, 1e-6, 100, tr("Added to every feature's total in every class")}},
            .fit = fitNaiveBayes,
            .load = LinearClassifier::load,
            .refusesNegatives = true};
}

Learner rocchioLearner()
{
    return {"rocchio",
            tr("Rocchio: the class whose mean document is nearest"),
            {choiceOption("distance", {"cosine", "euclidean"}, tr("How nearness is measured"))},
            fitRocchio,
            LinearClassifier::load};
}

} // namespace ductus
