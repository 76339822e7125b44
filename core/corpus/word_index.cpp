#include "core/corpus/word_index.h"

#include "core/base/wording.h"

#include <QHash>

namespace ductus {
namespace {

/// Consecutive documents, with a numbering of their own.
struct IndexPart {
    QStringList forms;
    std::vector<TokenKind> kinds;
    std::vector<WordIndex::Place> places;
    std::vector<std::size_t> ends;
};

IndexPart indexPart(const Corpus& corpus, int begin, int end, const Job& job)
{
    IndexPart part;
    QHash<QStringView, int> numbers;
    for (int document = begin; document < end; ++document) {
        job.throwIfCancelled();
        const QString text = corpus.text(document);
        for (const Token& token : tokenise(text)) {
            const int form = numbers.value(token.in(text), sizeOf(part.forms));
            if (form == part.forms.size()) {
                numbers.insert(part.forms.emplace_back(token.in(text).toString()), form);
                part.kinds.push_back(token.kind);
            }
            part.places.push_back({form, token.begin});
        }
        part.ends.push_back(part.places.size());
    }
    return part;
}

/// The number of `text` in `list`, to which it is added if it is new.
int numberOf(const QString& text, QHash<QString, int>& numbers, QStringList& list)
{
    int& numberFromOne = numbers[text];
    if (numberFromOne == 0) {
        list.append(text);
        numberFromOne = sizeOf(list);
    }
    return numberFromOne - 1;
}

WordIndex buildIndex(const Corpus& corpus, const Job& job)
{
    constexpr int partSize = 1024;
    std::vector<IndexPart> parts((corpus.size() + partSize - 1) / partSize);
    job.forEachRange(corpus.size(), partSize, [&](int begin, int end) {
        job.report(tr("Indexing words"), begin, corpus.size());
        parts[begin / partSize] = indexPart(corpus, begin, end, job);
    });

    WordIndex index;
    index.places.reserve(std::accumulate(corpus.tokenCounts.begin(), corpus.tokenCounts.end(), std::size_t(0)));
    QHash<QString, int> formNumbers;
    QHash<QString, int> wordNumbers;
    for (IndexPart& part : parts) {
        job.throwIfCancelled();
        std::vector<int> formOf;
        for (int local = 0; local < part.forms.size(); ++local) {
            formOf.push_back(numberOf(part.forms[local], formNumbers, index.forms));
            if (formOf.back() < sizeOf(index.wordOfForm))
                continue;
            index.wordOfForm.push_back(
                numberOf(wordOf(part.forms[local], part.kinds[local]), wordNumbers, index.words));
            index.kinds.resize(index.words.size(), part.kinds[local]);
        }
        for (const std::size_t end : part.ends)
            index.starts.push_back(index.places.size() + end);
        for (const WordIndex::Place& place : part.places)
            index.places.push_back({formOf[place.form], place.begin});
        part = {};
    }
    return index;
}

} // namespace

TokenRange WordIndex::tokensIn(int document, Span span) const
{
    const auto tokens = tokensOf(document);
    const auto first =
        std::ranges::partition_point(tokens, [&](Place place) { return spanOf(place).end <= span.begin; });
    const auto last = std::ranges::lower_bound(first, tokens.end(), span.end, {}, &Place::begin);
    return {int(first - tokens.begin()), int(last - tokens.begin())};
}

const WordIndex& wordIndex(const Corpus& corpus, const Job& job)
{
    return corpus.index.get(job, [&] { return buildIndex(corpus, job); });
}

QString wordOf(QStringView token, TokenKind kind)
{
    return kind == TokenKind::Redaction ? token.toString() : token.toString().toLower();
}

} // namespace ductus
