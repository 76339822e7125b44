#pragma once

#include "core/learn/learner.h"
#include "tests/support/matchers.h"

namespace ductus {

/// From a value for every column of every row.
TrainingSet denseSet(const std::vector<std::vector<float>>& rows, const std::vector<int>& labels,
                     const std::vector<float>& weights = {});

/// Sparse rows whose classes overlap, so that there are rows on both sides of every margin. One is empty.
TrainingSet noisyRows(int classCount);

/// `changes` are the options that differ from the learner's defaults.
std::unique_ptr<Classifier> fitted(const QString& learnerName, const TrainingSet& training,
                                   const Options& changes = {}, const Job& job = Job(), Seed seed = 1);

/// The scores of every row, end to end.
std::vector<float> allScores(const Classifier& classifier, const TrainingSet& training);

std::vector<float> scoresFor(const Classifier& classifier, const std::vector<float>& denseValues);

} // namespace ductus
