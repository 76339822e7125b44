#include "core/analysis/attribution/known_texts.h"

#include "core/analysis/summary/corpus_parts.h"
#include "core/corpus/task_design.h"

#include <map>
#include <set>

namespace ductus {
namespace {

constexpr int stretchWords = 3000;

/// The most words to keep of each document that is chosen.
std::map<int, int> wordQuotas(const Corpus& corpus, const Selection& known)
{
    constexpr int wordsInAll = 1'200'000;
    constexpr int mostOfAnAuthor = 150'000;
    constexpr int enoughDocuments = 20;
    std::vector<Selection> byAuthor = authorColumn(corpus).split(known);
    std::erase_if(byAuthor, [](const Selection& own) { return own.empty(); });
    const int budget = std::clamp(wordsInAll / std::max(1, sizeOf(byAuthor)), stretchWords, mostOfAnAuthor);
    std::map<int, int> quotas;
    for (std::vector<int>& own : byAuthor) {
        const int quota = std::max(stretchWords, budget / sizeOf(own));
        Random(defaultSeed).shuffle(own);
        int words = 0;
        for (int taken = 0; taken < sizeOf(own) && (words < budget || taken < enoughDocuments); ++taken) {
            quotas[own[taken]] = quota;
            words += std::min(quota, corpus.wordCounts[own[taken]]);
        }
    }
    return quotas;
}

std::vector<MaskedText> thinned(MaskedText text, int quota)
{
    if (text.size() < quota + stretchWords)
        return {std::move(text)};
    std::vector<MaskedText> pieces;
    for (const int first : spreadWindows(text.size(), stretchWords, quota / stretchWords))
        pieces.push_back(text.part(first, stretchWords));
    return pieces;
}

/// A key for each run of eight words.
absl::flat_hash_set<FeatureKey> wordRunsOf(const MaskedText& text,
                                           const std::function<bool(FeatureKey)>& isWanted)
{
    constexpr int run = 8;
    std::vector<FeatureKey> words;
    for (int word = 0; word + 1 < text.size(); ++word)
        words.push_back(keyOf(Span{text.words[word].inText, text.words[word + 1].inText}.in(text.text)));
    absl::flat_hash_set<FeatureKey> runs;
    for (auto first = words.begin(); words.end() - first >= run; ++first) {
        if (const FeatureKey key = std::accumulate(first, first + run, FeatureKey(), extendKey); isWanted(key))
            runs.insert(key);
    }
    return runs;
}

/// Finds the questioned texts that a known one repeats a fifth of.
class RepetitionFinder {
public:
    explicit RepetitionFinder(const std::vector<MaskedText>& questioned)
    {
        for (const MaskedText& text : questioned) {
            const auto runs = wordRunsOf(text, [](FeatureKey) { return true; });
            for (const FeatureKey run : runs)
                m_textsWithRun[run].push_back(sizeOf(m_runCounts));
            m_runCounts.push_back(sizeOf(runs));
        }
    }

