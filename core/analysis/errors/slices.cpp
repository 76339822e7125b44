#include "core/analysis/errors/slices.h"

#include "core/analysis/summary/lengths.h"
#include "core/analysis/words/word_counts.h"
#include "core/base/wording.h"
#include "core/metrics/significance.h"
#include "core/text/word_classes.h"

namespace ductus {
namespace {

/// Errors among as many independent documents as would tell the same.
struct ErrorCount {
    explicit ErrorCount(const GroupedShare& errors)
        : rate(ratio(errors.part(), errors.whole())), documents(errors.effectiveSize())
    {
    }

    /// With Agresti and Caffo's added error and success, so that it is never 0.
    double variance() const
    {
        const double smoothed = (rate * documents + 1) / (documents + 2);
        return smoothed * (1 - smoothed) / (documents + 2);
    }

    double rate;
    double documents;
};

/// By true class.
std::vector<GroupedShare> errorsAmong(const Selection& documents, const Result& result)
{
    std::vector<GroupedShare> errors(result.labels.size());
    const Selection& all = result.run->documents;
    auto next = all.begin();
    for (const int document : documents) {
        next = *next == document ? next : std::lower_bound(next, all.end(), document);
        const int position = int(next++ - all.begin());
        errors[result.truth[position]].add(result.groups[position], !result.isCorrect(position));
    }
    return errors;
}

void addAttributeSlices(const Corpus& corpus, const Task& task, const Selection& test,
                        std::vector<Slice>& slices)
{
    for (const Column& column : corpus.columns) {
        if (column.name == task.target || column.name == attribute::file)
            continue;
        const std::vector<Selection> members = column.split(test);
        for (int code = 0; code < sizeOf(members); ++code) {
            if (!members[code].empty())
                slices.push_back({QString(column.name + ' ' + column.values[code]), members[code]});
        }
    }
}

void addUnseenWordSlices(const WordIndex& index, const Task& task, const Selection& test,
                         std::vector<Slice>& slices, const Job& job)
{
    std::vector<double> rates(test.size());
    for (const Fold& fold : task.folds) {
        const WordCounts seen(index, fold.training, job);
        for (const int document : fold.test) {
            const auto tokens = index.tokensOf(document);
            const auto unseen = std::ranges::count_if(
                tokens, [&](WordIndex::Place place) { return seen.occurrences[index.wordAt(place)] == 0; });
            rates[positionIn(test, document)] = double(unseen) / std::max(1, sizeOf(tokens));
        }
    }
    std::vector<double> ascending = rates;
    std::ranges::sort(ascending);
    const double low = quantile(ascending, 0.25);
    const double high = quantile(ascending, 0.75);
    slices.push_back({[&] {
                          return low == 0
                                     ? tr("no token unseen in training")
                                     : tr("up to %1% of tokens unseen in training").arg(formatPercent(low));
                      },
                      where(test, [&](int document) { return rates[positionIn(test, document)] <= low; })});
    if (high > low) {
        slices.push_back({[&] { return tr("over %1% of tokens unseen in training").arg(formatPercent(high)); },
                          where(test, [&](int document) { return rates[positionIn(test, document)] > high; })});
    }
}

void addTokenKindSlices(const Corpus& corpus, const Selection& test, std::vector<Slice>& slices, const Job& job)
{
    std::vector<Slice> kinds{{[] { return tr("has emoji"); }},
                             {[] { return tr("has a redaction"); }},
                             {[] { return tr("has a URL"); }},
                             {[] { return tr("has a mention"); }},
                             {[] { return tr("has a hashtag"); }}};
    for (const int document : test) {
        job.throwIfCancelled();
        const Passage passage(corpus, document);
        const std::vector<Markup> markup = markupOf(passage.text, passage.tokens);
        const auto hasKind = [&](TokenKind kind) {
            return std::ranges::count(passage.tokens, kind, &Token::kind) > 0;
        };
        const auto hasMarkup = [&](Markup kind) { return std::ranges::count(markup, kind) > 0; };
        const std::array has{hasKind(TokenKind::Emoji), hasKind(TokenKind::Redaction), hasMarkup(Markup::Url),
                             hasMarkup(Markup::Mention), hasMarkup(Markup::Hashtag)};
        for (int kind = 0; kind < sizeOf(has); ++kind) {
            if (has[kind])
                kinds[kind].documents.push_back(document);
        }
    }
    std::ranges::move(kinds, std::back_inserter(slices));
}

void addWordSlices(const WordIndex& index, const Selection& test, std::vector<Slice>& slices, const Job& job)
{
    constexpr int frequentWordCount = 200;
    std::vector<int> words = topWords(index, WordCounts(index, test, job).documents, frequentWordCount);
    std::erase_if(words, [&](int word) { return index.kinds[word] == TokenKind::Redaction; });
    const std::vector<Selection> having = documentsWith(index, words, test, job);
    for (int position = 0; position < sizeOf(words); ++position) {
        const QString& word = index.words[words[position]];
        slices.push_back(
            {[&] { return tr("has %1").arg(inQuotes(word)); }, having[position], {{word, Pattern::Literal}}});
    }
}

} // namespace

bool Slice::standsOut() const
{
    return q < significanceLevel;
}

Slice tested(Slice slice, const Result& result)
{
    constexpr int fewestPerClass = 5;
    const std::vector<GroupedShare> inside = errorsAmong(slice.documents, result);
    if (std::ranges::count_if(inside, [](const GroupedShare& own) { return own.groups() >= fewestPerClass; }) <
        2)
        return slice;
    const std::vector<GroupedShare> outside =
        errorsAmong(without(result.run->documents, slice.documents), result);
    int classes = 0;
    std::array<double, 2> rates{};
    std::array<double, 2> variances{};
    double pooledVariance = 0;
    for (int label = 0; label < sizeOf(inside); ++label) {
        if (std::min(inside[label].groups(), outside[label].groups()) < fewestPerClass)
            continue;
        const double overall = 1 - result.scores.classes[label].recall.value;
        const std::array sides{ErrorCount(inside[label]), ErrorCount(outside[label])};
        ++classes;
        for (const int side : {0, 1}) {
            rates[side] += sides[side].rate;
            variances[side] += sides[side].variance();
            pooledVariance += overall * (1 - overall) / sides[side].documents;
        }
    }
    if (classes < 2)
        return slice;

    const auto estimate = [&](int side) {
        const double margin = z95 * std::sqrt(variances[side]);
        return Estimate{rates[side] / classes, std::max(0.0, (rates[side] - margin) / classes),
                        std::min(1.0, (rates[side] + margin) / classes)};
    };
    slice.balancedError = estimate(0);
    slice.balancedErrorOutside = estimate(1);
    // The larger variance, because a slice that only sways the predicted class makes the pooled one too small.
    slice.p = twoSidedNormalP((rates[0] - rates[1]) /
                              std::sqrt(std::max(pooledVariance, variances[0] + variances[1])));
    return slice;
}

std::vector<Slice> findSlices(const Corpus& corpus, const Result& result, const Job& job)
{
    const WordIndex& index = wordIndex(corpus, job);
    const Selection& test = result.run->documents;
    std::vector<Slice> slices;
    addAttributeSlices(corpus, result.task(), test, slices);
    for (const LengthBin& bin : lengthBins(corpus, test, 4))
        slices.push_back({[&] { return bin.name(); }, bin.documents});
    addUnseenWordSlices(index, result.task(), test, slices, job);
    addTokenKindSlices(corpus, test, slices, job);
    addWordSlices(index, test, slices, job);

    job.forEach(sizeOf(slices), [&](int each) { slices[each] = tested(std::move(slices[each]), result); });
    std::erase_if(slices, [](const Slice& slice) { return !isDefined(slice.p); });
    std::ranges::stable_sort(slices, {}, &Slice::p);
    std::vector<double> pValues;
    for (const Slice& slice : slices)
        pValues.push_back(slice.p);
    const std::vector<double> qValues = benjaminiHochberg(pValues);
    for (int position = 0; position < sizeOf(slices); ++position)
        slices[position].q = qValues[position];
    return slices;
}

} // namespace ductus
