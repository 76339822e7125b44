#include "core/analysis/words/phrases.h"

#include "core/base/random.h"
#include "core/base/wording.h"

#include <absl/container/flat_hash_map.h>

namespace ductus {
namespace {

bool isApostropheToken(const QString& token)
{
    return token == u"'" || token == u"’";
}

/// Whether the token at `position` is an apostrophe that touches the tokens on both sides.
bool joinsItsNeighbours(const WordIndex& index, std::span<const WordIndex::Place> tokens, int position)
{
    return position + 1 < sizeOf(tokens) && isApostropheToken(index.forms[tokens[position].form]) &&
           index.spanOf(tokens[position - 1]).end == tokens[position].begin &&
           tokens[position].begin + 1 == tokens[position + 1].begin;
}

/// Calls `visit` with each occurrence in a document, as a phrase without counts.
template <typename Visit>
void forEachPhrase(const WordIndex& index, int document, int length, const Visit& visit)
{
    const auto tokens = index.tokensOf(document);
    for (int begin = 0; begin + length <= sizeOf(tokens); ++begin) {
        std::uint64_t key = 0;
        int words = 0;
        int end = begin;
        for (; words < length && end < sizeOf(tokens); ++end) {
            const int word = index.wordAt(tokens[end]);
            if (index.isWord(word))
                ++words;
            else if (words == 0 || !joinsItsNeighbours(index, tokens, end))
                break;
            key = scramble(key + (index.isWord(word) ? word + 2 : 1));
        }
        if (words == length)
            visit(Phrase{key, index.starts[document] + begin, end - begin});
    }
}

void keepCommonestPhrases(std::vector<Phrase>& phrases, int most)
{
    const auto kept = phrases.begin() + std::min(most, sizeOf(phrases));
    std::ranges::partial_sort(phrases, kept, {},
                              [](const Phrase& phrase) { return std::pair(-phrase.total(), phrase.place); });
    phrases.erase(kept, phrases.end());
    phrases.shrink_to_fit();
}

} // namespace

PhraseCounts countPhrases(const WordIndex& index, const Selection& first, const Selection& second,
                          const PhraseQuery& query, const Job& job)
{
    // Most long phrases occur once, so a large corpus's are counted a share at a time to bound the memory.
    constexpr std::size_t tokensPerShare = 4'000'000;
    constexpr std::size_t maxShares = 32;
    const std::size_t shares =
        query.length == 1 ? 1 : std::min(maxShares, index.places.size() / tokensPerShare + 1);
    std::vector<PhraseCounts> parts(shares);
    job.forEach(int(shares), [&](int share) {
        job.report(tr("Counting words"), share, int(shares));
        PhraseCounts& part = parts[share];
        absl::flat_hash_map<std::uint64_t, Phrase> seen;
        for (const int side : {0, 1}) {
            for (const int document : side == 0 ? first : second) {
                job.throwIfCancelled();
                forEachPhrase(index, document, query.length, [&](const Phrase& phrase) {
                    if (shares > 1 && int(phrase.key % shares) != share)
                        return;
                    ++seen.try_emplace(phrase.key, phrase).first->second.counts[side];
                    ++part.sizes[side];
                });
            }
        }
        part.distinct = qint64(seen.size());
        for (const auto& entry : seen) {
            if (entry.second.total() >= query.minCount)
                part.phrases.push_back(entry.second);
        }
        keepCommonestPhrases(part.phrases, query.most);
    });
    PhraseCounts all;
    for (const PhraseCounts& part : parts) {
        all.phrases.insert(all.phrases.end(), part.phrases.begin(), part.phrases.end());
        all.sizes = {all.sizes[0] + part.sizes[0], all.sizes[1] + part.sizes[1]};
        all.distinct += part.distinct;
    }
    keepCommonestPhrases(all.phrases, query.most);
    return all;
}

QString phraseText(const WordIndex& index, const Phrase& phrase)
{
    QString text;
    for (int token = 0; token < phrase.tokens; ++token) {
        const QString& word = index.words[index.wordAt(index.places[phrase.place + token])];
        if (isApostropheToken(word))
            text += '\'';
        else
            text += text.isEmpty() || text.endsWith('\'') ? word : ' ' + word;
    }
    return text;
}

void forEachOccurrence(const WordIndex& index, const std::vector<Phrase>& phrases, int length,
                       const std::vector<int>& documents, const Job& job,
                       const std::function<void(int document, int phrase)>& visit)
{
    absl::flat_hash_map<std::uint64_t, int> wanted;
    for (int position = 0; position < sizeOf(phrases); ++position)
        wanted[phrases[position].key] = position;
    for (const int document : documents) {
        job.throwIfCancelled();
        forEachPhrase(index, document, length, [&](const Phrase& phrase) {
            if (const auto entry = wanted.find(phrase.key); entry != wanted.end())
                visit(document, entry->second);
        });
    }
}

std::vector<Selection> documentsWithPhrases(const WordIndex& index, const std::vector<Phrase>& phrases,
                                            int length, const Selection& documents, const Job& job)
{
    std::vector<Selection> found(phrases.size());
    forEachOccurrence(index, phrases, length, documents, job, [&](int document, int phrase) {
        if (found[phrase].empty() || found[phrase].back() != document)
            found[phrase].push_back(document);
    });
    return found;
}

FrequencyList frequencyList(const Corpus& corpus, const Selection& documents, int length, int most,
                            const Job& job)
{
    const WordIndex& index = wordIndex(corpus, job);
    const PhraseCounts counts = countPhrases(index, documents, {}, {.length = length, .most = most}, job);
    std::vector<Selection> having = documentsWithPhrases(index, counts.phrases, length, documents, job);
    FrequencyList list{length, sizeOf(documents), counts.sizes[0], counts.distinct};
    for (int rank = 0; rank < sizeOf(having); ++rank)
        list.entries.push_back(
            {phraseText(index, counts.phrases[rank]), counts.phrases[rank].total(), std::move(having[rank])});
    return list;
}

} // namespace ductus
