#pragma once

#include "core/experiment/run.h"

namespace ductus {

/// Weighted spans of a text for one class. The score is bias + spacing + all contributions.
struct Evidence {
    enum Source : std::uint8_t {
        Weights,   ///< Exact: the parts of a linear model's score.
        Occlusion, ///< What the score loses without a span. The bias is whatever that leaves unexplained.
    };

    Source source = Weights;
    int label = 0;             ///< Among the model's classes.
    std::vector<float> scores; ///< Of every class.
    double bias = 0;
    double spacing = 0;                ///< From features that cover nothing but white space.
    std::vector<Token> tokens;         ///< Those that the model saw, as they lie in the whole text.
    std::vector<double> contributions; ///< Per token.
    std::vector<double> byFamily;      ///< From weights: the score less the bias, by the vocabulary's blocks.
};

constexpr int predictedLabel = -1;

/// One way to find evidence.
struct EvidenceSource {
    bool (*suits)(const Scorer& scorer);
    /// `label` may be `predictedLabel`.
    Evidence (*find)(const Scorer& scorer, const Passage& passage, int label, const Job& job);
};

/// From the most exact source that suits the scorer.
Evidence evidenceFor(const Scorer& scorer, const Passage& passage, int label, const Job& job);

struct WordContribution {
    QString word;
    double value = 0;
};

/// Contributions summed by word, from the most favourable to the least. `text` is the whole text.
std::vector<WordContribution> contributionsByWord(const Evidence& evidence, const QString& text);

/// Why the run has no evidence at all, or nothing if it has.
QString whyNoEvidence(const Run& run);
/// Why its scores cannot be split exactly by word and feature, or nothing if they can.
QString whyNoWeights(const Run& run, const Job& job);

/// Whether a score that is computed now is the one that a run stored. Another ICU, word list or dictionary can
/// give a model other features than it had.
bool matchesStoredScore(double computed, double stored);
/// What to say if it is not.
QString changedScoreNotice(double computed, double stored);

/// The fold that predicts `document`, or else the first.
int foldOf(const Task& task, int document);

} // namespace ductus
