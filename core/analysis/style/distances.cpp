#include "core/analysis/style/distances.h"

#include "core/learn/columns.h"

#include <numeric>

namespace ductus {
namespace {

/// Without the columns that never vary.
std::vector<std::vector<double>> zScoredRows(const SparseMatrix& frequencies, const Job& job)
{
    const ColumnMoments moments({.rows = frequencies}, job);
    const int count = frequencies.rowCount();
    const double toSample = std::sqrt((count - 1.0) / count);
    std::vector<std::vector<double>> rows(count);
    for (int row = 0; row < count; ++row) {
        const std::vector<float> values = denseRow(frequencies.row(row), frequencies.columnCount);
        for (int column = 0; column < frequencies.columnCount; ++column) {
            if (moments.deviations[column] > 0)
                rows[row].push_back(toSample * moments.zScore(column, values[column]));
        }
    }
    return rows;
}

double dotProduct(const std::vector<double>& one, const std::vector<double>& other)
{
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0);
}

double meanDifference(const std::vector<double>& one, const std::vector<double>& other)
{
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0, std::plus(),
                                 [](double a, double b) { return std::abs(a - b); }) /
           double(std::max<std::size_t>(1, one.size()));
}

} // namespace

Distances deltaDistances(const SparseMatrix& frequencies, DeltaMeasure measure, const Job& job)
{
    const std::vector<std::vector<double>> rows = zScoredRows(frequencies, job);
    std::vector<double> lengths;
    for (const std::vector<double>& row : rows)
        lengths.push_back(std::max(1e-12, std::sqrt(dotProduct(row, row))));
    Distances distances(rows.size(), std::vector<double>(rows.size()));
    job.forEach(frequencies.rowCount(), [&](int row) {
        for (int other = 0; other < row; ++other)
            distances[row][other] = distances[other][row] =
                measure == DeltaMeasure::Burrows
                    ? meanDifference(rows[row], rows[other])
                    : std::max(0.0, 1 - dotProduct(rows[row], rows[other]) / (lengths[row] * lengths[other]));
    });
    return distances;
}

} // namespace ductus
