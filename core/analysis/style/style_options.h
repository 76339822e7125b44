#pragma once

#include <QString>

namespace ductus {

constexpr int maxStyleFeatures = 5000;

struct MapOptions {
    QString family = "word-ngrams";
    int features = 300; ///< The most frequent. A family of measures keeps all.
    QString layer;      ///< For a family that reads one; empty for the preferred one.
};

/// The choices of stylo's cluster analysis.
struct TreeOptions {
    QString distance = "cosine"; ///< Or "burrows".
    int words = 1000;            ///< The most frequent.
    int consensusFrom = 100;     ///< The consensus is of trees from so many words up to `words`.
    int culling = 0;             ///< The percentage of the documents that a word must be in.
    bool lettersOnly = true;
};

} // namespace ductus
