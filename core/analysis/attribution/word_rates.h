#pragma once

#include "core/learn/learner.h"

namespace ductus {

/// Negative binomial counts of words, after Mosteller and Wallace's study of the Federalist (1964). A text's
/// rate of a word scatters about its author's, and an author's about that of all authors.
class WordRates {
public:
    /// The rows hold counts, and each has a group. `lengths` are their sizes in words.
    WordRates(const TrainingSet& training, const std::vector<int>& lengths);

    /// For each row of `words` words and each author: the log of how much likelier the counts are from that
    /// author than from an unknown one.
    std::vector<std::vector<double>> scores(const std::vector<std::vector<Entry>>& rows, int words,
                                            const Job& job) const;

    /// Uses for each word of text. `author` may be unknown().
    double rate(int column, int author) const { return m_laws[place(column, author)].rate; }
    /// Of `count` uses in `words` words, less a term that is the same for all authors.
    double logLikelihood(int column, int author, int count, int words) const;
    int unknown() const { return m_authors; }
    /// The mean of −ln rate over a text's `tokens`. Those that the row lacks count as the rarest word.
    double surprise(SparseRow row, int tokens) const;

private:
    struct Law {
        double rate = 0;
        double dispersion = 0; ///< The squared coefficient of variation of a text's rate.
    };

    std::size_t place(int column, int author) const { return std::size_t(column) * (m_authors + 1) + author; }
    static double ofNoUse(const Law& law, int words);
    static double ofUses(const Law& law, int count, int words);

    int m_authors;
    int m_columns;
    std::vector<Law> m_laws;
    double m_lowestRate = 1;
};

} // namespace ductus
