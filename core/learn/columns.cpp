#include "core/learn/columns.h"

#include "core/base/numbers.h"

namespace ductus {

std::vector<double> classWeightsOf(const TrainingSet& training)
{
    std::vector<double> weights(training.classCount);
    for (int row = 0; row < training.rows.rowCount(); ++row)
        weights[training.labels[row]] += training.weightOf(row);
    return weights;
}

std::vector<double> classSharesOf(const TrainingSet& training)
{
    std::vector<double> shares = classWeightsOf(training);
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares)
        share /= total;
    return shares;
}

std::vector<double> centroidOf(const TrainingSet& training, int label, const Job& job)
{
    std::vector<double> centroid(training.rows.columnCount);
    double total = 0;
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        if (training.labels[row] != label)
            continue;
        job.throwIfCancelled();
        const double weight = training.weightOf(row);
        total += weight;
        for (const Entry& entry : training.rows.row(row))
            centroid[entry.column] += weight * entry.value;
    }
    for (double& value : centroid)
        value /= total;
    return centroid;
}

ColumnMoments::ColumnMoments(const TrainingSet& training, const Job& job)
    : means(training.rows.columnCount), deviations(training.rows.columnCount)
{
    double total = 0;
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        job.throwIfCancelled();
        const double weight = training.weightOf(row);
        total += weight;
        for (const Entry& entry : training.rows.row(row)) {
            means[entry.column] += weight * entry.value;
            deviations[entry.column] += weight * entry.value * entry.value;
        }
    }
    for (int column = 0; column < sizeOf(means); ++column) {
        means[column] /= total;
        const double meanSquare = deviations[column] / total;
        const double variance = meanSquare - means[column] * means[column];
        // Rounding leaves a constant column a trace of variance.
        deviations[column] = variance > 1e-10 * meanSquare ? std::sqrt(variance) : 0;
    }
}

std::vector<float> denseRow(SparseRow row, int columnCount)
{
    std::vector<float> values(columnCount);
    for (const Entry& entry : row)
        values[entry.column] = entry.value;
    return values;
}

void requireNoNegatives(const TrainingSet& training, const QString& learner, const Job& job)
{
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        job.throwIfCancelled();
        if (std::ranges::any_of(training.rows.row(row), [](const Entry& entry) { return entry.value < 0; }))
            throw Error(tr("%1 cannot learn from negative values.").arg(learner),
                        tr("Choose another learner."));
    }
}

} // namespace ductus
