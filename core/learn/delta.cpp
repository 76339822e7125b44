// Delta compares a document's z-scores with each class's mean z-scores: by the mean absolute difference
// (Burrows, LLC 17, 2002) or by 1 − cos (Smith and Aldridge, JQL 18, 2011). An absent feature has a z-score
// too, so the sums are made once for an empty document, and then corrected for the features that a document
// has. As in stylo, each training text can be a profile of its own, and a class is then as near as its nearest.
#include "core/learn/delta.h"

#include "core/base/large_arrays.h"
#include "core/learn/columns.h"
#include "core/learn/stored.h"

#include <limits>
#include <numeric>
#include <set>

namespace ductus {
namespace {

enum class DeltaKind : std::uint8_t { Burrows, Cosine };

template <DeltaKind Kind>
class Delta : public DeltaClassifier {
public:
    /// `profiles` holds every profile's z-score for column 0, then for column 1, and so on. `labels` gives the
    /// class of each.
    Delta(int classCount, std::vector<int> labels, std::vector<double> means, std::vector<double> scales,
          std::vector<float> profiles, const Job& job)
        : m_labels(std::move(labels)), m_profilesOfClass(classCount), m_means(std::move(means)),
          m_scales(std::move(scales)), m_profiles(std::move(profiles)), m_emptySums(m_labels.size()),
          m_profileSquares(m_labels.size())
    {
        for (int index = 0; index < sizeOf(m_labels); ++index)
            m_profilesOfClass[m_labels[index]].push_back(index);
        for (int column = 0; column < sizeOf(m_means); ++column) {
            job.throwIfCancelled();
            const double absent = zScore(column, 0);
            m_varying += m_scales[column] > 0 ? 1 : 0;
            m_emptySquares += absent * absent;
            for (int index = 0; index < sizeOf(m_labels); ++index) {
                m_emptySums[index] += term(absent, at(column, index));
                m_profileSquares[index] += at(column, index) * at(column, index);
            }
        }
    }

    static std::unique_ptr<Classifier> fit(const TrainingSet& training, const Options& options, Seed /*seed*/,
                                           const Job& job)
    {
        const bool ofTexts = options["nearest"] == "text";
        std::vector<int> labels = ofTexts ? training.labels : indices(training.classCount);
        const ColumnMoments moments(training, job);
        std::vector<float> profiles = largeArray<float>(moments.means.size() * labels.size(), job);
        std::atomic<int> done = 0;
        job.forEach(sizeOf(labels), [&](int index) {
            const auto keep = [&](const auto& values) {
                for (int column = 0; column < sizeOf(values); ++column)
                    profiles[column * labels.size() + index] = float(moments.zScore(column, values[column]));
            };
            if (ofTexts)
                keep(denseRow(training.rows.row(index), training.rows.columnCount));
            else
                keep(centroidOf(training, index, job));
            training.report(++done, sizeOf(labels));
        });
        std::vector<double> scales = moments.deviations;
        for (double& scale : scales)
            scale = scale > 0 ? 1 / scale : 0;
        return std::make_unique<Delta>(training.classCount, std::move(labels), moments.means, std::move(scales),
                                       std::move(profiles), job);
    }

    static std::unique_ptr<Classifier> load(const NamedBlobs& blobs, int columnCount, int classCount,
                                            const Job& job)
    {
        const std::vector<int> classes = indices(classCount);
        const std::vector<int> labels =
            blobs.contains("learner/labels") ? arrayFrom<int>(blobs["learner/labels"]) : classes;
        requireIntact(std::ranges::equal(std::set(labels.begin(), labels.end()), classes));
        return std::make_unique<Delta>(
            classCount, labels, storedArray<double>(blobs, "learner/means", columnCount),
            storedArray<double>(blobs, "learner/scales", columnCount),
            storedArray<float>(blobs, "learner/profiles", columnCount * labels.size()), job);
    }

    /// How much nearer each class is than the classes are on average.
    std::vector<float> scores(SparseRow row) const override
    {
        const std::vector<double> deltas = deltasOf(row);
        const double mean = std::accumulate(deltas.begin(), deltas.end(), 0.0) / sizeOf(deltas);
        std::vector<float> nearness;
        for (const double delta : deltas)
            nearness.push_back(float(mean - delta));
        return nearness;
    }

    void save(NamedBlobs& blobs) const override
    {
        blobs["learner/means"] = bytesOf(m_means);
        blobs["learner/scales"] = bytesOf(m_scales);
        blobs["learner/profiles"] = bytesOf(m_profiles);
        if (m_labels != indices(sizeOf(m_profilesOfClass)))
            blobs["learner/labels"] = bytesOf(m_labels);
    }

    double profile(int column, int label) const override
    {
        double sum = 0;
        for (const int index : m_profilesOfClass[label])
            sum += at(column, index);
        return sum / sizeOf(m_profilesOfClass[label]);
    }

    std::vector<double> deltasOf(SparseRow row) const override
    {
        const std::vector<double> toProfiles = deltasToProfiles(row);
        std::vector<double> deltas;
        for (const int index : nearestOfEachClass(toProfiles))
            deltas.push_back(toProfiles[index]);
        return deltas;
    }

