#pragma once

#include "core/experiment/run.h"

namespace ductus {

/// A linear model's score for one text and class, split exactly: bias + spacing + all contributions.
/// A feature's part is shared evenly among its occurrences, and each occurrence's among the tokens it covers.
struct Explanation {
    int label = 0;             ///< Among the model's classes.
    std::vector<float> scores; ///< Of every class.
    double bias = 0;
    double spacing = 0; ///< From features that cover nothing but white space.
    std::vector<Token> tokens;
    std::vector<double> contributions; ///< Per token.
    std::vector<double> byFamily; ///< The score less the bias, split another way: by the vocabulary's blocks.
};

constexpr int predictedLabel = -1;

/// The model must be linear.
Explanation explain(const Model& model, const QString& text, int label = predictedLabel);

struct WordContribution {
    QString word;
    double value = 0;
};

/// Contributions summed by word, from the most favourable to the least.
std::vector<WordContribution> contributionsByWord(const Explanation& explanation, const QString& text);

/// Why the run's predictions cannot be traced to words, or nothing if they can.
QString whyCannotExplain(const Run& run, const Job& job = Job(1));

/// The fold that predicts `document`, or else the first.
int foldOf(const Task& task, int document);

struct Neighbour {
    int document = 0;
    double similarity = 0;
};

/// The `count` training documents of a fold nearest to `text`, by the cosine of the model's own features.
std::vector<Neighbour> similarTraining(const Corpus& corpus, const Run& run, int fold, const QString& text,
                                       int count, const Job& job);

} // namespace ductus
