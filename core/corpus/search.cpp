#include "core/corpus/search.h"

#include "core/base/wording.h"
#include "core/corpus/layer_pattern.h"
#include "core/corpus/size_limits.h"
#include "core/corpus/word_index.h"

#include <QElapsedTimer>

namespace ductus {
namespace {

enum class HitsWanted : std::uint8_t { All, FirstOfEachDocument };

/// Searches parts of `documents` in parallel, and adds what `findIn` finds to `hits` in order.
void appendHits(std::span<const int> documents, int partSize, std::vector<Hit>& hits, const Job& job,
                const std::function<void(std::span<const int>, std::vector<Hit>&)>& findIn)
{
    std::vector<std::vector<Hit>> parts(documents.size() / partSize + 1);
    std::atomic<std::size_t> total = hits.size();
    job.forEachRange(sizeOf(documents), partSize, [&](int begin, int end) {
        std::vector<Hit> found;
        findIn(documents.subspan(begin, end - begin), found);
        total += found.size();
        if (total > maxSearchHits)
            throw Error(tr("The search has more than the limit of %1 hits.").arg(formatCount(maxSearchHits)),
                        tr("Narrow the pattern, or filter the documents."));
        parts[begin / partSize] = std::move(found);
    });
    if (hits.empty())
        hits.reserve(total);
    for (const std::vector<Hit>& part : parts)
        hits.insert(hits.end(), part.begin(), part.end());
}

std::vector<Hit> searchWords(const Corpus& corpus, const Selection& documents, const Pattern& pattern,
                             HitsWanted wanted, const Job& job)
{
    const std::vector<TokenPattern> parts = TokenPattern::parse(pattern);
    const WordIndex& index = wordIndex(corpus, job);
    std::vector<std::vector<char>> formFits(parts.size(), std::vector<char>(index.forms.size()));
    job.forEachRange(sizeOf(index.forms), 16384, [&](int begin, int end) {
        for (int part = 0; part < sizeOf(parts); ++part) {
            for (int form = begin; form < end; ++form)
                formFits[part][form] = char(parts[part].matches(index.forms[form]));
        }
    });

    const auto fits = [](WordIndex::Place place, const std::vector<char>& part) {
        return part[place.form] != 0;
    };
    const auto opens = [fitting = formFits[0].data()](WordIndex::Place place) {
        return fitting[place.form] != 0;
    };
    std::vector<Hit> hits;
    appendHits(documents, 2048, hits, job, [&](std::span<const int> part, std::vector<Hit>& found) {
        for (const int document : part) {
            const auto tokens = index.tokensOf(document);
            for (auto from = tokens.begin();
                 tokens.end() - (from = std::find_if(from, tokens.end(), opens)) >= sizeOf(parts);) {
                const auto to = from + sizeOf(parts);
                const bool isHit = std::equal(from + 1, to, formFits.begin() + 1, fits);
                if (isHit)
                    found.push_back({document, {from->begin, index.spanOf(to[-1]).end}});
                from = !isHit ? from + 1 : wanted == HitsWanted::All ? to : tokens.end();
            }
        }
    });
    return hits;
}

std::vector<Hit> searchRegex(const Corpus& corpus, std::span<const int> documents, const Pattern& pattern,
                             HitsWanted wanted, const Job& job, const HitsSoFar& onMore)
{
    RegexFinder(pattern, job).find({}); // A mistake is reported even if there is no document.

    // The finder stops an expression that is stuck in one document; this stops one that crawls through many.
    constexpr qint64 graceMilliseconds = 900;
    constexpr qint64 minCharactersPerMillisecond = 200;
    std::atomic<qint64> searched = 0;
    QElapsedTimer clock;
    clock.start();
    const auto findIn = [&](std::span<const int> part, std::vector<Hit>& found) {
        RegexFinder finder(pattern, job);
        for (const int document : part) {
            const QString text = corpus.text(document);
            for (const Span& span : finder.find(text, wanted == HitsWanted::All ? maxSearchHits + 1 : 1))
                found.push_back({document, span});
            searched += text.size();
            if (clock.elapsed() > graceMilliseconds + searched / minCharactersPerMillisecond)
                throw RegexFinder::runawayError();
        }
    };

    // Batches grow, so that the first lines come soon and the later ones keep every core busy.
    constexpr int largestBatch = 4096;
    std::vector<Hit> hits;
    for (int done = 0, batch = 256; done < sizeOf(documents); batch = std::min(2 * batch, largestBatch)) {
        job.report(tr("Searching"), done, sizeOf(documents));
        const int count = std::min(batch, sizeOf(documents) - done);

        appendHits(documents.subspan(done, count), 64, hits, job, findIn);
        done += count;
        if (onMore && !hits.empty() && done < sizeOf(documents))
            onMore(hits);
    }
    return hits;
}

std::vector<Hit> searchLayers(const Corpus& corpus, const Selection& documents, const Pattern& pattern,
                              const Job& job)
{
    const LayerPattern layers(corpus, pattern);
    layers.requireLayersOf(documents);
    std::vector<Hit> hits;
    appendHits(documents, 256, hits, job, [&](std::span<const int> part, std::vector<Hit>& found) {
        for (const int document : part) {
            for (const Span& span : layers.matchesIn(document, job))
                found.push_back({document, span});
        }
    });
    return hits;
}

std::vector<Hit> searchAnyKind(const Corpus& corpus, const Selection& documents, const Pattern& pattern,
                               HitsWanted wanted, const Job& job, const HitsSoFar& onMore = {})
{
    if (pattern.kind == Pattern::Regex)
        return searchRegex(corpus, documents, pattern, wanted, job, onMore);
    return LayerPattern::isMeantBy(pattern) ? searchLayers(corpus, documents, pattern, job)
                                            : searchWords(corpus, documents, pattern, wanted, job);
}

} // namespace

std::vector<Hit> search(const Corpus& corpus, const Selection& documents, const Pattern& pattern,
                        const Job& job, const HitsSoFar& onMore)
{
    return searchAnyKind(corpus, documents, pattern, HitsWanted::All, job, onMore);
}

Selection documentsMatching(const Corpus& corpus, const Selection& documents, const Pattern& pattern,
                            const Job& job)
{
    return documentsOf(searchAnyKind(corpus, documents, pattern, HitsWanted::FirstOfEachDocument, job));
}

std::vector<Span> matchesIn(const Corpus& corpus, int document, const Pattern& pattern, const Job& job)
{
    return LayerPattern::isMeantBy(pattern) ? LayerPattern(corpus, pattern).matchesIn(document, job)
                                            : matchesIn(corpus.text(document), pattern, job);
}

Selection documentsOf(const std::vector<Hit>& hits)
{
    Selection documents;
    for (const Hit& hit : hits) {
        if (documents.empty() || documents.back() != hit.document)
            documents.push_back(hit.document);
    }
    return documents;
}

} // namespace ductus
