#pragma once

#include "core/experiment/model.h"

namespace ductus {

/// The task with the training documents that the recipe takes: its background added where that is used, and
/// only the chosen genres.
Task taskAsTrained(const Corpus& corpus, const Recipe& recipe, Task task);

/// The classes of a model of `task` that is trained on `training`.
QStringList classesLearned(const Corpus& corpus, const Task& task, const Selection& training);
/// The genres that a learner can set against each other: two or more, or none.
QStringList genresLearned(const Corpus& corpus, const Task& task, const Selection& training);
/// Each document's class as an index into `classes`, or -1. In verification, other authors are the second.
std::vector<int> labelsAmong(const QStringList& classes, const Corpus& corpus, const Task& task,
                             const Selection& documents);

/// Weighs each row by the size of its group to the power of minus `exponent`, keeping the sum of the weights.
void evenOut(std::vector<float>& weights, const std::vector<int>& groups, double exponent);

/// One model to fit. The recipe is definite, and the task is as trained.
struct Fitting {
    const Corpus& corpus;
    const Recipe& recipe;
    const Task& task;
    const FeatureCounts& counted; ///< Has every family of the recipe that need not be fitted.
    Seed seed;
    Fold fold;        ///< Only a transductive recipe looks at its test documents.
    Selection scored; ///< The documents to score.
    std::function<void(int done, int total)> progress; ///< Told how far the learner is; may be empty.
    /// May be null. Else it was fitted in the same way for another genre, by a learner that serves every genre.
    ScorerPtr sibling;
};

struct Fitted {
    ScorerPtr scorer;
    Selection scored;
    std::vector<float> scores; ///< Per scored document, one for each of the scorer's classes.

    std::span<const float> scoresOf(int document) const
    {
        const std::size_t classCount = scorer->classes().size();
        return std::span(scores).subspan(positionIn(scored, document) * classCount, classCount);
    }
};

Fitted fitAndScore(const Fitting& fitting, const Job& job);

} // namespace ductus
