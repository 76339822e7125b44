#include "core/analysis/audit_input.h"
#include "core/analysis/word_counts.h"
#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/metrics/significance.h"
#include "core/metrics/two_samples.h"

namespace ductus {
namespace {

/// How some words are spread over the classes on one side of a split.
class WordTies {
public:
    WordTies(const AuditInput& input, const std::vector<int>& words, const Selection& side)
        : m_classes(input.corpus.classes()), m_total(sizeOf(side)), m_sizes(m_classes.values.size()),
          m_holders(documentsWith(wordIndex(input.corpus, input.job), words, side, input.job)),
          m_labels(words.size()), m_q(words.size())
    {
        for (const int document : side)
            ++m_sizes[m_classes.codes[document]];
        m_present = int(std::ranges::count_if(m_sizes, [](int size) { return size > 0; }));
        // Picking the likeliest of many classes is many tests; of two, it is the one two-sided test.
        input.job.forEachRange(sizeOf(words), 256, [&](int begin, int end) {
            for (int word = begin; word < end; ++word)
                m_q[word] = std::min(1.0, tie(word) * (m_present > 2 ? m_present : 1));
        });
        m_q = benjaminiHochberg(m_q);
    }

    /// Among many classes, a word that most of them use is nobody's, however much one of them likes it.
    bool isTied(int word) const
    {
        return m_q[word] < significanceLevel &&
               (m_present <= 2 || 2 * countIn(word, m_labels[word]) > sizeOf(m_holders[word]));
    }
    int labelOf(int word) const { return m_labels[word]; }
    const Selection& holdersOf(int word) const { return m_holders[word]; }
    bool favours(int word, int label) const { return excess(word, label, countIn(word, label)) > 0; }
    /// "F in 280 of 281".
    QString describe(int word) const
    {
        return tr("%1 in %2 of %3")
            .arg(m_classes.values[m_labels[word]], formatCount(countIn(word, m_labels[word])),
                 formatCount(sizeOf(m_holders[word])));
    }

private:
    int countIn(int word, int label) const
    {
        return int(
            std::ranges::count(m_holders[word], label, [&](int holder) { return m_classes.codes[holder]; }));
    }

    double excess(int word, int label, int count) const
    {
        return count - double(m_sizes[label]) * sizeOf(m_holders[word]) / m_total;
    }

    /// Chooses the class that has the word most in excess, and returns its p.
    double tie(int word)
    {
        const std::vector<Selection> byClass = groupedByKey(m_holders[word], m_classes.codes);
        const auto most = std::ranges::max_element(byClass, {}, [&](const Selection& group) {
            return excess(word, m_classes.codes[group[0]], sizeOf(group));
        });
        const int label = m_labels[word] = m_classes.codes[most->front()];
        const int inside = sizeOf(*most);
        const int outside = sizeOf(m_holders[word]) - inside;
        return fisherExact(inside, outside, m_sizes[label] - inside, m_total - m_sizes[label] - outside);
    }

    const Column& m_classes;
    int m_total;
    int m_present = 0; ///< Classes with a document on this side.
    std::vector<int> m_sizes;
    std::vector<Selection> m_holders;
    std::vector<int> m_labels;
    std::vector<double> m_q;
};

Finding labelFlipsOf(const AuditInput& input, const AuditSplit& split)
{
    constexpr int fewestDocuments = 5;
    const WordIndex& index = wordIndex(input.corpus, input.job);
    const Selection training = labelled(input.corpus, split.training);
    const Selection test = labelled(input.corpus, split.test);
    const WordCounts inTraining(index, training, input.job);
    const WordCounts inTest(index, test, input.job);
    const std::vector<int> words = where(indices(sizeOf(index.words)), [&](int word) {
        return index.isWord(word) &&
               std::min(inTraining.documents[word], inTest.documents[word]) >= fewestDocuments;
    });
    const WordTies before(input, words, training);
    const WordTies after(input, words, test);

    Finding finding{.place = split.name};
    for (int word = 0; word < sizeOf(words); ++word) {
        // Among many classes two can both favour a word, and merely change places.
        if (!before.isTied(word) || !after.isTied(word) || after.favours(word, before.labelOf(word)) ||
            before.favours(word, after.labelOf(word)))
            continue;
        const QString& text = index.words[words[word]];
        finding.instances.push_back(
            {text,
             tr("training: %1; test: %2").arg(before.describe(word), after.describe(word)),
             united(before.holdersOf(word), after.holdersOf(word)),
             {{text, Pattern::Literal}}});
    }
    std::ranges::stable_sort(finding.instances, std::greater(),
                             [](const Finding::Instance& instance) { return instance.documents.size(); });
    finding.documents = documentsOfAll(finding.instances);
    finding.share = ratio(sizeOf(finding.documents), sizeOf(training) + sizeOf(test));
    finding.summary = tr("%1 %2 between training and test: %3.")
                          .arg(counted(sizeOf(finding.instances), tr("word changes"), tr("words change")),
                               input.corpus.target, listedInstances(finding.instances, 10));
    return finding;
}

std::vector<Finding> findLabelFlips(const AuditInput& input)
{
    std::vector<Finding> findings(input.splits.size());
    input.job.forEach(sizeOf(findings),
                      [&](int split) { findings[split] = labelFlipsOf(input, input.splits[split]); });
    std::erase_if(findings, [](const Finding& finding) { return finding.documents.empty(); });
    return findings;
}

} // namespace

Check labelFlipCheck()
{
    return {"label-flip",
            tr("Within a genre, a word in at least 5 documents of each split that is tied to one class in "
               "training and to another in test, by Fisher's exact test with Benjamini–Hochberg correction in "
               "each split. Of more than two classes, it must also hold most of the word's documents. The "
               "better a model learns it, the worse it scores."),
            1, findLabelFlips, tr("Word")};
}

} // namespace ductus
