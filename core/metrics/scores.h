#pragma once

#include "core/metrics/estimate.h"

namespace ductus {

/// A prediction is the index of a class, or one of these.
constexpr int noAnswer = -1;
constexpr int someoneElse = -2;

struct ClassScores {
    int support = 0;
    int predicted = 0;
    int correct = 0;
    Estimate precision;
    Estimate recall;
    Estimate f1;
};

struct Average {
    double precision = undefined;
    double recall = undefined;
    double f1 = undefined;
};

/// See docs/scores.md for the definitions.
struct Scores {
    int documents = 0;
    int answered = 0;
    int correct = 0;
    Estimate accuracy;
    Average micro;
    Average macro;
    Average weighted;
    int macroClasses = 0;          ///< Classes in the truth, which macro recall and F1 cover.
    int macroPrecisionClasses = 0; ///< Those of them that were ever predicted.
    std::vector<ClassScores> classes;
};

/// Makes every average that of the first class alone, as verification is scored.
void scoreFirstClassOnly(Scores& scores);

/// Takes one class out of the macro and weighted means.
void leaveOutOfMeans(Scores& scores, int label);

/// Scores predictions against `truth`. With no truth, only the counts of predictions are defined.
Scores score(std::span<const int> truth, std::span<const int> predicted, int classCount);

} // namespace ductus
