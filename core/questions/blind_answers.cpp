#include "core/base/wording.h"
#include "core/questions/question_kinds.h"
#include "core/report/blind/blind_sheet.h"

namespace ductus {

Wording answerBlind(const Answers& answers, const Question& question, const Job& job)
{
    const Study& study = answers.study();
    const std::optional<BlindExperiment> experiment =
        findBlindExperiment(*study.corpus, study.annotations, blindDesignOf(question));
    if (!experiment)
        throw Error(tr("The study has no such blind sample."));
    return [corpus = study.corpus,
            scores = blindScores(*study.corpus, *experiment, study.runs, study.olderRuns, job)](const Job&) {
        return blindSheet(*corpus, scores);
    };
}

} // namespace ductus