    std::vector<double> termsOf(SparseRow row, int label) const override
    {
        std::vector<double> terms = zScoresOf(row);
        const double squares = std::inner_product(terms.begin(), terms.end(), terms.begin(), 0.0);
        const std::vector<int> nearest = nearestOfEachClass(deltasToProfiles(row));
        const int classes = sizeOf(nearest);
        for (int column = 0; column < sizeOf(terms); ++column) {
            const auto nearness = [&, own = terms[column]](int other) {
                return (Kind == DeltaKind::Burrows ? -1 : 1) * term(own, at(column, nearest[other])) /
                       divisor(squares, m_profileSquares[nearest[other]]);
            };
            terms[column] = nearness(label);
            for (int other = 0; other < classes; ++other)
                terms[column] -= nearness(other) / classes;
        }
        return terms;
    }

    QString distanceName() const override { return tr("Delta"); }

    std::function<double(SparseRow)> distanceFrom(SparseRow row) const override
    {
        std::vector<double> own = zScoresOf(row);
        double ownSquares = 0;
        double emptyTerms = 0;
        for (int column = 0; column < sizeOf(own); ++column) {
            ownSquares += own[column] * own[column];
            emptyTerms += term(own[column], zScore(column, 0));
        }
        return [this, own = std::move(own), ownSquares, emptyTerms](SparseRow other) {
            double terms = emptyTerms;
            double squares = m_emptySquares;
            for (const auto [column, value] : other) {
                const double present = zScore(column, value);
                const double absent = zScore(column, 0);
                squares += present * present - absent * absent;
                terms += term(own[column], present) - term(own[column], absent);
            }
            return deltaFrom(terms, ownSquares, squares);
        };
    }

private:
    static double term(double own, double other)
    {
        return Kind == DeltaKind::Burrows ? std::abs(own - other) : own * other;
    }

    double zScore(int column, double value) const { return (value - m_means[column]) * m_scales[column]; }

    double at(int column, int index) const { return m_profiles[column * m_labels.size() + index]; }

    std::vector<double> deltasToProfiles(SparseRow row) const
    {
        std::vector<double> sums = m_emptySums;
        double squares = m_emptySquares;
        for (const auto [column, value] : row) {
            const double present = zScore(column, value);
            const double absent = zScore(column, 0);
            squares += present * present - absent * absent;
            for (int index = 0; index < sizeOf(sums); ++index)
                sums[index] += term(present, at(column, index)) - term(absent, at(column, index));
        }
        for (int index = 0; index < sizeOf(sums); ++index)
            sums[index] = deltaFrom(sums[index], squares, m_profileSquares[index]);
        return sums;
    }

    std::vector<int> nearestOfEachClass(const std::vector<double>& deltas) const
    {
        std::vector<int> nearest;
        for (const std::vector<int>& own : m_profilesOfClass)
            nearest.push_back(std::ranges::min(own, {}, [&](int index) { return deltas[index]; }));
        return nearest;
    }

    std::vector<double> zScoresOf(SparseRow row) const
    {
        std::vector<double> all(m_means.size());
        for (int column = 0; column < sizeOf(all); ++column)
            all[column] = zScore(column, 0);
        for (const auto [column, value] : row)
            all[column] = zScore(column, value);
        return all;
    }

    /// What a sum of terms is divided by, given each side's sum of squares.
    double divisor(double ownSquares, double otherSquares) const
    {
        const double product = ownSquares * otherSquares;
        if constexpr (Kind == DeltaKind::Burrows)
            return std::max(1, m_varying);
        return product > 1e-12 ? std::sqrt(product) : std::numeric_limits<double>::infinity();
    }

    double deltaFrom(double terms, double ownSquares, double otherSquares) const
    {
        const double share = terms / divisor(ownSquares, otherSquares);
        return Kind == DeltaKind::Burrows ? share : 1 - share;
    }

    std::vector<int> m_labels;
    std::vector<std::vector<int>> m_profilesOfClass;
    std::vector<double> m_means;
    std::vector<double> m_scales; ///< One over the standard deviation, or 0 for a column that never varies.
    std::vector<float> m_profiles;
    std::vector<double> m_emptySums;
    std::vector<double> m_profileSquares;
    double m_emptySquares = 0;
    int m_varying = 0;
};

OptionSpecs deltaOptions()
{
    return {choiceOption("nearest", {"class", "text"},
                         tr("Compares with each class’s mean or, as stylo does, with each training text"))};
}

LearnerMemory deltaMemory(const TrainingSize& size, const Options& options)
{
    return options["nearest"] == "text" ? LearnerMemory{size.rows * size.columns * sizeof(float)}
                                        : linearMemory(size, options);
}

} // namespace

Learner burrowsDeltaLearner()
{
    return {.name = "burrows-delta",
            .help = tr("Burrows's Delta: the class whose z-scores differ least on average"),
            .options = deltaOptions(),
            .fit = Delta<DeltaKind::Burrows>::fit,
            .load = Delta<DeltaKind::Burrows>::load,
            .memory = deltaMemory};
}

Learner cosineDeltaLearner()
{
    return {.name = "cosine-delta",
            .help = tr("Cosine Delta: the class whose z-scores point most nearly the same way"),
            .options = deltaOptions(),
            .fit = Delta<DeltaKind::Cosine>::fit,
            .load = Delta<DeltaKind::Cosine>::load,
            .memory = deltaMemory};
}

} // namespace ductus
