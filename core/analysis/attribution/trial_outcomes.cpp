#include "core/analysis/attribution/trial_outcomes.h"

namespace ductus {

void TrialShare::add(const HeldOutTrial& trial, bool counts)
{
    share.add(trial.group, counts);
    if (counts && positionIn(documents, trial.document) < 0)
        documents.insert(std::ranges::lower_bound(documents, trial.document), trial.document);
}

TrialOutcomes::TrialOutcomes(const LengthValidation& validation)
{
    for (int index = 0; index < sizeOf(validation.answers); ++index) {
        const HeldOutTrial& trial = validation.trials[index];
        const AuthorAnswer& answer = validation.answers[index];
        const bool names = answer.kind == AuthorAnswer::Author;
        const bool isConfident = answer.probability >= confidentProbability;
        if (trial.isOutsider()) {
            outsidersRejected.add(trial, answer.kind == AuthorAnswer::SomeoneElse);
            outsidersNamed.add(trial, names);
            outsidersConfidentlyNamed.add(trial, names && isConfident);
            continue;
        }
        const bool isOwn = answer.nearest == trial.author;
        right.add(trial, names && isOwn);
        wrong.add(trial, names && !isOwn);
        rejected.add(trial, answer.kind == AuthorAnswer::SomeoneElse);
        confidentlyRight.add(trial, names && isOwn && isConfident);
        confidentlyWrong.add(trial, names && !isOwn && isConfident);
    }
    for (const SuspectTrial& pair : validation.pairs) {
        const HeldOutTrial& trial = validation.trials[pair.trial];
        (pair.isSameAuthor ? right : outsidersNamed).add(trial, pair.log10Ratio >= std::log10(answeringRatio));
        (pair.isSameAuthor ? rejected : outsidersRejected)
            .add(trial, pair.log10Ratio <= -std::log10(answeringRatio));
    }
    for (const HeldOutTrial& trial : validation.trials) {
        for (const StyleMethod method : styleMethods) {
            if (!trial.isOutsider())
                byMethod[method].add(trial, trial.likeness.nearestBy(method) == trial.author);
        }
    }
}

} // namespace ductus
