#include "core/analysis/explain/explanation.h"

#include "core/base/wording.h"
#include "core/corpus/word_index.h"

#include <QHash>

namespace ductus {
namespace {

double lengthOf(const std::vector<Entry>& row)
{
    double squares = 0;
    for (const Entry& entry : row)
        squares += entry.value * entry.value;
    return std::sqrt(squares);
}

} // namespace

Explanation explain(const Model& model, const QString& text, int label)
{
    const LinearClassifier& linear = *model.linear();
    const Passage passage(text);
    const WeighedText weighed = model.weigher().weigh(passage);
    Explanation explanation{.label = label, .scores = linear.scores(weighed.row), .tokens = passage.tokens};
    for (int each = 0; each < sizeOf(explanation.scores); ++each)
        explanation.scores[each] += model.offset(each);
    if (label == predictedLabel)
        explanation.label = int(std::ranges::max_element(explanation.scores) - explanation.scores.begin());
    explanation.bias = linear.bias(explanation.label) + model.offset(explanation.label);

    const std::vector<Vocabulary::Block>& blocks = model.vocabulary().blocks;
    explanation.byFamily.resize(blocks.size());
    for (const auto [column, value] : weighed.row) {
        const auto next = std::ranges::upper_bound(blocks, column, {}, &Vocabulary::Block::firstColumn);
        explanation.byFamily[next - blocks.begin() - 1] +=
            double(linear.weight(column, explanation.label)) * value;
    }

    // For each offset, how many tokens have ended by it and how many have begun before it.
    std::vector<int> ended(text.size() + 1);
    std::vector<int> begun(text.size() + 1);
    for (const Token& token : passage.tokens) {
        ++ended[token.end];
        ++begun[token.begin + 1];
    }
    std::partial_sum(ended.begin(), ended.end(), ended.begin());
    std::partial_sum(begun.begin(), begun.end(), begun.begin());

    explanation.contributions.resize(passage.tokens.size());
    double everywhere = 0;
    for (const auto& [share, span, occurs] : weighed.pieces) {
        const double value = double(linear.weight(share.column, explanation.label)) * share.value;
        const int first = ended[span.begin];
        const int end = begun[span.end];
        if (first >= end) {
            explanation.spacing += value;
        } else if (!occurs) {
            everywhere += value;
        } else {
            for (int token = first; token < end; ++token)
                explanation.contributions[token] += value / (end - first);
        }
    }
    for (double& contribution : explanation.contributions)
        contribution += everywhere / sizeOf(passage.tokens);
    return explanation;
}

std::vector<WordContribution> contributionsByWord(const Explanation& explanation, const QString& text)
{
    QHash<QString, double> sums;
    for (int index = 0; index < sizeOf(explanation.tokens); ++index) {
        const Token& token = explanation.tokens[index];
        sums[wordOf(token.in(text), token.kind)] += explanation.contributions[index];
    }
    std::vector<WordContribution> words;
    for (const auto& [word, value] : sums.asKeyValueRange())
        words.push_back({word, value});
    std::ranges::sort(words, [](const WordContribution& a, const WordContribution& b) {
        return std::tie(b.value, a.word) < std::tie(a.value, b.word);
    });
    return words;
}

QString whyCannotExplain(const Run& run, const Job& job)
{
    if (run.models.empty())
        return tr("%1 came without its model, so its predictions cannot be traced to words.").arg(run.system);
    if (run.models[0].get(job).linear() == nullptr)
        return tr("The learner of %1 has no weights, so its predictions cannot be traced to words.")
            .arg(run.system);
    return {};
}

int foldOf(const Task& task, int document)
{
    const auto found = std::ranges::find_if(
        task.folds, [&](const Fold& fold) { return positionIn(fold.test, document) >= 0; });
    return found == task.folds.end() ? 0 : int(found - task.folds.begin());
}

std::vector<Neighbour> similarTraining(const Corpus& corpus, const Run& run, int fold, const QString& text,
                                       int count, const Job& job)
{
    const Model& model = run.models[fold].get(job);
    const std::vector<Entry> query = model.weigher().row(Passage(text));
    std::vector<double> unitQuery(model.vocabulary().columnCount());
    const double queryLength = lengthOf(query);
    for (const Entry& entry : query)
        unitQuery[entry.column] = entry.value / queryLength;

    const Selection& training = run.task.folds[fold].training;
    model.weigher().prepare(corpus, training, job);
    std::vector<double> cosines(training.size());
    job.forEachRange(sizeOf(training), 64, [&](int begin, int end) {
        job.report(tr("Comparing with training documents"), begin, sizeOf(training));
        for (int position = begin; position < end; ++position) {
            const std::vector<Entry> row = model.weigher().row(Passage(corpus.text(training[position])));
            for (const Entry& entry : row)
                cosines[position] += unitQuery[entry.column] * entry.value;
            cosines[position] /= row.empty() ? 1 : lengthOf(row);
        }
    });
    std::vector<Neighbour> nearest;
    for (const int position :
         firstOf(descendingOrder(sizeOf(cosines), [&](int index) { return cosines[index]; }), count)) {
        if (cosines[position] > 0)
            nearest.push_back({training[position], cosines[position]});
    }
    return nearest;
}

} // namespace ductus
