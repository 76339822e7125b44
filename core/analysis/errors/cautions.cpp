#include "core/analysis/errors/cautions.h"

#include "core/base/wording.h"
#include "core/corpus/revisions.h"
#include "core/corpus/verification_problems.h"
#include "core/experiment/revised_runs.h"

#include <QHash>

namespace ductus {
namespace {

const QStringList cautionNames{"leak",           "unlearnable", "baseline",         "rejects-nobody",
                               "accepts-nobody", "signatures",  "earlier-revision", "corrected-labels",
                               "exclusions"};

QString outOf(const Selection& part, int whole)
{
    return tr("%1 of %2").arg(formatCount(sizeOf(part)), formatCount(whole));
}

/// The test documents that `pick` finds in any fold.
Selection inAnyFold(const Task& task, const std::function<Selection(const Fold&)>& pick)
{
    Selection found;
    for (const Fold& fold : task.folds)
        found = united(found, pick(fold));
    return found;
}

/// A copy among another problem's known texts gives nothing away, since it is no part of the reference.
Caution leakInProblems(const Corpus& corpus, const Result& result)
{
    Selection leaked;
    const std::vector<int>& originals = corpus.groups.originals;
    for (const VerificationProblem& problem : problemsOf(corpus, result.task())) {
        const auto isCopy = [&](int known) { return originals[known] == originals[problem.unknown]; };
        if (!originals.empty() && std::ranges::any_of(problem.known, isCopy))
            leaked.push_back(problem.unknown);
    }
    return {Caution::Leak, outOf(leaked, result.scores.documents), leaked};
}

Caution leakOf(const Corpus& corpus, const Result& result)
{
    if (holdsProblems(corpus, result.task()))
        return leakInProblems(corpus, result);
    const std::vector<int> works = corpus.works() != nullptr ? corpus.works()->codes : std::vector<int>();
    const Selection leaked = inAnyFold(result.task(), [&](const Fold& fold) {
        return united(corpus.groups.relativesOf(fold.test, fold.training),
                      sharingAKey(fold.test, fold.training, works));
    });
    return {Caution::Leak, outOf(leaked, result.scores.documents), leaked};
}

Caution unlearnableOf(const Corpus& corpus, const Result& result)
{
    if (result.task().kind != TaskKind::Closed)
        return {};
    const Column& classes = corpus.column(result.task().target);
    const Selection unlearnable = inAnyFold(result.task(), [&](const Fold& fold) {
        std::vector<bool> isTrained(classes.values.size());
        for (const int document : fold.training)
            isTrained[classes.codes[document]] = true;
        return where(fold.test, [&](int document) { return !isTrained[classes.codes[document]]; });
    });
    // Imported predictions may come from other folds, in which these could be learned.
    const Selection missed = intersected(unlearnable, result.errors());
    const double others = ratio(result.scores.correct, result.scores.documents - sizeOf(missed));
    return {Caution::Unlearnable,
            tr("%1; the accuracy on the others is %2")
                .arg(outOf(missed, result.scores.documents), formatNumber(others, 3)),
            missed};
}

Caution baselineOf(const Result& result)
{
    // Where most documents are by someone else, accuracy is not the score that counts.
    if (result.task().kind != TaskKind::Closed)
        return {};
    const int commonest = std::ranges::max(result.scores.classes, {}, &ClassScores::support).support;
    const double baseline = ratio(commonest, result.scores.documents);
    if (result.scores.accuracy.low > baseline)
        return {};
    return {Caution::Baseline,
            tr("%1 against %2").arg(formatNumber(result.scores.accuracy.value, 3), formatNumber(baseline, 3)),
            result.run->documents};
}

Caution oneSidednessOf(const Result& result)
{
    if (result.outsider < 0)
        return {};
    const Selection& all = result.run->documents;
    const int rejected = sizeOf(result.predictedAs(result.outsider));
    if (rejected > 0 && rejected < sizeOf(all))
        return {};
    return {rejected == 0 ? Caution::RejectsNobody : Caution::AcceptsNobody, countedDocuments(sizeOf(all)),
            all};
}

/// The fold's test documents whose last line is, in training, a signature of their own class.
Selection signedIn(const Fold& fold, const std::vector<int>& lastLines, const Column& classes)
{
    constexpr int fewestUses = 5;
    QHash<int, int> uses;
    QHash<std::pair<int, int>, int> usesByClass;
    for (const int document : fold.training) {
        if (lastLines[document] >= 0) {
            ++uses[lastLines[document]];
            ++usesByClass[{lastLines[document], classes.codes[document]}];
        }
    }
    return where(fold.test, [&](int document) {
        const int all = uses.value(lastLines[document]);
        return all >= fewestUses &&
               10 * usesByClass.value({lastLines[document], classes.codes[document]}) >= 9 * all;
    });
}

Caution signaturesOf(const Corpus& corpus, const Result& result)
{
    if (corpus.lastLines.empty() || result.verifies())
        return {};
    const Selection right = without(without(result.run->documents, result.errors()), result.rightlyRejected());
    const Selection withSignature =
        intersected(right, inAnyFold(result.task(), [&](const Fold& fold) {
                        return signedIn(fold, corpus.lastLines, corpus.column(result.task().target));
                    }));
    return 2 * withSignature.size() > right.size()
               ? Caution{Caution::Signatures, outOf(withSignature, sizeOf(right)), withSignature}
               : Caution();
}

Caution earlierRevisionOf(const Corpus& corpus, const Run& run)
{
    if (!isTouchedByEdits(corpus, run))
        return {};
    return {
        Caution::EarlierRevision,
        tr("revision %1 of %2")
            .arg(formatCount(revisionWithHash(corpus, run.corpusHash)), formatCount(sizeOf(editLogOf(corpus)))),
        run.documents};
}

Caution correctedLabelsOf(const Corpus& corpus, const Run& run)
{
    if (!corpus.revisions)
        return {};
    const Selection& corrected = corpus.revisions->corrected;
    const Selection tested = intersected(corrected, run.documents);
    const Selection trained = without(intersected(corrected, run.task.training()), tested);
    const QString inTest = tr("%1 tested").arg(outOf(tested, sizeOf(run.documents)));
    return {Caution::CorrectedLabels,
            trained.empty() ? inTest : tr("%1, %2 in training").arg(inTest, formatCount(sizeOf(trained))),
            united(tested, trained)};
}

Caution exclusionsOf(const Corpus& corpus, const Run& run)
{
    const std::vector<Task>& tasks = originalOf(corpus).tasks;
    const auto task = std::ranges::find(tasks, run.task.name, &Task::name);
    if (!corpus.revisions || task == tasks.end())
        return {};
    // Taking a label off spares a document the scoring, too.
    const Selection test = task->test();
    const Selection spared = where(without(test, corpus.revisions->cut), [&](int document) {
        return positionIn(corpus.excluded, document) >= 0 || !corpus.classes().has(document);
    });
    const Selection excluded =
        united(spared, where(excludedByUser(corpus), [&](int document) {
                   return document >= originalOf(corpus).size() && run.task.folds.size() > 1;
               }));
    return {Caution::Exclusions, countedDocuments(sizeOf(excluded)), excluded};
}

} // namespace

QString Caution::name() const
{
    return cautionNames[kind];
}

bool isCausedByEdits(const QString& name)
{
    return cautionNames.indexOf(name) >= Caution::EarlierRevision;
}

QString cautionTitle(const QString& name)
{
    return QStringList{tr("Test texts can be answered from memory"),
                       tr("Some classes cannot be learned"),
                       tr("No better than the commonest class"),
                       tr("Nobody is rejected"),
                       tr("Everybody is rejected"),
                       tr("The answers rest on signatures"),
                       tr("The corpus has been edited since"),
                       tr("Scored on corrected labels"),
                       tr("Test documents were excluded")}
        .value(cautionNames.indexOf(name));
}

std::vector<Caution> cautionsOf(const Corpus& corpus, const Result& result)
{
    std::vector<Caution> cautions;
    if (result.hasGold())
        cautions = {leakOf(corpus, result),
                    unlearnableOf(corpus, result),
                    baselineOf(result),
                    signaturesOf(corpus, result),
                    correctedLabelsOf(corpus, *result.run),
                    exclusionsOf(corpus, *result.run)};
    cautions.push_back(earlierRevisionOf(corpus, *result.run));
    cautions.push_back(oneSidednessOf(result));
    std::erase_if(cautions, [](const Caution& caution) { return caution.documents.empty(); });
    return cautions;
}

QString cautionSentence(Caution::Kind kind, const QString& cases)
{
    switch (kind) {
    case Caution::Leak:
        return tr("Some test documents have a copy, or others of their group, in training, so a model can "
                  "answer them from memory: %1.")
            .arg(cases);
    case Caution::Unlearnable:
        return tr("Some test documents are of a class that has nothing left to train on. They lower the score, "
                  "but are not the model's errors: %1.")
            .arg(cases);
    case Caution::Baseline:
        return tr("The accuracy is not reliably better than always answering the commonest class: %1.")
            .arg(cases);
    case Caution::RejectsNobody:
        return tr("The answer is never “someone else”, so every outsider is given to a candidate: %1.")
            .arg(cases);
    case Caution::AcceptsNobody:
        return tr("The answer is always “someone else”: %1.").arg(cases);
    case Caution::EarlierRevision:
        return tr("These predictions were made on an earlier revision of the corpus, and are held against its "
                  "present labels and documents: %1.")
            .arg(cases);
    case Caution::CorrectedLabels:
        return tr("The scores rest on labels that were corrected in this study, so they cannot be compared "
                  "with scores on the corpus as it came: %1.")
            .arg(cases);
    case Caution::Exclusions:
        return tr("Some test documents were excluded in this study, or lost their label, so the scores are not "
                  "those of the whole test set: %1.")
            .arg(cases);
    default:
        return tr("Most right answers end in a signature known from training, so the score says little about "
                  "style: %1.")
            .arg(cases);
    }
}

} // namespace ductus
