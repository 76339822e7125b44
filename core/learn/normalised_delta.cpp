// Cosine Delta with the symmetric score normalisation (S-norm) of speaker verification. In each family, the
// cosine between a text's z-scores and the known author's is measured in standard deviations twice: among the
// cosines of the known author with other people's texts, and among those of the text with them. The mean of all
// these says how unusual the likeness is, on one scale for every author, length and family.
#include "core/learn/columns.h"
#include "core/learn/stored.h"

namespace ductus {
namespace {

class NormalisedDelta : public Classifier {
public:
    NormalisedDelta(TrainingSet training, double threshold, const Job& job)
        : m_training(std::move(training)), m_threshold(threshold), m_families(sizeOf(m_training.familyStarts))
    {
        const ColumnMoments moments(m_training, job);
        m_emptySquares.resize(m_families);
        for (int column = 0, family = 0; column < m_training.rows.columnCount; ++column) {
            while (family + 1 < m_families && m_training.familyStarts[family + 1] <= column)
                ++family;
            const double deviation = moments.deviations[column];
            m_columns.push_back({moments.zScore(column, 0), deviation > 0 ? 1 / deviation : 0, family});
            m_emptySquares[family] += m_columns.back().absent * m_columns.back().absent;
        }
        m_profile.resize(m_columns.size());
        for (int row = 0; row < m_training.rows.rowCount(); ++row) {
            job.throwIfCancelled();
            m_lengths.push_back(lengthsOf(m_training.rows.row(row)));
            if (m_training.labels[row] != 0)
                continue;
            const std::vector<double> own = directionOf(m_training.rows.row(row));
            for (std::size_t column = 0; column < own.size(); ++column)
                m_profile[column] += m_training.weightOf(row) * own[column];
        }
        normalise(m_profile);
        m_profileSpreads = spreadsAmongOthers(m_profile);
    }

    std::vector<float> scores(SparseRow row) const override
    {
        const std::vector<double> own = directionOf(row);
        std::vector<double> cosines(m_families);
        for (std::size_t column = 0; column < own.size(); ++column)
            cosines[m_columns[column].family] += own[column] * m_profile[column];
        const std::vector<Spread> ownSpreads = spreadsAmongOthers(own);
        double sum = 0;
        for (int family = 0; family < m_families; ++family)
            sum +=
                m_profileSpreads[family].zScore(cosines[family]) + ownSpreads[family].zScore(cosines[family]);
        return {float(sum / (2 * m_families)), float(m_threshold)};
    }

    void save(NamedBlobs& blobs) const override
    {
        storeMatrix(blobs, "learner/documents", m_training.rows);
        blobs["learner/labels"] = bytesOf(m_training.labels);
        blobs["learner/weights"] = bytesOf(m_training.weights);
        blobs["learner/starts"] = bytesOf(m_training.familyStarts);
        storeValue(blobs, "learner/families", m_families);
        storeValue(blobs, "learner/threshold", m_threshold);
    }

private:
    struct Standardised {
        double absent; ///< The z-score of a text that lacks the feature.
        double scale;
        int family;
    };
    struct Spread {
        double weight = 0;
        double sum = 0;
        double squares = 0;

        double zScore(double value) const
        {
            const double mean = sum / weight;
            const double variance = squares / weight - mean * mean;
            return variance > 1e-12 ? (value - mean) / std::sqrt(variance) : 0;
        }
    };

    /// Of the row's z-scores in each family.
    std::vector<double> lengthsOf(SparseRow row) const
    {
        std::vector<double> lengths = m_emptySquares;
        for (const auto [column, value] : row) {
            const auto [absent, scale, family] = m_columns[column];
            lengths[family] += value * scale * (value * scale + 2 * absent);
        }
        for (double& length : lengths)
            length = std::sqrt(std::max(0.0, length));
        return lengths;
    }

