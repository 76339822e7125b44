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

/// What a mean of precisions does with the classes that were never predicted.
enum class Unpredicted : std::uint8_t { CountAsZero, Skip };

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
    int macroPrecisionClasses = 0; ///< Those of them that macro precision covers.
    Unpredicted unpredicted = Unpredicted::CountAsZero;
    std::vector<ClassScores> classes;
};

/// Makes every average that of the first class alone, as verification is scored.
void scoreFirstClassOnly(Scores& scores);

/// Takes one class out of the macro and weighted means.
void leaveOutOfMeans(Scores& scores, int label);

/// Scores predictions against `truth`. With no truth, only the counts of predictions are defined.
/// `groups` are as groupAt() takes them.
Scores score(std::span<const int> truth, std::span<const int> predicted, int classCount,
             std::span<const int> groups = {}, Unpredicted unpredicted = Unpredicted::CountAsZero);

} // namespace ductus
