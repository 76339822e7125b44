#include "core/features/feature_matrix.h"

namespace ductus {

std::vector<FamilyChoice> learnedFrom(const Corpus& corpus, const Selection& training,
                                      std::vector<FamilyChoice> choices, Seed seed, const Job& job)
{
    for (FamilyChoice& choice : choices) {
        if (choice.family->learn)
            choice.learned = choice.family->learn(choice, corpus, training, seed, job);
    }
    return choices;
}

FeatureMatrix featureMatrix(const Corpus& corpus, const Selection& documents,
                            const std::vector<FamilyChoice>& choices, Seed seed, const Job& job)
{
    CountWeigher weigher(
        countFeatures(corpus, documents, learnedFrom(corpus, documents, choices, seed, job), job), documents,
        job);
    SparseMatrix rows = weigher.matrix(documents, job);
    return {std::move(weigher).takeVocabulary(), std::move(rows)};
}

} // namespace ductus