    /// To unit length in each family.
    void normalise(std::vector<double>& values) const
    {
        std::vector<double> squares(m_families);
        for (std::size_t column = 0; column < values.size(); ++column)
            squares[m_columns[column].family] += values[column] * values[column];
        for (std::size_t column = 0; column < values.size(); ++column) {
            const double square = squares[m_columns[column].family];
            values[column] = square > 0 ? values[column] / std::sqrt(square) : 0;
        }
    }

    std::vector<double> directionOf(SparseRow row) const
    {
        std::vector<double> zScores(m_columns.size());
        std::ranges::transform(m_columns, zScores.begin(), &Standardised::absent);
        for (const auto [column, value] : row)
            zScores[column] += value * m_columns[column].scale;
        normalise(zScores);
        return zScores;
    }

    /// Of the cosines between `direction` and the texts by others, in each family.
    std::vector<Spread> spreadsAmongOthers(const std::vector<double>& direction) const
    {
        std::vector<double> withEmpty(m_families);
        for (std::size_t column = 0; column < direction.size(); ++column)
            withEmpty[m_columns[column].family] += direction[column] * m_columns[column].absent;
        std::vector<Spread> spreads(m_families);
        for (int row = 0; row < m_training.rows.rowCount(); ++row) {
            if (m_training.labels[row] == 0)
                continue;
            std::vector<double> products = withEmpty;
            for (const auto [column, value] : m_training.rows.row(row))
                products[m_columns[column].family] += value * m_columns[column].scale * direction[column];
            const double weight = m_training.weightOf(row);
            for (int family = 0; family < m_families; ++family) {
                const double length = m_lengths[row][family];
                const double cosine = length > 1e-6 ? products[family] / length : 0;
                spreads[family].weight += weight;
                spreads[family].sum += weight * cosine;
                spreads[family].squares += weight * cosine * cosine;
            }
        }
        return spreads;
    }

    TrainingSet m_training;
    double m_threshold;
    int m_families;
    std::vector<Standardised> m_columns;
    std::vector<double> m_emptySquares;
    std::vector<std::vector<double>> m_lengths; ///< By row and family.
    std::vector<double> m_profile;
    std::vector<Spread> m_profileSpreads;
};

std::unique_ptr<Classifier> fitNormalisedDelta(const TrainingSet& training, const Options& options,
                                               Seed /*seed*/, const Job& job)
{
    if (training.classCount != 2)
        throw Error(tr("The learner normalised-delta is for verification only."));
    TrainingSet kept{.rows = training.rows,
                     .labels = training.labels,
                     .classCount = 2,
                     .weights = training.weights,
                     .familyStarts = training.familyStarts};
    kept.weights.resize(kept.labels.size(), 1);
    return std::make_unique<NormalisedDelta>(std::move(kept), options["threshold"].toDouble(), job);
}

std::unique_ptr<Classifier> loadNormalisedDelta(const NamedBlobs& blobs, int columnCount, int classCount,
                                                const Job& job)
{
    TrainingSet kept{.rows = storedMatrix(blobs, "learner/documents", columnCount), .classCount = classCount};
    kept.labels = storedArray<int>(blobs, "learner/labels", kept.rows.rowCount());
    kept.weights = storedArray<float>(blobs, "learner/weights", kept.rows.rowCount());
    kept.familyStarts = storedArray<int>(blobs, "learner/starts", storedValue<int>(blobs, "learner/families"));
    requireIntact(classCount == 2 && !kept.familyStarts.empty());
    return std::make_unique<NormalisedDelta>(std::move(kept), storedValue<double>(blobs, "learner/threshold"),
                                             job);
}

} // namespace

Learner normalisedDeltaLearner()
{
    return {.name = "normalised-delta",
            .help = tr("Cosine Delta, for verification: how much nearer the known author is than others are"),
            .options = {{"threshold", 0.66, -10, 10,
                         tr("The standard deviations by which the known author must be nearer")}},
            .fit = fitNormalisedDelta,
            .load = loadNormalisedDelta,
            .onlyVerifies = true,
            .memory = [](const TrainingSize& size, const Options&) { return LearnerMemory{size.rowBytes()}; }};
}

} // namespace ductus
