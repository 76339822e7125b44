// One-against-the-rest linear SVM. For each class it minimises
//     ½‖w‖² + Σᵢ Cᵢ max(0, 1 − yᵢ w·xᵢ)²
// by dual coordinate descent (Hsieh, Chang, Lin, Keerthi and Sundararajan, ICML 2008).
#include "core/learn/dual_solver.h"

namespace ductus {
namespace {

struct SquaredHinge {
    static constexpr bool convergesUnevenly = true;

    static float initialAlpha(float /*cost*/) { return 0; }

    static DualStep step(float alpha, float margin, float squaredNorm, float cost)
    {
        const float diagonal = 0.5F / cost;
        const float gradient = margin - 1 + diagonal * alpha;
        if (alpha == 0 && gradient >= 0)
            return {};
        return {std::max(0.0F, alpha - gradient / (squaredNorm + diagonal)), gradient};
    }
};

} // namespace

Learner svmLearner()
{
    return {"svm", tr("Linear support vector machine, one class against the rest"), dualSolverOptions(1),
            fitByDualDescent<SquaredHinge>, LinearClassifier::load};
}

} // namespace ductus
