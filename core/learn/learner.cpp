#include "core/learn/learner.h"

namespace ductus {

Learner svmLearner();

const std::vector<Learner>& learners()
{
    static const std::vector<Learner> all{
        svmLearner(),
    };
    return all;
}

} // namespace ductus
