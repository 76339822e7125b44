#pragma once

// The inner loops of linear models, in the widest vector instructions that the processor has. Each class has a
// lane to itself and no multiplication is fused with an addition, so every processor gets the same bits.
#include "core/features/sparse.h"

#include <array>

namespace ductus {

/// So many floats fill a line of the cache.
constexpr int maxLanes = 16;

/// One number for each of several classes.
template <int Lanes>
struct alignas(Lanes * sizeof(float)) Pack : std::array<float, Lanes> {};

/// Starts fetching the row, of which the processor will then fetch the rest by itself.
void prefetchStart(SparseRow row);

float sumOfSquares(SparseRow row);

/// Σ value × weights[column] over the row.
Pack<1> weightedSum(const Pack<1>* weights, SparseRow row);
Pack<8> weightedSum(const Pack<8>* weights, SparseRow row);
Pack<16> weightedSum(const Pack<16>* weights, SparseRow row);

/// Adds value × steps to weights[column] for each entry of the row, which has no column twice.
void addRow(Pack<1>* weights, SparseRow row, const Pack<1>& steps);
void addRow(Pack<8>* weights, SparseRow row, const Pack<8>& steps);
void addRow(Pack<16>* weights, SparseRow row, const Pack<16>& steps);

/// Adds to each of `sums` its weighted sum over the row. `weights` has `sums.size()` for each column.
void addWeightedSums(const float* weights, SparseRow row, std::span<double> sums);

} // namespace ductus
