#pragma once

#include "core/base/random.h"
#include "core/corpus/corpus.h"

namespace ductus {

/// What decides which documents are drawn.
struct BlindDesign {
    static constexpr int maxSize = 1000;

    QString task;
    int size = 40; ///< The most documents to draw.
    Seed seed = defaultSeed;

    bool operator==(const BlindDesign&) const = default;
};

/// Test documents for people to label. It is stored once it is drawn, so edits of the corpus do not change it.
struct BlindSample {
    BlindDesign design;
    int revision = 0; ///< Of the corpus that it was drawn from.
    /// What a reader may answer, as named in that revision. Unless the task is closed, `outsiderClass` is last.
    QStringList classes;
    std::vector<int> documents; ///< In the order in which they are read.
    std::vector<int> numbers;   ///< For each, what stands for it in a spreadsheet.
    Selection examples;         ///< Training documents that readers may see with their classes.

    /// Its documents in the corpus's order.
    Selection selection() const;
};

/// Different numbers of six digits.
std::vector<int> opaqueNumbers(int count, Seed seed);

QStringList tasksToRead(const Corpus& corpus);

/// See docs/systems.md#blind-reading. Throws Error if the task has no gold, or tests only one class.
BlindSample drawBlindSample(const Corpus& corpus, const BlindDesign& design);

/// Whether two tasks ask the same about the same documents, as a genre's in- and cross-genre tasks do.
bool asksTheSame(const Corpus& corpus, const Task& first, const Task& second);

/// The sample's classes under their present names. Those that were merged since have the same.
QStringList presentClassesOf(const Corpus& corpus, const BlindSample& sample);

/// Those of its documents that its task still tests against a label.
Selection testedDocumentsOf(const Corpus& corpus, const BlindSample& sample);

/// `label`, or `outsiderClass` if the task has outsiders and `classes` lack it.
QString classAmong(const QStringList& classes, const Task& task, const QString& label);

} // namespace ductus
