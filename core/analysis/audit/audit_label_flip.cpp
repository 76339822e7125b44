#include "core/analysis/audit/audit_input.h"
#include "core/analysis/words/word_counts.h"
#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/metrics/significance.h"
#include "core/metrics/two_samples.h"

namespace ductus {
namespace {

/// How some words are spread over the classes on one side of a split.
class WordTies {
public:
    /// `holderCounts` are for every word of the index.
    WordTies(const AuditInput& input, const std::vector<int>& words, const std::vector<int>& holderCounts,
             const Selection& side)
        : m_classes(input.corpus.classes()), m_total(sizeOf(side)), m_byClass(m_classes.split(side)),
          m_ties(words.size()), m_q(words.size())
    {
        for (int word = 0; word < sizeOf(words); ++word)
            m_ties[word].holders = holderCounts[words[word]];
        chooseClasses(wordIndex(input.corpus, input.job), words, input.job);
        m_present = int(std::ranges::count_if(m_byClass, [](const Selection& own) { return !own.empty(); }));
        // Picking the likeliest of many classes is many tests; of two, it is the one two-sided test.
        input.job.forEachRange(sizeOf(words), 64, [&](int begin, int end) {
            for (int word = begin; word < end; ++word)
                m_q[word] = std::min(1.0, pOf(m_ties[word]) * (m_present > 2 ? m_present : 1));
        });
        m_q = benjaminiHochberg(m_q);
    }

    /// Among many classes, a word that most of them use is nobody's, however much one of them likes it.
    bool isTied(int word) const
    {
        return m_q[word] < significanceLevel &&
               (m_present <= 2 || 2 * m_ties[word].inside > m_ties[word].holders);
    }
    int labelOf(int word) const { return m_ties[word].label; }
    /// Whether the class has more than its share of a word's `holders` on this side.
    bool favours(const Selection& holders, int label) const
    {
        const auto inside =
            std::ranges::count(holders, label, [&](int holder) { return m_classes.codes[holder]; });
        return excessOf({sizeOf(holders), label, int(inside)}) > 0;
    }
    /// "F in 280 of 281".
    QString describe(int word) const
    {
        const Tie& tie = m_ties[word];
        return tr("%1 in %2 of %3")
            .arg(m_classes.values[tie.label], formatCount(tie.inside), formatCount(tie.holders));
    }

private:
    /// Of a word's `holders`, `inside` have the class `label`.
    struct Tie {
        int holders = 0;
        int label = 0;
        int inside = 0;
    };

    double excessOf(const Tie& tie) const
    {
        return tie.inside - double(sizeOf(m_byClass[tie.label])) * tie.holders / m_total;
    }

    double pOf(const Tie& tie) const
    {
        const int size = sizeOf(m_byClass[tie.label]);
        const int outside = tie.holders - tie.inside;
        return fisherExact(tie.inside, outside, size - tie.inside, m_total - size - outside);
    }

    /// Ties each word to the first class that has it most in excess.
    void chooseClasses(const WordIndex& index, const std::vector<int>& words, const Job& job)
    {
        struct Tally {
            int position = -1; ///< Among `words`.
            int lastHolder = -1;
            int inside = 0;
        };
        std::vector<Tally> tallies(index.words.size());
        for (int position = 0; position < sizeOf(words); ++position)
            tallies[words[position]].position = position;
        for (int label = 0; label < sizeOf(m_byClass); ++label) {
            std::vector<Tally*> met;
            for (const int document : m_byClass[label]) {
                job.throwIfCancelled();
                for (const WordIndex::Place place : index.tokensOf(document)) {
                    Tally& tally = tallies[index.wordAt(place)];
                    if (tally.position >= 0 && std::exchange(tally.lastHolder, document) != document &&
                        tally.inside++ == 0)
                        met.push_back(&tally);
                }
            }
            for (Tally* tally : met) {
                Tie& best = m_ties[tally->position];
                const Tie tie{best.holders, label, std::exchange(tally->inside, 0)};
                if (best.inside == 0 || excessOf(tie) > excessOf(best))
                    best = tie;
            }
        }
    }

