#pragma once

#include "core/base/job.h"
#include "core/base/options.h"
#include "core/base/parts.h"
#include "core/base/random.h"
#include "core/features/sparse.h"

#include <memory>

namespace ductus {

/// All that a learner sees. There are at least two classes, and each has a row.
struct TrainingSet {
    SparseMatrix rows;
    std::vector<int> labels; ///< Per row, in [0, classCount).
    int classCount = 0;
};

/// What a learner learned. Immutable, and safe to use from any thread.
class Classifier {
public:
    virtual ~Classifier() = default;
    /// One score per class; the highest wins.
    virtual std::vector<float> scores(SparseRow row) const = 0;
    virtual void save(Parts& parts) const = 0;
};

/// A learner, as recipes name it.
struct Learner {
    QString name;
    OptionSpecs options;
    /// The result depends on the seed but never on the job's threads.
    std::unique_ptr<Classifier> (*fit)(const TrainingSet& training, const Options& options, Seed seed,
                                       const Job& job);
    std::unique_ptr<Classifier> (*load)(const Parts& parts, int columnCount, int classCount);
};

const std::vector<Learner>& learners();

/// A learner with its options chosen.
struct LearnerChoice {
    const Learner* learner = nullptr;
    Options options;

    bool operator==(const LearnerChoice&) const = default;
};

} // namespace ductus
