#pragma once

#include "core/analysis/attribution/authorship_case.h"

namespace ductus {

/// What one word of a questioned text, or the lack of it, says by the method of word rates.
struct WordClue {
    QString word;
    int count = 0;
    double expected = 0; ///< In a text of that length by the author.
    double expectedOfRival = 0;
    double weight = 0; ///< The log₁₀ of how much likelier the count is from the author.
    int offset = -1;   ///< Of its first use that is not masked.
};

struct WordClues {
    int author = 0;
    int rival = -1;              ///< The next likeliest candidate, or -1 for the reference population.
    std::vector<WordClue> clues; ///< From the most favourable to the least.
};

/// For a text that was compared: the words that the two sides use at different rates.
WordClues wordCluesOf(const AuthorshipCase& authorship, int text);

/// The authors from the most like the text to the least.
std::vector<int> authorsByScore(const TextVerdict& verdict);

} // namespace ductus
