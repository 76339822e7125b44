// Delta compares a document's z-scores with each class's mean z-scores: by the mean absolute difference
// (Burrows, LLC 17, 2002) or by 1 − cos (Smith and Aldridge, JQL 18, 2011). An absent feature has a z-score
// too, so the sums are made once for an empty document, and then corrected for the features that a document
// has.
#include "core/learn/delta.h"

#include "core/features/large_arrays.h"
#include "core/learn/columns.h"
#include "core/learn/stored.h"

#include <limits>
#include <numeric>

namespace ductus {
namespace {

enum class DeltaKind : std::uint8_t { Burrows, Cosine };

template <DeltaKind Kind>
class Delta : public DeltaClassifier {
public:
    /// `profiles` holds every class's z-score for column 0, then for column 1, and so on.
    Delta(int classCount, std::vector<double> means, std::vector<double> scales, std::vector<float> profiles,
          const Job& job)
        : m_means(std::move(means)), m_scales(std::move(scales)), m_profiles(std::move(profiles)),
          m_emptySums(classCount), m_profileSquares(classCount)
    {
        for (int column = 0; column < sizeOf(m_means); ++column) {
            job.throwIfCancelled();
            const double absent = zScore(column, 0);
            m_varying += m_scales[column] > 0 ? 1 : 0;
            m_emptySquares += absent * absent;
            for (int label = 0; label < classCount; ++label) {
                m_emptySums[label] += term(absent, profile(column, label));
                m_profileSquares[label] += profile(column, label) * profile(column, label);
            }
        }
    }

    static std::unique_ptr<Classifier> fit(const TrainingSet& training, const Options& /*options*/,
                                           Seed /*seed*/, const Job& job)
    {
        const ColumnMoments moments(training, job);
        std::vector<float> profiles = largeArray<float>(moments.means.size() * training.classCount, job);
        std::atomic<int> done = 0;
        job.forEach(training.classCount, [&](int label) {
            const std::vector<double> centroid = centroidOf(training, label, job);
            for (int column = 0; column < sizeOf(centroid); ++column)
                profiles[std::size_t(column) * training.classCount + label] =
                    float(moments.zScore(column, centroid[column]));
            training.report(++done, training.classCount);
        });
        std::vector<double> scales = moments.deviations;
        for (double& scale : scales)
            scale = scale > 0 ? 1 / scale : 0;
        return std::make_unique<Delta>(training.classCount, moments.means, std::move(scales),
                                       std::move(profiles), job);
    }

    static std::unique_ptr<Classifier> load(const NamedBlobs& blobs, int columnCount, int classCount,
                                            const Job& job)
    {
        return std::make_unique<Delta>(
            classCount, storedArray<double>(blobs, "learner/means", columnCount),
            storedArray<double>(blobs, "learner/scales", columnCount),
            storedArray<float>(blobs, "learner/profiles", std::size_t(columnCount) * classCount), job);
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
    }

    double profile(int column, int label) const override
    {
        return m_profiles[column * m_emptySums.size() + label];
    }

    std::vector<double> deltasOf(SparseRow row) const override
    {
        std::vector<double> sums = m_emptySums;
        double squares = m_emptySquares;
        for (const auto [column, value] : row) {
            const double present = zScore(column, value);
            const double absent = zScore(column, 0);
            squares += present * present - absent * absent;
            for (int label = 0; label < sizeOf(sums); ++label)
                sums[label] += term(present, profile(column, label)) - term(absent, profile(column, label));
        }
        for (int label = 0; label < sizeOf(sums); ++label)
            sums[label] = deltaFrom(sums[label], squares, m_profileSquares[label]);
        return sums;
    }

    std::vector<double> termsOf(SparseRow row, int label) const override
    {
        std::vector<double> terms = zScoresOf(row);
        const double squares = std::inner_product(terms.begin(), terms.end(), terms.begin(), 0.0);
        const int classes = sizeOf(m_emptySums);
        for (int column = 0; column < sizeOf(terms); ++column) {
            const auto nearness = [&, own = terms[column]](int other) {
                return (Kind == DeltaKind::Burrows ? -1 : 1) * term(own, profile(column, other)) /
                       divisor(squares, m_profileSquares[other]);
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

    std::vector<double> m_means;
    std::vector<double> m_scales; ///< One over the standard deviation, or 0 for a column that never varies.
    std::vector<float> m_profiles;
    std::vector<double> m_emptySums;
    std::vector<double> m_profileSquares;
    double m_emptySquares = 0;
    int m_varying = 0;
};

} // namespace

Learner burrowsDeltaLearner()
{
    return {.name = "burrows-delta",
            .help = tr("Burrows's Delta: the class whose z-scores differ least on average"),
            .fit = Delta<DeltaKind::Burrows>::fit,
            .load = Delta<DeltaKind::Burrows>::load};
}

Learner cosineDeltaLearner()
{
    return {.name = "cosine-delta",
            .help = tr("Cosine Delta: the class whose z-scores point most nearly the same way"),
            .fit = Delta<DeltaKind::Cosine>::fit,
            .load = Delta<DeltaKind::Cosine>::load};
}

} // namespace ductus
