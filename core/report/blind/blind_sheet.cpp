#include "core/report/blind/blind_sheet.h"

#include "core/analysis/blind/blind_material.h"
#include "core/base/wording.h"
#include "core/corpus/verification_problems.h"
#include "core/metrics/significance.h"
#include "core/report/blind/blind_blocks.h"

namespace ductus {
namespace {

/// The place of the most accurate reader or model, or -1.
int bestOfKind(const BlindScores& scores, bool isReader)
{
    const auto best = std::ranges::find(scores.systems, isReader, &BlindScores::System::isReader);
    return best == scores.systems.end() ? -1 : int(best - scores.systems.begin());
}

QString blindHeadline(const BlindScores& scores)
{
    const int reader = bestOfKind(scores, true);
    const int model = bestOfKind(scores, false);
    const auto nameAt = [&](int system) { return shownBlindSystem(scores, system); };
    const auto accuracyAt = [&](int system) -> QString {
        return formatPercent(scores.systems[system].accuracy.value) + '%';
    };
    if (model < 0)
        return tr("%1 gets %2 of the sample right; always giving the same answer gets %3.")
            .arg(nameAt(reader), accuracyAt(reader), formatPercent(scores.baseline()) + '%');
    const BlindScores::Pair& pair = *scores.pairOf(reader, model);
    const QString sentence = !(pair.p < significanceLevel)
                                 ? tr("%1 (%2) is not reliably better or worse than %3 (%4; %5).")
                             : pair.difference.value > 0 ? tr("%1 (%2) is better than %3 (%4; %5).")
                                                         : tr("%1 (%2) is worse than %3 (%4; %5).");
    return sentence.arg(nameAt(reader), accuracyAt(reader), nameAt(model), accuracyAt(model),
                        pValueClause(pair.p));
}

QString blindSubline(const Corpus& corpus, const BlindScores& scores)
{
    const BlindDesign& design = scores.experiment.sample.design;
    const auto readers = std::ranges::count(scores.systems, true, &BlindScores::System::isReader);
    QStringList sentences{tr("All scores are of one sample of %1 from %2, drawn class by class with seed %3.")
                              .arg(countedDocuments(sizeOf(scores.documents)),
                                   taskTitle(corpus.task(design.task)), QString::number(design.seed))};
    if (readers > 1)
        sentences.append(tr("The reader named is the best of %1.").arg(formatCount(readers)));
    if (const auto models = sizeOf(scores.systems) - readers; models > 1)
        sentences.append(tr("The model named is the best of %1.").arg(formatCount(models)));
    return sentences.join(' ');
}

void addBlindCaution(Sheet& sheet, const QString& kind, const QString& sentence, const Selection& documents)
{
    addCaution(sheet, {.caption = sentence, .documents = documents, .detail = kind});
}

void addCautionsAboutReaders(Sheet& sheet, const BlindScores& scores)
{
    const auto addIfAny = [&](const QString& kind, const QString& sentence,
                              Selection BlindScores::System::*own) {
        QStringList cases;
        Selection documents;
        for (const BlindScores::System& system : scores.systems) {
            if (system.isReader && !(system.*own).empty()) {
                cases.append(shownSystem(system.name) + " (" +
                             tr("%1 of %2")
                                 .arg(formatCount(sizeOf(system.*own)), formatCount(sizeOf(scores.documents))) +
                             ')');
                documents = united(documents, system.*own);
            }
        }
        if (!cases.isEmpty())
            addBlindCaution(sheet, kind, sentence.arg(listed(cases, 4)), documents);
    };
    addIfAny("seen-before", tr("Some labels could be known from another reading by the same person: %1."),
             &BlindScores::System::seen);
    addIfAny("cannot-tell", tr("“Cannot tell” counts as an error, although a guess might have been right: %1."),
             &BlindScores::System::unanswered);
    if (const qsizetype discarded = scores.experiment.readersWho(BlindReading::Discarded).size(); discarded > 0)
        addBlindCaution(sheet, "discarded-readings",
                        counted(discarded, "%n reading of this sample was discarded after it had been scored.",
                                "%n readings of this sample were discarded after they had been scored."),
                        {});
}

void addCautionsAboutSample(Sheet& sheet, const BlindScores& scores)
{
    if (const Selection lost = without(scores.experiment.sample.selection(), scores.documents); !lost.empty())
        addBlindCaution(sheet, "sample-edited",
                        tr("Edits of the corpus took %1 out of the sample after it was drawn.")
                            .arg(countedDocuments(sizeOf(lost))),
                        lost);
    const int most = sizeOf(std::ranges::max(scores.byClass, {}, &Selection::size));
    Selection ofSmallClasses;
    int smallClasses = 0;
    for (const Selection& documents : scores.byClass) {
        if (sizeOf(documents) < most) {
            ++smallClasses;
            ofSmallClasses = united(ofSmallClasses, documents);
        }
    }
    if (smallClasses > 0)
        addBlindCaution(
            sheet, "unbalanced-sample",
            tr("The sample is not fully balanced: the largest class has %1, and others have fewer or "
               "none (%2 of %3 classes).")
                .arg(countedDocuments(most), formatCount(smallClasses), formatCount(scores.labels.size())),
            ofSmallClasses);
    if (!scores.cutShort.empty())
        addBlindCaution(sheet, "cut-short",
                        tr("Readers saw only the first %1 characters of %2.")
                            .arg(formatCount(longestBlindText), countedDocuments(sizeOf(scores.cutShort))),
                        scores.cutShort);
}

} // namespace

Sheet blindSheet(const Corpus& corpus, const BlindScores& scores)
{
    const BlindExperiment& experiment = scores.experiment;
    if (scores.systems.empty())
        return {.headline = experiment.readersWho(BlindReading::Finished).isEmpty()
                                ? tr("Nobody has finished reading this sample.")
                                : tr("No document of this sample is tested any more."),
                .subline = describeUnfinished(experiment)};
    Sheet sheet{.headline = blindHeadline(scores),
                .blocks = blindBlocks(corpus, scores),
                .subline = blindSubline(corpus, scores)};
    if (corpus.task(experiment.sample.design.task).kind != TaskKind::Closed)
        sheet.blocks.emplace_back(
            Remark{tr("Here “someone else” is a class like the others, and is right for an "
                      "outsider. The models keep the thresholds that they have on the whole task.")});
    if (!scores.incomplete.isEmpty())
        sheet.blocks.emplace_back(Remark{
            tr("Left out, for want of a prediction for every document: %1.").arg(listed(scores.incomplete))});
    if (const QString unfinished = describeUnfinished(experiment); !unfinished.isEmpty())
        sheet.blocks.emplace_back(Remark{unfinished});

    Results results;
    for (const BlindScores::System& system : scores.systems)
        results.push_back(evaluate(corpus, system.run));
    sheet = withCautions(std::move(sheet), corpus, results, true, [](const Block&) { return QSet<QString>(); });
    addCautionsAboutReaders(sheet, scores);
    addCautionsAboutSample(sheet, scores);
    return sheet;
}

QString blindSampleTitle(const Corpus& corpus, const BlindSample& sample)
{
    return QStringList{taskTitle(corpus.task(sample.design.task)), countedDocuments(sizeOf(sample.documents)),
                       tr("seed %1").arg(sample.design.seed)}
        .join(" · ");
}

QString describeUnfinished(const BlindExperiment& experiment)
{
    QStringList cases;
    for (const BlindReading& reading : experiment.readings) {
        if (reading.state == BlindReading::Unfinished)
            cases.append(
                reading.reader + " (" +
                tr("%1 of %2").arg(formatCount(reading.answeredCount()), formatCount(sizeOf(reading.answers))) +
                ')');
    }
    return cases.isEmpty() ? QString() : tr("Unfinished, and not counted: %1.").arg(listed(cases));
}

QString shownChoice(const QString& label)
{
    return label == outsiderClass || label == knownAuthorClass ? translated(label) : shownClass(label);
}

Question blindQuestion(const BlindDesign& design)
{
    return {"blind", {}, {design.task}, {{"size", design.size}, {"seed", qint64(design.seed)}}};
}

BlindDesign blindDesignOf(const Question& question)
{
    return {question.tasks.value(0), question.options["size"].toInt(),
            Seed(question.options["seed"].toInteger())};
}

} // namespace ductus
