#include "core/analysis/attribution/word_evidence.h"

#include <numbers>

namespace ductus {

std::vector<int> authorsByScore(const TextVerdict& verdict)
{
    std::vector<double> scores;
    for (const int author : verdict.likeness.authors)
        scores.push_back(verdict.validation->score(verdict.likeness, author));
    return descendingOrder(sizeOf(scores), [&](int author) { return scores[author]; });
}

WordClues wordCluesOf(const AuthorshipCase& authorship, int text)
{
    const TextVerdict& verdict = authorship.verdicts()[text];
    WordClues found{verdict.answer.nearest};
    if (authorship.suspect() < 0) {
        const std::vector<int> order = authorsByScore(verdict);
        found.rival = order[order[0] == found.author ? 1 : 0];
    }
    const WordRates& rates = authorship.model().rates();
    const int rival = found.rival < 0 ? rates.unknown() : found.rival;
    const MaskedText& masked = authorship.material().questioned[text];
    const bool masksTopic = authorship.settings().masking.topic;

    for (const QString& word : authorship.words())
        found.clues.push_back({word});
    const Passage passage(masksTopic ? masked.skeleton : masked.text);
    for (const WeighedText::Piece& piece : authorship.model().wordWeigher().weigh(passage).pieces) {
        WordClue& clue = found.clues[piece.share.column];
        if (clue.count++ > 0)
            continue;
        const auto next =
            std::ranges::upper_bound(masked.words, piece.span.begin, {},
                                     masksTopic ? &MaskedText::Word::inSkeleton : &MaskedText::Word::inText);
        clue.offset = (next == masked.words.begin() ? next : std::prev(next))->inSource;
    }
    for (int column = 0; column < sizeOf(found.clues); ++column) {
        WordClue& clue = found.clues[column];
        clue.expected = rates.rate(column, found.author) * masked.size();
        clue.expectedOfRival = rates.rate(column, rival) * masked.size();
        clue.weight = (rates.logLikelihood(column, found.author, clue.count, masked.size()) -
                       rates.logLikelihood(column, rival, clue.count, masked.size())) /
                      std::numbers::ln10;
    }
    // A count can also fit one side better only because that side's rate is known more exactly.
    std::erase_if(found.clues, [](const WordClue& clue) {
        constexpr double leastContrast = 1.1;
        const auto [low, high] = std::minmax(clue.expected, clue.expectedOfRival);
        const bool isNearer =
            std::abs(clue.count - clue.expected) < std::abs(clue.count - clue.expectedOfRival);
        return high < leastContrast * low || isNearer != (clue.weight > 0);
    });
    std::ranges::stable_sort(found.clues, std::greater(), &WordClue::weight);
    return found;
}

} // namespace ductus
