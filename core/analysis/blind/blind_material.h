#pragma once

#include "core/analysis/blind/blind_sample.h"

namespace ductus {

/// Readers get this much of a text, which fits a spreadsheet's cell and one view of the window.
constexpr int longestBlindText = 15'000;

/// All that a reader is shown, in the window or in a spreadsheet. It holds nothing else of the documents, so
/// neither can give a label away.
struct BlindMaterial {
    struct Choice {
        int label = 0; ///< Its place among the sample's classes.
        QString name;
        QStringList examples;
    };
    struct Item {
        int place = 0; ///< Among the sample's documents.
        int number = 0;
        QString text;
        QString known; ///< In a verification problem, the texts to hold it against.
    };

    QString target; ///< What the choices are values of.
    std::vector<Choice> choices;
    std::vector<Item> items;    ///< In the order of reading, less those that are no longer tested.
    bool needsExamples = false; ///< Whether the classes are people, whom a reader cannot know without them.
};

/// Contacts in the texts are always masked, since an address tells who wrote.
BlindMaterial blindMaterial(const Corpus& corpus, const BlindSample& sample, const Job& job);

} // namespace ductus
