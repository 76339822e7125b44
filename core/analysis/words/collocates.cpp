#include "core/analysis/words/collocates.h"

#include "core/corpus/word_index.h"

namespace ductus {
namespace {

enum class Nearness : std::uint8_t { Far, Left, Right, InHit };

std::vector<Nearness> nearnessOfTokens(const WordIndex& index, int document, std::span<const Hit> hits)
{
    const auto tokens = index.tokensOf(document);
    std::vector<Nearness> nearness(tokens.size());
    std::vector<TokenRange> ranges;
    for (const Hit& hit : hits) {
        const TokenRange range = ranges.emplace_back(index.tokensIn(document, hit.span));
        std::fill(nearness.begin() + range.begin, nearness.begin() + range.end, Nearness::InHit);
    }
    // Beyond another hit, that hit's own reach takes over.
    const auto mark = [&](int token, int step, Nearness side) {
        for (int words = 0; words < collocateReach && token >= 0 && token < sizeOf(tokens) &&
                            nearness[token] != Nearness::InHit;
             token += step) {
            words += index.isWord(index.wordAt(tokens[token])) ? 1 : 0;
            if (nearness[token] == Nearness::Far)
                nearness[token] = side;
        }
    };
    for (const TokenRange& range : ranges) {
        mark(range.begin - 1, -1, Nearness::Left);
        mark(range.end, 1, Nearness::Right);
    }
    return nearness;
}

} // namespace

std::vector<Collocate> collocatesOf(const Corpus& corpus, const SearchResult& searched, int most,
                                    const Job& job)
{
    const WordIndex& index = wordIndex(corpus, job);
    std::vector<Collocate> all(index.words.size());
    Contrast sizes;
    auto hit = searched.hits.begin();
    for (const int document : searched.documents) {
        job.throwIfCancelled();
        const auto first = hit;
        hit =
            std::find_if(hit, searched.hits.end(), [&](const Hit& next) { return next.document != document; });
        const std::vector<Nearness> nearness = nearnessOfTokens(index, document, {first, hit});
        for (int token = 0; token < sizeOf(nearness); ++token) {
            const int word = index.wordAt(index.tokensOf(document)[token]);
            if (!index.isWord(word) || nearness[token] == Nearness::InHit)
                continue;
            Collocate& collocate = all[word];
            if (nearness[token] == Nearness::Far) {
                ++collocate.contrast.second;
                ++sizes.secondSize;
                continue;
            }
            ++(nearness[token] == Nearness::Left ? collocate.left : collocate.right);
            ++sizes.firstSize;
            if (collocate.documents.empty() || collocate.documents.back() != document)
                collocate.documents.push_back(document);
        }
    }
    std::vector<Collocate> found;
    std::vector<double> g2;
    for (int word = 0; word < sizeOf(all); ++word) {
        Collocate& collocate = all[word];
        collocate.contrast = {double(collocate.left + collocate.right), collocate.contrast.second,
                              sizes.firstSize, sizes.secondSize};
        if (collocate.contrast.first >= minCollocateCount && collocate.contrast.favoursFirst()) {
            collocate.text = index.words[word];
            g2.push_back(logLikelihood(collocate.contrast));
            found.push_back(std::move(collocate));
        }
    }
    std::vector<Collocate> strongest;
    for (const int position : firstOf(descendingOrder(sizeOf(g2), [&](int at) { return g2[at]; }), most))
        strongest.push_back(std::move(found[position]));
    return strongest;
}

} // namespace ductus
