#include "core/learn/learner.h"

#include "core/base/registry.h"

namespace ductus {

Learner maxentLearner();
Learner multitaskLearner();
Learner svmLearner();

const std::vector<Learner>& learners()
{
    static const std::vector<Learner> all{
        svmLearner(),
        maxentLearner(),
        multitaskLearner(),
    };
    return all;
}

const Learner& learnerNamed(const QString& name)
{
    return named(learners(), name, tr("learner"));
}

} // namespace ductus
