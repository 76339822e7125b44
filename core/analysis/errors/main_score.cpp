#include "core/analysis/errors/main_score.h"

#include "core/analysis/errors/rejection.h"
#include "core/base/wording.h"
#include "core/corpus/verification_problems.h"

namespace ductus {

MainScore mainScoreOf(const Corpus& corpus, const Result& result)
{
    if (corpus.conventions.scoring == Scoring::Pan2018)
        return {tr("Macro F1"), {result.scores.macro.f1}};
    if (holdsProblems(corpus, result.task()) && !result.run->confidences.empty())
        return {tr("AUC"), rejectionOf(result).auc};
    if (result.task().kind == TaskKind::Closed)
        return {tr("Accuracy"), result.scores.accuracy};
    return {result.verifies() ? tr("F1") : tr("Micro F1"), {result.scores.micro.f1}};
}

} // namespace ductus
