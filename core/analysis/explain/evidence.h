#pragma once

#include "core/experiment/run.h"
#include "core/learn/delta.h"

#include <optional>

namespace ductus {

/// Weighted spans of a text for one class. The score is bias + spacing + all contributions.
struct Evidence {
    enum Source : std::uint8_t {
        Weights,   ///< Exact: the parts of a linear model's score.
        Occlusion, ///< What the score loses without a span. The bias is whatever that leaves unexplained.
        Delta,     ///< Exact: the terms of Delta. The bias is those of the words that the text lacks.
        Rules,     ///< What the deciding rule adds to the score, shared among the features that it asks for.
        Surrogate, ///< The parts of the score of a linear model that imitates the system.
        Imported,  ///< As the user computed them.
    };

    Source source = Weights;
    int label = 0;             ///< Among the model's classes.
    std::vector<float> scores; ///< Of every class.
    double bias = 0;
    double spacing = 0;                ///< From features that cover nothing but white space.
    std::vector<Token> tokens;         ///< Those that the model saw, as they lie in the whole text.
    std::vector<double> contributions; ///< Per token.
    std::vector<double> byFamily;      ///< If exact: the score less its constant, by the vocabulary's blocks.
    std::vector<double> deltas;        ///< From Delta: the distance to each class.
    int tokensAtOnce = 1;              ///< By occlusion: the most that were left out together.
    int rule = -1;                     ///< From rules or a tree: the one that decided.
    int tokensUnread = 0;              ///< Those of a long text that a network skipped.
};

constexpr int predictedLabel = -1;

/// What every source starts from: the scores, and the class that `label` stands for.
Evidence blankEvidence(Evidence::Source source, int label, std::vector<float> scores);

/// Finds the tokens that a span of their text touches.
class TokenCover {
public:
    TokenCover(const std::vector<Token>& tokens, int textLength);

    /// Shares `value` evenly among them. False if there is none.
    bool spread(double value, Span span, std::vector<double>& contributions) const;
    bool touchesAny(Span span) const { return m_ended[span.begin] < m_begun[span.end]; }

private:
    // For each offset, how many tokens have ended by it and how many have begun before it.
    std::vector<int> m_ended;
    std::vector<int> m_begun;
};

/// The index of the vocabulary's block that has `column`.
int blockOfColumn(const Scorer& scorer, int column);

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

/// The imported attributions of a document, if it has any: those for `label` if there are, else for another
/// class. `label` counts among the run's classes.
std::optional<Evidence> importedEvidence(const Run& run, int document, const QString& text, int label);

/// Null unless the scorer is Delta.
const DeltaClassifier* deltaOf(const Scorer& scorer);

/// Whether the run has linear models.
bool hasWeights(const Run& run, const Job& job);

/// Whether its scores can be split exactly by word and feature: it has weights, or is Delta.
bool hasExactEvidence(const Run& run, const Job& job);

/// Whether a score that is computed now is the one that a run stored. Another ICU, word list or dictionary can
/// give a model other features than it had.
bool matchesStoredScore(double computed, double stored);
/// What to say if it is not.
QString changedScoreNotice(double computed, double stored);

/// The fold that predicts `document`, or else the first.
int foldOf(const Task& task, int document);

} // namespace ductus
