// Maximum entropy, as one-against-the-rest logistic regression. For each class it minimises
//     ½‖w‖² + Σᵢ Cᵢ ln(1 + exp(−yᵢ w·xᵢ))
// by coordinate descent on the dual (Yu, Huang and Lin, Machine Learning 85, 2011).
#include "core/learn/dual_solver.h"

namespace ductus {
namespace {

struct LogisticLoss {
    /// A dual variable is C·σ(t). These bounds on t keep it, as a float, strictly between 0 and C.
    static constexpr float lowestLogit = -30;
    static constexpr float highestLogit = 13;
    /// Every row bears on the weights, however far it is from the boundary.
    static constexpr bool convergesUnevenly = false;

    static float initialAlpha(float cost) { return cost * 1e-8F; }

    /// Finds the root of g(t) = t + margin + ‖x‖²·(C·σ(t) − α), which rises with a slope of at least 1.
    static DualStep step(float alpha, float margin, float squaredNorm, float cost)
    {
        float logit = std::log(alpha / (cost - alpha));
        const float gradient = logit - std::clamp(-margin, lowestLogit, highestLogit);
        float low = std::min(logit, logit - gradient);
        float high = std::max(logit, logit - gradient);
        float share = alpha / cost;
        float residual = gradient;
        // Newton's method, falling back on halving where it would leave the bracket.
        for (int round = 0; round < 30 && std::abs(residual) > 0.05F * std::abs(gradient); ++round) {
            (residual > 0 ? high : low) = logit;
            logit -= residual / (1 + squaredNorm * cost * share * (1 - share));
            if (logit < low || logit > high)
                logit = (low + high) / 2;
            share = 1 / (1 + std::exp(-logit));
            residual =
                logit - std::clamp(-margin - squaredNorm * (cost * share - alpha), lowestLogit, highestLogit);
        }
        // An error in the logit matters as far as it moves the probability, which it hardly does far out.
        return {cost * share, gradient * std::min(1.0F, 100 * std::max(share, alpha / cost))};
    }
};

} // namespace

Learner maxentLearner()
{
    return {"maxent", tr("Maximum entropy: logistic regression, one class against the rest"),
            dualSolverOptions(10), fitByDualDescent<LogisticLoss>, LinearClassifier::load};
}

} // namespace ductus
