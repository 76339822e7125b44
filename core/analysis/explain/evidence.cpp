#include "core/analysis/explain/evidence.h"

#include "core/base/wording.h"
#include "core/corpus/word_index.h"

#include <QHash>

#include <array>

namespace ductus {

EvidenceSource weightsSource();
EvidenceSource occlusionSource();

Evidence evidenceFor(const Scorer& scorer, const Passage& passage, int label, const Job& job)
{
    static const std::array sources{weightsSource(), occlusionSource()};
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

QString whyNoEvidence(const Run& run)
{
    return run.models.empty()
               ? tr("%1 came without its model, so its predictions cannot be traced to words.").arg(run.system)
               : QString();
}

QString whyNoWeights(const Run& run, const Job& job)
{
    if (run.models.empty() || run.models[0].scorer(job).linear() != nullptr)
        return whyNoEvidence(run);
    return tr("The learner of %1 has no weights, so its predictions cannot be traced to words.")
        .arg(run.system);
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
