// The part of TextWeigher that keeps the order of a text.
#include "core/features/text_weigher.h"
#include "core/features/token_measurer.h"

namespace ductus {

/// The features of each token that is read.
class TextWeigher::Steps {
public:
    Steps(const Passage& passage, const SequenceShape& shape)
        : m_passage(passage), m_windows(shape.windowsOf(sizeOf(passage.tokens))),
          m_entries(passage.tokens.size())
    {
    }

    void addTokenMeasures(const Lookup& lookup, const TokenMeasurer& measurer)
    {
        const float scale = lookup.block->weight / std::sqrt(float(lookup.columns.size()));
        std::vector<Occurrence> found;
        for (const TokenWindow window : m_windows) {
            for (int token = window.first; token < window.end; ++token) {
                found.clear();
                measurer.measure(m_passage, m_passage.tokens[token], found);
                m_entries[token].reserve(m_entries[token].size() + found.size());
                for (const Occurrence& occurrence : found) {
                    if (const auto known = lookup.columns.find(occurrence.key); known != lookup.columns.end())
                        m_entries[token].push_back({known->second, scale * occurrence.amount});
                }
            }
        }
    }

    /// They belong to no token, so each window begins with them.
    void addTextMeasures(const std::vector<Entry>& measures)
    {
        for (const TokenWindow window : m_windows)
            std::ranges::copy(measures, std::back_inserter(m_entries[window.first]));
    }

    /// Each goes to the token in or before which it begins. Those of one token together have the family's
    /// weight as their length.
    void addOccurrences(const Lookup& lookup)
    {
        std::vector<Occurrence> found;
        lookup.extractor->extract(m_passage, found);
        std::vector<int> added(m_entries.size(), -1); // It stays so for tokens that are not read.
        for (const TokenWindow window : m_windows)
            std::fill(added.begin() + window.first, added.begin() + window.end, 0);
        const std::vector<Token>& tokens = m_passage.tokens;
        for (const Occurrence& occurrence : found) {
            const auto next = std::ranges::upper_bound(tokens, occurrence.span.begin, {}, &Token::end);
            const int token = std::min(int(next - tokens.begin()), sizeOf(tokens) - 1);
            const auto known = added[token] < 0 ? lookup.columns.end() : lookup.columns.find(occurrence.key);
            if (known != lookup.columns.end()) {
                m_entries[token].push_back({known->second, lookup.block->weight});
                ++added[token];
            }
        }
        for (int token = 0; token < sizeOf(added); ++token) {
            for (Entry& entry : std::span(m_entries[token]).last(std::max(0, added[token])))
                entry.value /= std::sqrt(float(added[token]));
        }
    }

    std::vector<Entry> joined() const
    {
        std::vector<Entry> row;
        for (const TokenWindow window : m_windows) {
            for (int token = window.first; token < window.end; ++token) {
                row.insert(row.end(), m_entries[token].begin(), m_entries[token].end());
                row.push_back(stepEnd);
            }
            row.push_back(windowEnd);
        }
        return row;
    }

private:
    const Passage& m_passage;
    std::vector<TokenWindow> m_windows;
    std::vector<std::vector<Entry>> m_entries; ///< Per token.
};

std::vector<Entry> TextWeigher::sequence(const Passage& passage, const SequenceShape& shape) const
{
    if (passage.tokens.empty())
        return {};
    Steps steps(passage, shape);
    for (const Lookup& lookup : m_lookups) {
        if (const auto* measurer = dynamic_cast<const TokenMeasurer*>(lookup.extractor.get()))
            steps.addTokenMeasures(lookup, *measurer);
        else if (lookup.block->choice.family->measures)
            steps.addTextMeasures(weigh(passage, {&lookup, 1}, false).row);
        else
            steps.addOccurrences(lookup);
    }
    return steps.joined();
}

SparseMatrix TextWeigher::sequences(const Corpus& corpus, const Selection& documents,
                                    const SequenceShape& shape, const Job& job) const
{
    const auto tokensRead = [&](int document) {
        return double(std::min(corpus.tokenCounts[document], shape.maxTokens) + 1);
    };
    double allTokens = 0;
    for (const int document : documents)
        allTokens += tokensRead(document);

    const Vocabulary::Block& last = *m_lookups.back().block;
    SparseMatrix matrix{last.firstColumn + sizeOf(last.keys)};
    std::vector<Entry>& entries = matrix.entries;
    double tokensDone = 0;
    for (const int document : documents) {
        job.throwIfCancelled();
        const std::vector<Entry> row = sequence(Passage(corpus, document, last.choice.scope), shape);
        tokensDone += tokensRead(document);
        // Doubling would copy gigabytes, and room that is never written takes no memory.
        if (const std::size_t size = entries.size() + row.size(); size > entries.capacity())
            entries.reserve(std::size_t(1.5 * double(size) * allTokens / tokensDone));
        entries.insert(entries.end(), row.begin(), row.end());
        matrix.endRow();
    }
    return matrix;
}

} // namespace ductus