    std::vector<int> repeatedIn(const MaskedText& known) const
    {
        constexpr int fewestRuns = 10;
        std::map<int, int> hits;
        for (const FeatureKey run :
             wordRunsOf(known, [&](FeatureKey key) { return m_textsWithRun.contains(key); })) {
            for (const int text : m_textsWithRun.at(run))
                ++hits[text];
        }
        std::vector<int> repeated;
        for (const auto& [text, count] : hits) {
            if (count >= std::max(fewestRuns, m_runCounts[text] / 5))
                repeated.push_back(text);
        }
        return repeated;
    }

private:
    absl::flat_hash_map<FeatureKey, std::vector<int>> m_textsWithRun;
    std::vector<int> m_runCounts;
};

/// Validation never shows a model the work that it tests, so neither may the case.
void leaveOutRepeating(const Corpus& corpus, CaseMaterial& material)
{
    const Column& authors = authorColumn(corpus);
    std::set<int> repeating;
    for (const SharedWording& shared : material.shared)
        repeating.insert(corpus.groups.of(shared.document));
    std::set<int> withOtherTexts;
    for (const KnownText& text : material.known) {
        if (!repeating.contains(text.group))
            withOtherTexts.insert(authors.codes[text.document]);
    }
    for (SharedWording& shared : material.shared)
        shared.isLeftOut = withOtherTexts.contains(authors.codes[shared.document]);
    std::erase_if(material.known, [&](const KnownText& text) {
        return repeating.contains(text.group) && withOtherTexts.contains(authors.codes[text.document]);
    });
}

/// Each author's groups take the folds in turn.
void assignAuthorsAndFolds(const Corpus& corpus, CaseMaterial& material)
{
    const Column& authors = authorColumn(corpus);
    material.authors = authors.valuesIn(material.documents());
    std::vector<int> nextFold = indices(sizeOf(material.authors));
    std::map<int, int> foldOfGroup;
    for (KnownText& text : material.known) {
        text.author = int(material.authors.indexOf(authors.valueOf(text.document)));
        if (!foldOfGroup.contains(text.group))
            foldOfGroup[text.group] = nextFold[text.author]++ % attributionFolds;
        text.fold = foldOfGroup[text.group];
    }
}

} // namespace

int KnownText::words() const
{
    int sum = 0;
    for (const MaskedText& piece : pieces)
        sum += piece.size();
    return sum;
}

Selection CaseMaterial::documents() const
{
    Selection all;
    std::ranges::transform(known, std::back_inserter(all), &KnownText::document);
    return all;
}

Selection CaseMaterial::documentsOf(int author) const
{
    Selection own;
    for (const KnownText& text : known) {
        if (text.author == author)
            own.push_back(text.document);
    }
    return own;
}

int CaseMaterial::groupsOf(int author) const
{
    std::set<int> groups;
    for (const KnownText& text : known) {
        if (text.author == author)
            groups.insert(text.group);
    }
    return sizeOf(groups);
}

const Column& authorColumn(const Corpus& corpus)
{
    const Column* people = corpus.conventions.hasProblems ? corpus.authors() : nullptr;
    return people != nullptr ? *people : corpus.classes();
}

Selection usualKnownDocuments(const Corpus& corpus)
{
    const Selection trained = trainingDocuments(corpus);
    return labelled(corpus, trained.empty() ? corpus.all() : trained);
}

std::vector<int> spreadWindows(int words, int length, int count)
{
    if (count == 1)
        return {(words - length) / 2};
    std::vector<int> starts;
    for (int index = 0; index < count; ++index)
        starts.push_back(int(qint64(words - length) * index / (count - 1)));
    return starts;
}

CaseMaterial gatherMaterial(const Corpus& corpus, const Selection& known,
                            const std::vector<QuestionedText>& questioned, bool masksIdentity, const Job& job)
{
    Selection asked;
    for (const QuestionedText& text : questioned) {
        if (text.document >= 0)
            asked.push_back(text.document);
    }
    std::ranges::sort(asked);
    CaseMaterial material{.related = corpus.groups.relativesOf(without(known, asked), asked)};
    const Column& authors = authorColumn(corpus);
    material.offered =
        sizeOf(where(without(known, asked), [&](int document) { return authors.has(document); }));
    std::set<int> originals;
    const std::map<int, int> quotas =
        wordQuotas(corpus, where(without(known, united(asked, material.related)), [&](int document) {
                       return authors.has(document) && corpus.classes().valueOf(document) != unknownAuthor &&
                              (corpus.groups.originals.empty() ||
                               originals.insert(corpus.groups.originals[document]).second);
                   }));
    for (const auto& [document, quota] : quotas)
        material.known.push_back({.document = document, .group = corpus.groups.of(document)});

    job.report(tr("Masking"));
    const StyleMask mask(corpus, material.documents(), masksIdentity, job);
    material.questioned.resize(questioned.size());
    job.forEach(sizeOf(questioned),
                [&](int index) { material.questioned[index] = mask(questioned[index].text, false); });
    const RepetitionFinder finder(material.questioned);
    std::vector<std::vector<int>> repeated(quotas.size());
    job.forEach(sizeOf(quotas), [&](int index) {
        job.report(tr("Masking"), index, sizeOf(quotas));
        KnownText& text = material.known[index];
        MaskedText whole = mask(corpus.text(text.document), true);
        repeated[index] = finder.repeatedIn(whole);
        text.pieces = thinned(std::move(whole), quotas.at(text.document));
    });
    for (int index = 0; index < sizeOf(repeated); ++index) {
        for (const int text : repeated[index])
            material.shared.push_back({text, material.known[index].document});
    }
    std::erase_if(material.known, [](const KnownText& text) { return text.words() < fewestKnownWords; });
    leaveOutRepeating(corpus, material);
    assignAuthorsAndFolds(corpus, material);
    return material;
}

} // namespace ductus
