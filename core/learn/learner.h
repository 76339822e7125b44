#pragma once

#include "core/base/job.h"
#include "core/base/named_blobs.h"
#include "core/base/options.h"
#include "core/base/random.h"
#include "core/features/sparse.h"
#include "core/learn/learning_curve.h"

#include <memory>

namespace ductus {

/// All that a learner sees. There are at least two classes, and each has a row. A row may be empty, and there
/// may be no column. In verification, class 0 is the known author and class 1 the background.
struct TrainingSet {
    SparseMatrix rows;
    std::vector<int> labels; ///< Per row, in [0, classCount).
    int classCount = 0;
    std::vector<float> weights;                        ///< Per row, positive; empty if all weigh 1.
    std::vector<int> genres;                           ///< Per row, from 0; empty if there are none.
    int testedGenre = -1;                              ///< Among `genres`; -1 if training does not have it.
    std::vector<int> familyStarts{0};                  ///< The first column of each feature family.
    std::function<void(int done, int total)> progress; ///< May be empty. Called from any thread.
    std::vector<int> groups; ///< Per row, negative if it stands alone; empty if all do.

    void report(int done, int total) const
    {
        if (progress)
            progress(done, total);
    }
    float weightOf(int row) const { return weights.empty() ? 1 : weights[row]; }
};

/// What a learner found by holding out some of its own training rows.
struct Validation {
    std::vector<int> rows;          ///< Ascending. Each was scored by a model that did not see its group.
    std::vector<float> scores;      ///< Per row, one for each class.
    std::vector<double> viewShares; ///< How much each family counts, then all together; they add up to 1.
    LearningCurves curves;          ///< One for each network, if it trains any.
};

/// What a learner learned. Immutable, and safe to use from any thread.
class Classifier {
public:
    virtual ~Classifier() = default;

    /// One finite score per class; the highest wins.
    virtual std::vector<float> scores(SparseRow row) const = 0;
    /// Whether a document with these scores is left unanswered.
    virtual bool withholdsAnswer(std::span<const float> /*scores*/) const { return false; }
    /// Null unless the learner validates. It is not saved.
    virtual const Validation* validation() const { return nullptr; }
    /// The name of its own measure of how near two rows are; empty if it has none.
    virtual QString distanceName() const { return {}; }
    /// In that measure, for many rows against `row`.
    virtual std::function<double(SparseRow)> distanceFrom(SparseRow /*row*/) const { return {}; }
    /// The same for another `testedGenre`; null unless the learner `servesEveryGenre`.
    virtual std::unique_ptr<Classifier> forGenre(int /*genre*/) const { return nullptr; }
    virtual void save(NamedBlobs& blobs) const = 0;
};

/// How large a training set is expected to be.
struct TrainingSize {
    double rows = 0;
    double entries = 0;
    double columns = 0;
    int classes = 0;
    int genres = 1;

    double rowBytes() const { return entries * sizeof(Entry); }
};

/// The bytes that a learner takes beyond its training set.
struct LearnerMemory {
    double model = 0;
    double working = 0; ///< Only while it learns.
};

/// That of a learner with a weight for each column and class.
LearnerMemory linearMemory(const TrainingSize& size, const Options& options);

/// A learner, as recipes name it.
struct Learner {
    QString name;
    QString help; ///< One line on how it decides.
    OptionSpecs options;
    /// The result depends on the seed but never on the job's threads.
    std::unique_ptr<Classifier> (*fit)(const TrainingSet& training, const Options& options, Seed seed,
                                       const Job& job);
    std::unique_ptr<Classifier> (*load)(const NamedBlobs& blobs, int columnCount, int classCount,
                                        const Job& job);

    bool refusesNegatives = false;
    bool onlyVerifies = false;
    bool needsOtherGenres = false; ///< In-genre, it trains on the other genres too.
    bool validates = false; ///< Its classifiers have a validation(), so no second model is needed for one.
    LearnerMemory (*memory)(const TrainingSize& size, const Options& options) = linearMemory;
    /// Its rows are sequences, its options include those of SequenceShape, and it makes a SequenceClassifier.
    bool readsSequences = false;
    bool servesEveryGenre = false; ///< What it learns does not depend on the tested genre.
};

const std::vector<Learner>& learners();
/// Throws Error, naming the nearest, if there is none.
const Learner& learnerNamed(const QString& name);

/// A learner with its options chosen.
struct LearnerChoice {
    const Learner* learner = nullptr;
    Options options;

    static LearnerChoice withDefaults(const Learner& learner)
    {
        return {&learner, defaultsOf(learner.options)};
    }

    bool operator==(const LearnerChoice&) const = default;
};

} // namespace ductus
