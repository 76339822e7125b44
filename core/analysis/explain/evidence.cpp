#include "core/analysis/explain/evidence.h"

#include "core/base/wording.h"
#include "core/corpus/word_index.h"

#include <QHash>

#include <array>
#include <numeric>

namespace ductus {

EvidenceSource weightsSource();
EvidenceSource deltaSource();
EvidenceSource rulesSource();
EvidenceSource sequenceSource();
EvidenceSource occlusionSource();

Evidence blankEvidence(Evidence::Source source, int label, std::vector<float> scores)
{
    if (label == predictedLabel)
        label = int(std::ranges::max_element(scores) - scores.begin());
    return {source, label, std::move(scores)};
}

TokenCover::TokenCover(const std::vector<Token>& tokens, int textLength)
    : m_ended(textLength + 1), m_begun(textLength + 1)
{
    for (const Token& token : tokens) {
        ++m_ended[token.end];
        ++m_begun[token.begin + 1];
    }
    std::partial_sum(m_ended.begin(), m_ended.end(), m_ended.begin());
    std::partial_sum(m_begun.begin(), m_begun.end(), m_begun.begin());
}

bool TokenCover::spread(double value, Span span, std::vector<double>& contributions) const
{
    const int first = m_ended[span.begin];
    const int end = m_begun[span.end];
    for (int token = first; token < end; ++token)
        contributions[token] += value / (end - first);
    return first < end;
}

int blockOfColumn(const Scorer& scorer, int column)
{
    const std::vector<Vocabulary::Block>& blocks = scorer.vocabulary().blocks;
    return int(std::ranges::upper_bound(blocks, column, {}, &Vocabulary::Block::firstColumn) - blocks.begin()) -
           1;
}

Evidence evidenceFor(const Scorer& scorer, const Passage& passage, int label, const Job& job)
{
    static const std::array sources{weightsSource(), deltaSource(), rulesSource(), sequenceSource(),
                                    occlusionSource()};
    const auto suits = [&](const EvidenceSource& source) { return source.suits(scorer); };
    Evidence evidence = std::ranges::find_if(sources, suits)->find(scorer, passage, label, job);
    for (const Token& token : passage.tokens)
        evidence.tokens.push_back(passage.inWhole(token));
    return evidence;
}

std::vector<WordContribution> contributionsByWord(const Evidence& evidence, const QString& text)
{
    QHash<QString, double> sums;
    for (int index = 0; index < sizeOf(evidence.tokens); ++index) {
        const Token& token = evidence.tokens[index];
        sums[wordOf(token.in(text), token.kind)] += evidence.contributions[index];
    }
    std::vector<WordContribution> words;
    for (const auto& [word, value] : sums.asKeyValueRange())
        words.push_back({word, value});
    std::ranges::sort(words, [](const WordContribution& a, const WordContribution& b) {
        return std::tie(b.value, a.word) < std::tie(a.value, b.word);
    });
    return words;
}

std::optional<Evidence> importedEvidence(const Run& run, int document, const QString& text, int label)
{
    const auto own = std::ranges::equal_range(run.attributions, document, {}, &Attribution::document);
    if (own.empty())
        return {};
    const bool hasLabel = std::ranges::find(own, label, &Attribution::label) != own.end();
    Evidence evidence{
        .source = Evidence::Imported, .label = hasLabel ? label : own[0].label, .tokens = tokenise(text)};
    evidence.contributions.resize(evidence.tokens.size());
    const TokenCover cover(evidence.tokens, sizeOf(text));
    for (const Attribution& span : own) {
        if (span.label == evidence.label && span.end <= text.size() &&
            !cover.spread(span.weight, {span.begin, span.end}, evidence.contributions))
            evidence.spacing += span.weight;
    }
    return evidence;
}

const DeltaClassifier* deltaOf(const Scorer& scorer)
{
    return dynamic_cast<const DeltaClassifier*>(&scorer.classifier());
}

bool hasWeights(const Run& run, const Job& job)
{
    return !run.models.empty() && run.models[0].scorer(job).linear() != nullptr;
}

bool hasExactEvidence(const Run& run, const Job& job)
{
    return hasWeights(run, job) || (!run.models.empty() && deltaOf(run.models[0].scorer(job)) != nullptr);
}

bool matchesStoredScore(double computed, double stored)
{
    constexpr double rounding = 1e-4;
    return std::abs(computed - stored) <= rounding * std::max(1.0, std::abs(stored));
}

QString changedScoreNotice(double computed, double stored)
{
    return tr("This adds up to %1, but the run stored %2: the model was trained with another version of ICU, a "
              "word list, a dictionary or a tagger. Train it again for evidence that fits its predictions.")
        .arg(formatSigned(computed, 4), formatSigned(stored, 4));
}

int foldOf(const Task& task, int document)
{
    const auto found = std::ranges::find_if(
        task.folds, [&](const Fold& fold) { return positionIn(fold.test, document) >= 0; });
    return found == task.folds.end() ? 0 : int(found - task.folds.begin());
}

} // namespace ductus
