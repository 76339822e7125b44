#include "core/formats/layers/conllu_overlay.h"

#include "core/base/wording.h"
#include "core/corpus/contact_mask.h"
#include "core/features/family.h"
#include "core/formats/decoders/conllu_alignment.h"

#include <QFileInfo>

namespace ductus {
namespace {

quint64 keyOfSpelling(QStringView text, quint64 key = 0)
{
    for (const QChar character : text)
        key = isBlankForAligning(character) ? key : extendKey(key, character.unicode());
    return key;
}

} // namespace

ConlluOverlay::ConlluOverlay(const Corpus& corpus, const Selection& expected, const Job& job)
    : m_corpus(corpus), m_expected(expected), m_job(job), m_names(corpus, expected, job)
{
    for (const Selection& documents : {expected, without(indices(corpus.size()), expected)}) {
        for (const int document : documents) {
            job.report(tr("Aligning"));
            const QString text = corpus.text(document);
            m_byText[keyOfSpelling(text)].push_back(document);
            m_longestText = std::max<qint64>(m_longestText, text.size());
        }
    }
}

void ConlluOverlay::addBlankDocuments(LayerBuilder& layer) const
{
    for (const int document : m_byText.value(0)) {
        if (!layer.has(document))
            layer.add(document, LayeredText());
    }
}

std::vector<int> ConlluOverlay::candidatesAt(const Conllu& file, int sentence, int first, int limit,
                                             const LayerBuilder& layer)
{
    const auto isFree = [&](int document) { return !layer.has(document); };
    const Conllu::Sentence& opening = file.sentences[sentence];
    std::vector<int> named;
    if (opening.firstToken == first) {
        const QString stem = sentence == 0 ? QFileInfo(file.path).completeBaseName() : QString();
        for (const QString& name : {opening.comments.value("newdoc id"), stem, stem.section('.', 0, -2)}) {
            if (named.empty() && !name.isEmpty())
                named = where(m_names.find(name), isFree);
        }
    }

    // Those whose whole text ends with a sentence, the longest first.
    std::vector<int> spelled;
    bool reachesLimit = false;
    quint64 key = 0;
    qint64 length = 0;
    for (int token = first; token < limit && length <= m_longestText; ++token) {
        key = keyOfSpelling(file.tokens[token].form, key);
        length += file.tokens[token].form.trimmed().size();
        if (token + 1 < file.sentences[sentence].endToken)
            continue;
        ++sentence;
        if (const auto same = m_byText.constFind(key); same != m_byText.cend()) {
            const auto ofName = std::ranges::find_first_of(named, *same);
            const auto free = std::ranges::find_if(*same, isFree);
            if (free != same->end())
                spelled.insert(spelled.begin(), ofName != named.end() ? *ofName : *free);
            reachesLimit = free != same->end() && token + 1 == limit;
        }
    }

    while (m_next < m_expected.size() && layer.has(m_expected[m_next]))
        ++m_next;
    std::vector<int> candidates = firstOf(spelled, int(reachesLimit));
    candidates.insert(candidates.end(), named.begin(), named.end());
    if (m_next < m_expected.size()) {
        // The next in order may end within a sentence, but must not cut a longer text short for that.
        const int next = m_expected[m_next];
        if (!spelled.empty() && std::ranges::find(spelled, next) == spelled.end() &&
            m_corpus.tokenCounts[spelled[0]] > m_corpus.tokenCounts[next])
            candidates.push_back(spelled[0]);
        candidates.push_back(next);
    }
    candidates.insert(candidates.end(), spelled.begin(), spelled.end());
    return candidates;
}

void ConlluOverlay::lay(const Conllu& file, LayerBuilder& layer)
{
    addBlankDocuments(layer);
    int limit = 0;
    for (int first = 0, sentence = 0; first < sizeOf(file.tokens);) {
        m_job.report(tr("Aligning"), first, sizeOf(file.tokens));
        while (file.sentences[sentence].endToken <= first)
            ++sentence;
        if (first == limit) {
            limit = (std::find_if(file.sentences.begin() + sentence + 1, file.sentences.end(),
                                  [](const Conllu::Sentence& next) { return next.opens("newdoc"); }) -
                     1)
                        ->endToken;
        }
        // White space that a parser took for words may stand between documents.
        if (keyOfSpelling(file.tokens[first].form) == 0) {
            ++first;
            continue;
        }
        const std::vector<int> candidates = candidatesAt(file, sentence, first, limit, layer);
        const int before = first;
        for (auto document = candidates.begin(); first == before; ++document) {
            if (document == candidates.end())
                throw misfit(file, first, limit, candidates);
            if (TokenFit fit = fitTokens(file, first, limit, m_corpus.text(*document)); fit.isWhole) {
                layer.add(*document, std::move(fit.words));
                first = fit.endToken;
            }
        }
    }
}

/// Speaks of the candidate that the words follow furthest.
Error ConlluOverlay::misfit(const Conllu& file, int first, int limit, const std::vector<int>& candidates) const
{
    if (candidates.empty())
        return {{file.path, file.tokens[first].line},
                tr("The words from %1 on belong to no document that still lacks them.")
                    .arg(inQuotes(file.tokens[first].form)),
                tr("Annotate each document of this corpus once.")};
    const int document = std::ranges::max(
        candidates, {}, [&](int each) { return fitTokens(file, first, limit, m_corpus.text(each)).endToken; });
    const QString text = m_corpus.text(document);
    const TokenFit fit = fitTokens(file, first, limit, text);
    const bool wasMasked =
        fitTokens(file, first, limit, ContactMask(m_corpus).inDocument(text)).endToken > fit.endToken;
    return misfitError(
        file, fit, limit, text, m_corpus.key(document),
        wasMasked ? tr("An export with masked addresses was annotated. Export the documents unmasked, and "
                       "annotate those.")
                  : tr("Annotate the texts as the corpus has them, for example from an unmasked export."));
}

} // namespace ductus
