#pragma once

#include "core/analysis/blind/blind_sample.h"
#include "core/corpus/annotations.h"

#include <optional>

namespace ductus {

// A reading is no Run of its study. It covers a sample only, so no page that scores runs may come upon it. It
// is kept among the JSON entries of the study's annotations, and so is stored as it is made.

/// In place of an answer. "Cannot tell" is `noAnswer`.
constexpr int notYetRead = -3;

/// One person's answers.
struct BlindReading {
    /// A discarded one is remembered, without its answers, if its reader could have seen the labels.
    enum State : std::uint8_t { Unfinished, Finished, Discarded };

    QString reader;
    std::vector<int> answers; ///< For each of the sample's documents, a place among its classes.
    State state = Unfinished;
    Selection seen; ///< The documents whose labels the reader could know from another reading.

    int answeredCount() const { return sizeOf(answers) - int(std::ranges::count(answers, notYetRead)); }
};

/// A sample with its readings, by the reader's name.
struct BlindExperiment {
    BlindSample sample;
    std::vector<BlindReading> readings;

    QStringList readersWho(BlindReading::State state) const;
};

bool isBlindEntry(const QString& name);
bool haveSameReadings(const Annotations& first, const Annotations& second);

/// All that are stored, also those whose task an edit has taken away.
std::vector<BlindExperiment> storedBlindExperiments(const Corpus& corpus, const Annotations& annotations);
/// Those whose task the corpus has.
std::vector<BlindExperiment> blindExperiments(const Corpus& corpus, const Annotations& annotations);
/// The one with that size and seed, on that task or one that asks the same.
std::optional<BlindExperiment> findBlindExperiment(const Corpus& corpus, const Annotations& annotations,
                                                   const BlindDesign& design);
/// The same, or else one that is drawn now and is still to be stored.
BlindExperiment blindExperimentFor(const Corpus& corpus, const Annotations& annotations,
                                   const BlindDesign& design);

/// The reader's unfinished reading, or else a new one. Throws Error if the name will not do, or if the reader
/// has finished and `replaces` is not set.
BlindReading readingToContinue(const Corpus& corpus, const BlindExperiment& experiment, const QString& reader,
                               bool replaces = false);

/// How many documents are still to be answered.
int unreadCount(const Corpus& corpus, const BlindSample& sample, const BlindReading& reading);

/// From then on it counts, and its answers stay as they are.
BlindReading finishedReading(const Corpus& corpus, const Annotations& annotations, const BlindSample& sample,
                             BlindReading reading);

Edit editToStore(const BlindSample& sample);
Edit editToStore(const BlindSample& sample, const BlindReading& reading);
/// Throws Error if there is no such reader.
Edit editToDiscard(const BlindExperiment& experiment, const QString& reader);

} // namespace ductus
