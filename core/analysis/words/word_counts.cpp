#include "core/analysis/words/word_counts.h"

namespace ductus {

WordCounts::WordCounts(const WordIndex& index, const Selection& selection, const Job& job)
    : occurrences(index.words.size()), documents(index.words.size())
{
    std::vector<int> lastDocument(index.words.size(), -1);
    for (const int document : selection) {
        job.throwIfCancelled();
        for (const WordIndex::Place place : index.tokensOf(document)) {
            const int word = index.wordAt(place);
            ++occurrences[word];
            documents[word] += std::exchange(lastDocument[word], document) == document ? 0 : 1;
        }
        total += sizeOf(index.tokensOf(document));
    }
}

std::vector<int> topWords(const WordIndex& index, const std::vector<int>& counts, int count)
{
    std::vector<int> words =
        where(indices(sizeOf(counts)), [&](int word) { return counts[word] > 0 && index.isWord(word); });
    std::ranges::stable_sort(words, std::greater(), [&](int word) { return counts[word]; });
    return firstOf(std::move(words), count);
}

std::vector<Selection> documentsWith(const WordIndex& index, const std::vector<int>& words,
                                     const Selection& documents, const Job& job)
{
    std::vector<int> positionOf(index.words.size(), -1);
    for (int position = 0; position < sizeOf(words); ++position)
        positionOf[words[position]] = position;
    std::vector<Selection> found(words.size());
    for (const int document : documents) {
        job.throwIfCancelled();
        for (const WordIndex::Place place : index.tokensOf(document)) {
            if (const int position = positionOf[index.wordAt(place)];
                position >= 0 && (found[position].empty() || found[position].back() != document))
                found[position].push_back(document);
        }
    }
    return found;
}

double vocabularyOverlap(const WordCounts& first, const WordCounts& second)
{
    double overlap = 0;
    for (int word = 0; word < sizeOf(first.occurrences); ++word)
        overlap += std::min(ratio(first.occurrences[word], double(first.total)),
                            ratio(second.occurrences[word], double(second.total)));
    return first.total > 0 && second.total > 0 ? overlap : undefined;
}

} // namespace ductus
