#pragma once

#include "core/experiment/run.h"

namespace ductus {

/// The group for Delta's terms of the words that do not occur in a document.
inline const QString lackingWordsGroup = QT_TR_NOOP("Words that a text lacks");

/// How far a model's mean score for one class moves from its training documents to the test
/// documents, split exactly by word class, word and document. Folds count by their test documents.
struct Shift {
    /// Documents, and what something adds to the score of each.
    struct Sources {
        Selection documents;
        std::vector<double> values;
    };
    struct Word {
        QString text;
        double inTest = 0; ///< Its part of the mean test score.
        double inTraining = 0;
        Sources test;
        Sources training; ///< Of the first fold that has it.

        double value() const { return inTest - inTraining; }
    };
    struct Group {
        QString name;
        double value = 0;
        std::vector<Word> words; ///< The largest value first.
        Sources test;
    };

    /// A feature family's part of the two mean scores.
    struct FamilyPart {
        double inTest = 0;
        double inTraining = 0;
        Sources test;
    };

    QMap<QString, FamilyPart> families; ///< By name. Their differences add up to the total too.
    double trainingMean = 0;
    double testMean = 0;
    double storedTestMean = 0; ///< From the run's own scores.
    std::vector<Group> groups; ///< Those that occur, the largest value first. They add up to the total.

    double total() const { return testMean - trainingMean; }
};

/// The run must have exact evidence. Throws Error if one of them does not know `label`.
Shift shiftOf(const Corpus& corpus, const Run& run, const QString& label, const Job& job);

} // namespace ductus