    const Column& m_classes;
    int m_total;
    int m_present = 0; ///< Classes with a document on this side.
    std::vector<Selection> m_byClass;
    std::vector<Tie> m_ties;
    std::vector<double> m_q;
};

Finding labelFlipsOf(const AuditInput& input, const AuditSplit& split)
{
    constexpr int fewestDocuments = 5;
    const WordIndex& index = wordIndex(input.corpus, input.job);
    const Selection training = labelled(input.corpus, split.training);
    const Selection test = labelled(input.corpus, split.test);
    const std::vector<int>& classes = input.corpus.classes().codes;
    const Selection trainingUnits = input.corpus.groups.oneOfEach(training, classes);
    const Selection testUnits = input.corpus.groups.oneOfEach(test, classes);
    const std::vector<int> inTraining = WordCounts(index, trainingUnits, input.job).documents;
    const std::vector<int> inTest = WordCounts(index, testUnits, input.job).documents;
    const std::vector<int> words = where(indices(sizeOf(index.words)), [&](int word) {
        return index.isWord(word) && std::min(inTraining[word], inTest[word]) >= fewestDocuments;
    });
    const WordTies before(input, words, inTraining, trainingUnits);
    const WordTies after(input, words, inTest, testUnits);
    const std::vector<int> moved = where(indices(sizeOf(words)), [&](int word) {
        return before.isTied(word) && after.isTied(word) && before.labelOf(word) != after.labelOf(word);
    });
    std::vector<int> movedWords;
    std::ranges::transform(moved, std::back_inserter(movedWords), [&](int word) { return words[word]; });
    const std::vector<Selection> trained = documentsWith(index, movedWords, training, input.job);
    const std::vector<Selection> tested = documentsWith(index, movedWords, test, input.job);

    Finding finding;
    for (int at = 0; at < sizeOf(moved); ++at) {
        input.job.throwIfCancelled();
        const int word = moved[at];
        // Among many classes two can both favour a word, and merely change places.
        if (after.favours(intersected(tested[at], testUnits), before.labelOf(word)) ||
            before.favours(intersected(trained[at], trainingUnits), after.labelOf(word)))
            continue;
        const QString& text = index.words[words[word]];
        finding.instances.push_back(
            {text,
             [&] { return tr("training: %1; test: %2").arg(before.describe(word), after.describe(word)); },
             united(trained[at], tested[at]),
             {{text, Pattern::Literal}}});
    }
    std::ranges::stable_sort(finding.instances, std::greater(),
                             [](const Finding::Instance& instance) { return instance.documents.size(); });
    finding.documents = documentsOfAll(finding.instances);
    finding.share = ratio(sizeOf(finding.documents), sizeOf(training) + sizeOf(test));
    finding.summary = [&] {
        return tr("%1 %2 between training and test: %3.")
            .arg(counted(sizeOf(finding.instances), "%n word changes", "%n words change"), input.corpus.target,
                 listedInstances(finding.instances, 10));
    };
    return finding;
}

std::vector<Finding> findLabelFlips(const AuditInput& input)
{
    return input.inEachSplit([&](const AuditSplit& split) { return labelFlipsOf(input, split); });
}

} // namespace

Check labelFlipCheck()
{
    return {"label-flip",
            tr("Within a genre, a word in at least 5 documents of each split that is tied to one class in "
               "training and to another in test, by Fisher's exact test with Benjamini–Hochberg correction in "
               "each split. Of more than two classes, it must also hold most of the word's documents. The "
               "better a model learns it, the worse it scores."),
            1,
            findLabelFlips,
            tr("Word"),
            tr("Words that change class")};
}

} // namespace ductus
