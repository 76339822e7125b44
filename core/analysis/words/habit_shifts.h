#pragma once

#include "core/base/job.h"
#include "core/corpus/corpus.h"
#include "core/text/pattern.h"

#include <QString>

#include <vector>

namespace ductus {

/// A first or last word that one class uses at different rates in training and in test.
struct HabitShift {
    QString word; ///< As typed.
    bool isClosing = false;
    Selection training; ///< The documents that have it.
    Selection test;
    int trainingSize = 0;
    int testSize = 0;
    double p = undefined; ///< Fisher's, on one document of each group, times the number of words tested.

    /// The share in test less the share in training.
    double change() const { return ratio(sizeOf(test), testSize) - ratio(sizeOf(training), trainingSize); }
    /// What finds the word in its place.
    Pattern pattern() const;
    /// "34 of 38 test documents end in “PL”, and no training document does".
    QString clause() const;
};

constexpr double majorChange = 0.5;

/// Of one class's documents, those with p < .05. Major new habits come first, and then the largest changes.
std::vector<HabitShift> habitShiftsOf(const Corpus& corpus, const Selection& training, const Selection& test,
                                      const Job& job);

} // namespace ductus
