#include "core/metrics/two_samples.h"

#include <gtest/gtest.h>

namespace ductus {
namespace {

TEST(TwoSamples, FisherAgreesWithSciPy)
{
    EXPECT_NEAR(fisherExact(8, 2, 1, 5), 0.034965034965034975, 1e-12);
    EXPECT_NEAR(fisherExact(5, 0, 95, 100), 0.059383210468586585, 1e-12);
    EXPECT_NEAR(fisherExact(1, 9, 11, 3), 0.0027594561852200836, 1e-12);
    EXPECT_NEAR(fisherExact(0, 7, 40, 13), 0.00020072141638477115, 1e-12);
    EXPECT_NEAR(fisherExact(300, 2, 2700, 2998) / 4.74363278370768e-90, 1, 1e-8);
    EXPECT_NEAR(fisherExact(120, 80, 99880, 150000) / 1.220769457948304e-08, 1, 1e-8);
    EXPECT_EQ(fisherExact(3, 3, 7, 7), 1);
    EXPECT_EQ(fisherExact(4, 0, 9, 0), 1);
    EXPECT_EQ(fisherExact(0, 0, 0, 0), 1);
    EXPECT_EQ(fisherExact(5000, 0, 0, 5000), 0);
}

TEST(TwoSamples, MannWhitneyAgreesWithSciPy)
{
    using Values = std::vector<double>;
    const RankTest plain = mannWhitney(Values{19, 22, 16, 29, 24}, Values{20, 11, 17, 12});
    EXPECT_DOUBLE_EQ(plain.superiority, 0.85);
    EXPECT_NEAR(plain.p, 0.11134688653314041, 1e-12);
    const RankTest tied = mannWhitney(Values{1, 2, 2, 3, 3, 3, 8}, Values{3, 3, 4, 5, 8, 9, 9, 12});
    EXPECT_DOUBLE_EQ(tied.superiority, 7.5 / 56);
    EXPECT_NEAR(tied.p, 0.01809847360297677, 1e-12);
    EXPECT_EQ(mannWhitney(Values{2, 2}, Values{2}).p, 1);
    EXPECT_FALSE(isDefined(mannWhitney({}, Values{1}).p));
}

} // namespace
} // namespace ductus
