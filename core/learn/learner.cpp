#include "core/learn/learner.h"

#include "core/base/registry.h"

namespace ductus {

Learner bilstmLearner();
Learner blendLearner();
Learner burrowsDeltaLearner();
Learner cosineDeltaLearner();
Learner decisionTreeLearner();
Learner impostorsLearner();
Learner majorityLearner();
Learner maxentLearner();
Learner multitaskBilstmLearner();
Learner multitaskLearner();
Learner naiveBayesLearner();
Learner neighboursLearner();
Learner normalisedDeltaLearner();
Learner randomLearner();
Learner rocchioLearner();
Learner rulesLearner();
Learner svmLearner();
Learner treesLearner();
Learner votingLearner();

const std::vector<Learner>& learners()
{
    // Recipes point into this list, so there is one, and its help is for the window.
    const LanguageScope scope(programLanguage());
    static const std::vector<Learner> all{
        svmLearner(),          maxentLearner(),          multitaskLearner(),
        naiveBayesLearner(),   rocchioLearner(),         neighboursLearner(),
        burrowsDeltaLearner(), cosineDeltaLearner(),     treesLearner(),
        decisionTreeLearner(), rulesLearner(),           votingLearner(),
        blendLearner(),        bilstmLearner(),          multitaskBilstmLearner(),
        impostorsLearner(),    normalisedDeltaLearner(), majorityLearner(),
        randomLearner(),
    };
    return all;
}

const Learner& learnerNamed(const QString& name)
{
    return named(learners(), name, tr("learner"));
}

} // namespace ductus
