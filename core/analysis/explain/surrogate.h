#pragma once

#include "core/analysis/explain/evidence.h"

#include <QHash>

namespace ductus {

/// A linear model of words that imitates what a system says of one class on its test documents. It sees no
/// gold.
struct Surrogate {
    struct Cue {
        QString word;
        double effect = 0;    ///< Its weight times the standard deviation of its value.
        double whereUsed = 0; ///< What it adds, on average, to a document that has it.
        Selection documents;
    };

    struct Term {
        double idf = 0;
        double weight = 0;
    };

    /// Below this fidelity it is withheld.
    static constexpr double leastFidelity = 0.5;

    int label = 0;              ///< Among the run's classes.
    bool imitatesScores = true; ///< Else the answers, as 1 for the class and −1 for any other.
    int documents = 0;
    /// The correlation between the system and the surrogate on documents that the surrogate has not seen;
    /// undefined if there are too few, or the system says the same of all.
    double fidelity = undefined;
    /// Whether the fidelity is high enough, and beyond chance. If not, what follows is empty.
    bool isFaithful = false;

    std::vector<Cue> cues; ///< The largest effect first, whatever its sign.
    QHash<QString, Term> terms;
    bool weighsPresence = false; ///< Else tf-idf, scaled to unit length.
    double bias = 0;

    /// Its `scores` are 0 but for the class's own.
    Evidence evidenceIn(const QString& text, int classCount) const;
};

/// Fitted on first use, and kept with the run.
std::shared_ptr<const Surrogate> surrogateOf(const Corpus& corpus, const Run& run, int label, const Job& job);

/// "the answers of bert, with a cross-validated fidelity of r = 0.82".
QString surrogateClause(const Surrogate& surrogate, const Run& run);

/// Why it is withheld.
QString whyWithheld(const Surrogate& surrogate, const Run& run);

} // namespace ductus
