#include "core/analysis/explain/shift.h"

#include "core/analysis/explain/evidence.h"
#include "core/analysis/words/word_counts.h"
#include "core/base/wording.h"
#include "core/text/word_classes.h"

#include <absl/container/flat_hash_map.h>

namespace ductus {
namespace {

constexpr int noWord = -1;

/// One document's score, and its parts by group and word.
struct DocumentParts {
    struct Part {
        std::pair<int, int> groupAndWord;
        double value = 0;
    };
    double score = 0;
    std::vector<double> byFamily;
    std::vector<Part> parts;
};

void addTo(Shift::Sources& sources, int document, double value)
{
    const auto place = std::ranges::lower_bound(sources.documents, document);
    const auto position = place - sources.documents.begin();
    if (place == sources.documents.end() || *place != document) {
        sources.documents.insert(place, document);
        sources.values.insert(sources.values.begin() + position, 0);
    }
    sources.values[position] += value;
}

class ShiftBuilder {
public:
    ShiftBuilder(const Corpus& corpus, const Task& task, const Job& job)
        : m_corpus(corpus), m_job(job), m_index(wordIndex(corpus, job)),
          m_classes(corpus.languageOf(task), frequentWords(task.training()))
    {
        for (int word = 0; word < m_index.words.size(); ++word)
            m_classOfWord.push_back(m_classes.classOf(m_index.words[word], m_index.kinds[word]));
        for (const QString& name : m_classes.names())
            m_shift.groups.push_back({name});
        m_shift.groups.push_back({lackingWordsGroup});
    }

    /// Each document counts with `weight` towards the mean of its side.
    void add(const Scorer& scorer, int label, const Selection& documents, bool isTest, double weight, int fold)
    {
        scorer.weigher().prepare(m_corpus, documents, m_job);
        std::vector<DocumentParts> explained(documents.size());
        m_job.forEachRange(sizeOf(documents), 32, [&](int begin, int end) {
            m_job.report(tr("Tracing scores to words"), begin, sizeOf(documents));
            for (int position = begin; position < end; ++position)
                explained[position] = scoreParts(scorer, label, documents[position]);
        });
        for (int position = 0; position < sizeOf(documents); ++position) {
            (isTest ? m_shift.testMean : m_shift.trainingMean) += weight * explained[position].score;
            for (int block = 0; block < sizeOf(scorer.vocabulary().blocks); ++block) {
                Shift::FamilyPart& family =
                    m_shift.families[scorer.vocabulary().blocks[block].choice.family->name];
                const double value = explained[position].byFamily[block];
                (isTest ? family.inTest : family.inTraining) += weight * value;
                if (isTest)
                    addTo(family.test, documents[position], value);
            }
            for (const auto& [groupAndWord, value] : explained[position].parts) {
                Shift::Group& group = m_shift.groups[groupAndWord.first];
                const auto [place, isNew] =
                    m_places.try_emplace(groupAndWord, WordPlace{sizeOf(group.words), fold});
                if (isNew)
                    group.words.push_back({m_index.words.value(groupAndWord.second)});
                Shift::Word& word = group.words[place->second.position];
                (isTest ? word.inTest : word.inTraining) += weight * value;
                if (isTest) {
                    addTo(word.test, documents[position], value);
                    addTo(group.test, documents[position], value);
                } else if (place->second.firstFold == fold) {
                    addTo(word.training, documents[position], value);
                }
            }
        }
    }

    Shift finish() &&
    {
        std::erase_if(m_shift.groups, [](const Shift::Group& group) { return group.words.empty(); });
        for (Shift::Group& group : m_shift.groups) {
            for (const Shift::Word& word : group.words)
                group.value += word.value();
            std::ranges::stable_sort(group.words, std::greater(), &Shift::Word::value);
        }
        std::ranges::stable_sort(m_shift.groups, std::greater(), &Shift::Group::value);
        return std::move(m_shift);
    }

private:
    struct WordPlace {
        int position = 0;
        int firstFold = 0;
    };

    QStringList frequentWords(const Selection& training) const
    {
        QStringList words;
        for (const int word : topWords(m_index, WordCounts(m_index, training, m_job).documents, 100))
            words.append(m_index.words[word]);
        return words;
    }

    DocumentParts scoreParts(const Scorer& scorer, int label, int document) const
    {
        const Passage passage = scorer.passage(m_corpus, document);
        const Evidence evidence = evidenceFor(scorer, passage, label, m_job);
        const std::vector<Markup> markup = markupOf(passage.text, passage.tokens);
        DocumentParts explained{evidence.scores[label], evidence.byFamily};
        const auto indexed = m_index.tokensOf(document);
        auto place = indexed.begin();
        for (int token = 0; token < sizeOf(evidence.tokens) && !indexed.empty(); ++token) {
            // The index has the quoted words too, and a study keeps the index that it was made with.
            while (place + 1 != indexed.end() && (place + 1)->begin <= evidence.tokens[token].begin)
                ++place;
            const int word = m_index.wordAt(*place);
            explained.parts.push_back(
                {{markup[token] == Markup::None ? m_classOfWord[word] : m_classes.markupClass(), word},
                 evidence.contributions[token]});
        }
        if (evidence.spacing != 0)
            explained.parts.push_back({{m_classes.whiteSpaceClass(), noWord}, evidence.spacing});
        if (evidence.source == Evidence::Delta)
            explained.parts.push_back(
                {{sizeOf(m_classes.names()), noWord}, evidence.bias - scorer.offset(label)});
        return explained;
    }

    const Corpus& m_corpus;
    const Job& m_job;
    const WordIndex& m_index;
    WordClasses m_classes;
    std::vector<int> m_classOfWord;
    absl::flat_hash_map<std::pair<int, int>, WordPlace> m_places;
    Shift m_shift;
};

} // namespace

Shift shiftOf(const Corpus& corpus, const Run& run, const QString& label, const Job& job)
{
    ShiftBuilder builder(corpus, run.task, job);
    const double perTestDocument = 1.0 / sizeOf(run.documents);
    for (int index = 0; index < sizeOf(run.task.folds); ++index) {
        const auto& [training, test] = run.task.folds[index];
        const Scorer& scorer = run.models[index].scorer(job);
        const auto known = int(scorer.classes().indexOf(label));
        if (known < 0)
            throw Error(
                tr("One fold has no training document of %1, so it has no score for it.").arg(inQuotes(label)),
                tr("Choose another class."));
        builder.add(scorer, known, test, true, perTestDocument, index);
        builder.add(scorer, known, training, false, perTestDocument * sizeOf(test) / sizeOf(training), index);
    }
    Shift shift = std::move(builder).finish();
    for (int position = 0; position < sizeOf(run.documents); ++position)
        shift.storedTestMean += perTestDocument * run.scoresAt(position)[run.classes.indexOf(label)];
    return shift;
}

} // namespace ductus
