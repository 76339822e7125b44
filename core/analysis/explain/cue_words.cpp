#include "core/analysis/explain/cue_words.h"

#include "core/analysis/explain/evidence.h"
#include "core/base/random.h"
#include "core/experiment/scorer.h"

#include <algorithm>
#include <array>
#include <map>

namespace ductus {
namespace {

Selection sampleToExplain(const Corpus& corpus, Selection documents)
{
    constexpr int mostDocuments = 1000;
    constexpr qint64 enoughTokens = 300'000;
    Random(defaultSeed).shuffle(documents);
    Selection sample;
    qint64 tokens = 0;
    for (const int document : firstOf(documents, mostDocuments)) {
        if (std::exchange(tokens, tokens + corpus.tokenCounts[document]) < enoughTokens)
            sample.push_back(document);
    }
    std::ranges::sort(sample);
    return sample;
}

/// First in the class's own documents, then in the others'.
struct WordParts {
    std::array<double, 2> means{};
    std::array<Selection, 2> documents;
};

} // namespace

std::vector<CueWord> cueWordsOf(const Corpus& corpus, const Run& run, const QString& label, const Job& job)
{
    constexpr int mostCues = 12;
    if (!hasExactEvidence(run, job))
        return {};
    const Scorer& scorer = run.models[0].scorer(job);
    const auto known = int(scorer.classes().indexOf(label));
    if (known < 0)
        return {};
    const Selection& training = run.task.folds[0].training;
    const Column& labels = corpus.column(run.task.target);
    const Selection own = where(training, [&](int document) { return labels.valueOf(document) == label; });

    std::map<QString, WordParts> parts;
    for (const int side : {0, 1}) {
        const Selection sample = sampleToExplain(corpus, side == 0 ? own : without(training, own));
        scorer.weigher().prepare(corpus, sample, job);
        std::vector<std::vector<WordContribution>> explained(sample.size());
        job.forEach(sizeOf(sample), [&](int index) {
            explained[index] =
                contributionsByWord(evidenceFor(scorer, scorer.passage(corpus, sample[index]), known, job),
                                    corpus.text(sample[index]));
        });
        for (int index = 0; index < sizeOf(sample); ++index) {
            for (const auto& [word, value] : explained[index]) {
                parts[word].means[side] += value / sizeOf(sample);
                parts[word].documents[side].push_back(sample[index]);
            }
        }
    }

    std::vector<CueWord> cues;
    for (auto& [word, part] : parts) {
        const bool byAbsence = -part.means[1] > part.means[0];
        if (part.means[0] > part.means[1])
            cues.push_back(
                {word, part.means[0] - part.means[1], byAbsence, std::move(part.documents[int(byAbsence)])});
    }
    std::ranges::stable_sort(cues, std::greater(), &CueWord::value);
    return firstOf(std::move(cues), mostCues);
}

} // namespace ductus
