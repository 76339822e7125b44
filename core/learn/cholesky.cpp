#include "core/learn/cholesky.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ductus {
namespace {

/// Over the items from `begin` to before `end`. Four sums, so that one addition need not wait for the last.
double denseDot(const double* one, const double* other, int begin, int end)
{
    std::array<double, 4> sums{};
    for (; begin + 3 < end; begin += 4) {
        sums[0] += one[begin] * other[begin];
        sums[1] += one[begin + 1] * other[begin + 1];
        sums[2] += one[begin + 2] * other[begin + 2];
        sums[3] += one[begin + 3] * other[begin + 3];
    }
    for (; begin < end; ++begin)
        sums[0] += one[begin] * other[begin];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

} // namespace

Cholesky::Cholesky(std::vector<double> matrix, int size, const Job& job)
    : m_lower(std::move(matrix)), m_size(size)
{
    // Rounding can leave a nearly singular matrix without a positive pivot.
    constexpr double smallestPivot = 1e-12;
    for (int index = 0; index < size; ++index) {
        job.throwIfCancelled();
        double* const own = &m_lower[std::size_t(index) * size];
        for (int column = 0; column < index; ++column)
            own[column] = (own[column] - denseDot(own, row(column), 0, column)) / row(column)[column];
        own[index] = std::sqrt(std::max(own[index] - denseDot(own, own, 0, index), smallestPivot * own[index]));
    }
}

void Cholesky::substituteForward(std::vector<double>& values, int first) const
{
    for (int index = first; index < m_size; ++index)
        values[index] = (values[index] - denseDot(row(index), values.data(), first, index)) / row(index)[index];
}

std::vector<double> Cholesky::solve(std::vector<double> right) const
{
    substituteForward(right, 0);
    for (int index = m_size - 1; index >= 0; --index) {
        const double value = right[index] /= row(index)[index];
        for (int column = 0; column < index; ++column)
            right[column] -= row(index)[column] * value;
    }
    return right;
}

std::vector<double> Cholesky::inverseAt(const std::vector<int>& places) const
{
    std::vector<std::vector<double>> columns; // Of L⁻¹, since A⁻¹ = L⁻ᵀ L⁻¹.
    for (const int place : places) {
        columns.emplace_back(m_size)[place] = 1;
        substituteForward(columns.back(), place);
    }
    const int count = sizeOf(places);
    std::vector<double> block(std::size_t(count) * count);
    for (int one = 0; one < count; ++one) {
        for (int other = 0; other <= one; ++other)
            block[one * count + other] = block[other * count + one] = denseDot(
                columns[one].data(), columns[other].data(), std::max(places[one], places[other]), m_size);
    }
    return block;
}

} // namespace ductus
