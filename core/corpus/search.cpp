#include "core/corpus/search.h"

#include "core/base/wording.h"
#include "core/corpus/word_index.h"

#include <QElapsedTimer>

namespace ductus {
namespace {

std::vector<Hit> searchWords(const Corpus& corpus, const Selection& documents, const Pattern& pattern,
                             const Job& job)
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
    std::vector<Hit> hits;
    for (const int document : documents) {
        job.throwIfCancelled();
        const auto tokens = index.tokensOf(document);
        for (auto from = tokens.begin();
             (from = std::search(from, tokens.end(), formFits.begin(), formFits.end(), fits)) != tokens.end();
             from += sizeOf(parts))
            hits.push_back({document, {from->begin, index.spanOf(from[sizeOf(parts) - 1]).end}});
    }
    return hits;
}

std::vector<Hit> searchRegex(const Corpus& corpus, const Selection& documents, const Pattern& pattern,
                             const Job& job)
{
    RegexFinder(pattern, job).find({}); // A mistake is reported even if there is no document.

    // The finder stops an expression that is stuck in one document; this stops one that crawls through many.
    constexpr qint64 graceMilliseconds = 900;
    constexpr qint64 leastCharactersPerMillisecond = 200;
    std::atomic<qint64> searched = 0;
    QElapsedTimer clock;
    clock.start();

    constexpr int partSize = 128;
    std::vector<std::vector<Hit>> parts(documents.size() / partSize + 1);
    job.forEachRange(sizeOf(documents), partSize, [&](int begin, int end) {
        job.report(tr("Searching"), begin, sizeOf(documents));
        RegexFinder finder(pattern, job);
        for (int position = begin; position < end; ++position) {
            const QString text = corpus.text(documents[position]);
            for (const Span& span : finder.find(text))
                parts[begin / partSize].push_back({documents[position], span});
            searched += text.size();
            if (clock.elapsed() > graceMilliseconds + searched / leastCharactersPerMillisecond)
                throw RegexFinder::runawayError();
        }
    });
    std::vector<Hit> hits;
    for (const std::vector<Hit>& part : parts)
        hits.insert(hits.end(), part.begin(), part.end());
    return hits;
}

} // namespace

std::vector<Hit> search(const Corpus& corpus, const Selection& documents, const Pattern& pattern,
                        const Job& job)
{
    return (pattern.kind == Pattern::Regex ? searchRegex : searchWords)(corpus, documents, pattern, job);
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
