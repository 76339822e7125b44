#include "core/learn/row_arithmetic.h"

#include "core/base/large_arrays.h"

// Highway compiles this file once for each set of instructions.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learn/row_arithmetic.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ductus::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <int Lanes>
void sumInLanes(const Pack<Lanes>* weights, SparseRow row, Pack<Lanes>& sums)
{
    constexpr std::size_t ahead = 48;
    for (const Entry entry : row.first(std::min(ahead, row.size())))
        prefetch(&weights[entry.column]);
    const hn::CappedTag<float, Lanes> tag;
    for (std::size_t lane = 0; lane < Lanes; lane += hn::Lanes(tag)) {
        // Two sums, so that one addition need not wait for the last.
        auto even = hn::Zero(tag);
        auto odd = hn::Zero(tag);
        const auto term = [&](Entry entry) HWY_ATTR {
            return hn::Mul(hn::Load(tag, &weights[entry.column][lane]), hn::Set(tag, entry.value));
        };
        std::size_t next = 0;
        for (; next + 1 < row.size(); next += 2) {
            if (next + ahead + 1 < row.size()) {
                prefetch(&row[std::min(next + 4 * ahead, row.size() - 1)]);
                prefetch(&weights[row[next + ahead].column]);
                prefetch(&weights[row[next + ahead + 1].column]);
            }
            even = hn::Add(even, term(row[next]));
            odd = hn::Add(odd, term(row[next + 1]));
        }
        if (next < row.size())
            even = hn::Add(even, term(row[next]));
        hn::Store(hn::Add(even, odd), tag, &sums[lane]);
    }
}

template <int Lanes>
void addInLanes(Pack<Lanes>* weights, SparseRow row, const Pack<Lanes>& steps)
{
    const hn::CappedTag<float, Lanes> tag;
    for (std::size_t lane = 0; lane < Lanes; lane += hn::Lanes(tag)) {
        const auto step = hn::Load(tag, &steps[lane]);
        for (const Entry entry : row) {
            float* const own = &weights[entry.column][lane];
            hn::Store(hn::Add(hn::Load(tag, own), hn::Mul(step, hn::Set(tag, entry.value))), tag, own);
        }
    }
}

void sumIn8(const Pack<8>* weights, SparseRow row, Pack<8>& sums)
{
    sumInLanes(weights, row, sums);
}

void sumIn16(const Pack<16>* weights, SparseRow row, Pack<16>& sums)
{
    sumInLanes(weights, row, sums);
}

void addIn8(Pack<8>* weights, SparseRow row, const Pack<8>& steps)
{
    addInLanes(weights, row, steps);
}

void addIn16(Pack<16>* weights, SparseRow row, const Pack<16>& steps)
{
    addInLanes(weights, row, steps);
}

void sumInDoubles(const float* weights, SparseRow row, std::span<double> sums)
{
    constexpr std::size_t ahead = 6;
    const hn::ScalableTag<double> wide;
    const hn::Rebind<float, decltype(wide)> narrow;
    const std::size_t count = sums.size();
    for (std::size_t next = 0; next < row.size(); ++next) {
        for (std::size_t label = 0; label < count && next + ahead < row.size(); label += maxLanes)
            prefetch(weights + row[next + ahead].column * count + label);
        const float* const own = weights + row[next].column * count;
        const float value = row[next].value;
        std::size_t label = 0;
        for (; label + hn::Lanes(wide) <= count; label += hn::Lanes(wide)) {
            const auto terms = hn::Mul(hn::LoadU(narrow, own + label), hn::Set(narrow, value));
            hn::StoreU(hn::Add(hn::LoadU(wide, &sums[label]), hn::PromoteTo(wide, terms)), wide, &sums[label]);
        }
        for (; label < count; ++label)
            sums[label] += own[label] * value;
    }
}

} // namespace ductus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ductus {

HWY_EXPORT(sumIn8);
HWY_EXPORT(sumIn16);
HWY_EXPORT(addIn8);
HWY_EXPORT(addIn16);
HWY_EXPORT(sumInDoubles);

namespace {

constexpr std::size_t entriesInLine = 8;
constexpr std::size_t entriesFetchedAhead = 16 * entriesInLine;

/// Four sums, so that one addition need not wait for the last.
template <typename Term>
float sumOver(SparseRow row, const Term& term)
{
    std::array<float, 4> sums{};
    std::size_t next = 0;
    for (; next + 3 < row.size(); next += 4) {
        prefetch(&row[std::min(next + entriesFetchedAhead, row.size() - 1)]);
        sums[0] += term(row[next]);
        sums[1] += term(row[next + 1]);
        sums[2] += term(row[next + 2]);
        sums[3] += term(row[next + 3]);
    }
    for (; next < row.size(); ++next)
        sums[0] += term(row[next]);
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

} // namespace

void prefetchStart(SparseRow row)
{
    for (std::size_t next = 0; next < std::min(row.size(), entriesFetchedAhead); next += entriesInLine)
        prefetch(&row[next]);
}

float sumOfSquares(SparseRow row)
{
    return sumOver(row, [](Entry entry) { return entry.value * entry.value; });
}

Pack<1> weightedSum(const Pack<1>* weights, SparseRow row)
{
    return {{sumOver(row, [&](Entry entry) { return weights[entry.column][0] * entry.value; })}};
}

Pack<8> weightedSum(const Pack<8>* weights, SparseRow row)
{
    Pack<8> sums;
    HWY_DYNAMIC_DISPATCH(sumIn8)(weights, row, sums);
    return sums;
}

Pack<16> weightedSum(const Pack<16>* weights, SparseRow row)
{
    Pack<16> sums;
    HWY_DYNAMIC_DISPATCH(sumIn16)(weights, row, sums);
    return sums;
}

void addRow(Pack<1>* weights, SparseRow row, const Pack<1>& steps)
{
    // A row's columns differ, so a block can be read before any of it is written, and no load waits for a
    // store.
    constexpr std::size_t block = 8;
    const float step = steps[0];
    for (; row.size() >= block; row = row.subspan(block)) {
        std::array<float*, block> places{};
        std::array<float, block> sums{};
#pragma GCC unroll 8
        for (std::size_t index = 0; index < block; ++index) {
            places[index] = weights[row[index].column].data();
            sums[index] = *places[index] + step * row[index].value;
        }
#pragma GCC unroll 8
        for (std::size_t index = 0; index < block; ++index)
            *places[index] = sums[index];
    }
    for (const Entry entry : row)
        weights[entry.column][0] += step * entry.value;
}

void addRow(Pack<8>* weights, SparseRow row, const Pack<8>& steps)
{
    HWY_DYNAMIC_DISPATCH(addIn8)(weights, row, steps);
}

void addRow(Pack<16>* weights, SparseRow row, const Pack<16>& steps)
{
    HWY_DYNAMIC_DISPATCH(addIn16)(weights, row, steps);
}

void addWeightedSums(const float* weights, SparseRow row, std::span<double> sums)
{
    if (sums.size() > 1) {
        HWY_DYNAMIC_DISPATCH(sumInDoubles)(weights, row, sums);
        return;
    }
    double sum = sums[0];
    for (const Entry entry : row)
        sum += weights[entry.column] * entry.value;
    sums[0] = sum;
}

} // namespace ductus
#endif
