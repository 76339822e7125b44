#include "core/report/documents/annotated_document.h"

#include "core/base/wording.h"
#include "core/report/results/rejection_tables.h"
#include "core/text/layout.h"

namespace ductus {
namespace {

QString verdictOf(const QStringList& classes, std::span<const float> scores)
{
    QStringList ranked;
    for (const int label :
         firstOf(descendingOrder(sizeOf(scores), [&](int index) { return scores[index]; }), 3)) {
        if (std::isfinite(scores[label]))
            ranked.append(QString("%1 (%2)").arg(classes[label], formatSigned(scores[label], 2)));
    }
    const QString best = ranked.takeFirst();
    return ranked.isEmpty() ? tr("Predicted %1.").arg(best)
                            : tr("Predicted %1, ahead of %2.").arg(best, listed(ranked));
}

/// The confidence and the threshold, where the classes' scores do not already say as much.
QString confidenceClause(const Run& run, int position)
{
    const bool hasThreshold = std::isfinite(run.threshold);
    if (run.confidences.empty() || (run.hasScores() && !run.isCalibrated && run.task.kind == TaskKind::Closed))
        return {};
    QString subject;
    if (run.task.kind == TaskKind::Verification) {
        subject = run.classes[0];
    } else if (run.rejects(position) && run.hasScores()) {
        const std::span<const float> scores = run.scoresAt(position);
        subject = run.classes[std::ranges::max_element(scores) - scores.begin()];
    } else if (run.hasScores() && !run.isCalibrated) {
        return hasThreshold ? ' ' + tr("The threshold is %1.").arg(confidenceText(run, run.threshold))
                            : QString();
    }
    const QString value = confidenceText(run, run.confidences[position]);
    const QString clause = subject.isEmpty() ? confidenceTitle(run) + ' ' + value
                                             : tr("%1 for %2: %3").arg(confidenceTitle(run), subject, value);
    if (!hasThreshold)
        return ' ' + clause + '.';
    return ' ' +
           (run.rejects(position) ? tr("%1, below the threshold of %2.") : tr("%1, above the threshold of %2."))
               .arg(clause, confidenceText(run, run.threshold));
}

QString verdictOf(const Corpus& corpus, const Run& run, int document)
{
    const int position = positionIn(run.documents, document);
    if (position < 0)
        return positionIn(run.task.training(), document) >= 0
                   ? tr("A training document of %1.").arg(run.task.name)
                   : QString();
    const bool bestWins =
        run.task.kind != TaskKind::Verification && run.hasScores() && run.predicted[position] >= 0 &&
        run.scoresAt(position)[run.predicted[position]] == std::ranges::max(run.scoresAt(position));
    QString verdict = bestWins ? verdictOf(run.classes, run.scoresAt(position))
                               : tr("Predicted: %1.").arg(run.shownPredictionAt(position));
    verdict += confidenceClause(run, position);
    if (const Column& truth = corpus.column(run.task.target); run.task.kind == TaskKind::Open &&
                                                              truth.has(document) &&
                                                              !run.classes.contains(truth.valueOf(document)))
        verdict += ' ' + tr("The true author is an outsider.");
    return isTransductive(run) ? verdict + ' ' + tr("The run is transductive.") : verdict;
}

QString strongestWords(const Evidence& evidence, const QString& text)
{
    constexpr int shown = 5;
    const std::vector<WordContribution> words = contributionsByWord(evidence.explanation, text);
    QStringList lines;
    for (const int sign : {1, -1}) {
        QStringList strongest;
        for (int rank = 0; rank < std::min(shown, sizeOf(words)); ++rank) {
            const auto& [word, value] = words[sign > 0 ? rank : sizeOf(words) - 1 - rank];
            if (sign * value >= 0.005)
                strongest.append(word.left(24) + u'\u00a0' + formatSigned(value, 2));
        }
        if (!strongest.isEmpty())
            lines.append((sign > 0 ? evidence.favouring : evidence.opposing).name + ":  " +
                         strongest.join("   "));
    }
    return lines.join('\n');
}

void addEvidence(AnnotatedDocument& reading, const Corpus& corpus, const AnnotationRequest& request, int fold,
                 const Job& job)
{
    reading.whyNot = whyCannotExplain(*request.run, job);
    if (!reading.whyNot.isEmpty())
        return;
    const Model& model = request.run->models[fold].get(job);
    const QStringList& classes = model.classes();
    if (!request.label.isEmpty() && !classes.contains(request.label)) {
        reading.whyNot = tr("The model was not trained on %1.").arg(request.label);
        return;
    }
    // In verification it is the known author's score that meets the threshold, whichever is higher.
    const int unasked = request.run->task.kind == TaskKind::Verification ? 0 : predictedLabel;
    Evidence evidence{
        explain(model, reading.text, request.label.isEmpty() ? unasked : int(classes.indexOf(request.label)))};
    const Explanation& parts = evidence.explanation;
    const QString& label = classes[parts.label];
    if (classes.size() == 2 && request.run->task.kind != TaskKind::Verification) {
        const QString& other = classes[1 - parts.label];
        evidence.favouring = {tr("For %1").arg(label), classSeries(corpus, label).ink};
        evidence.opposing = {tr("For %1").arg(other), classSeries(corpus, other).ink};
    } else {
        evidence.favouring = {label.size() > 12 ? tr("For") : tr("For %1").arg(label),
                              corpus.classes().values.size() <= maxDistinctClasses
                                  ? classSeries(corpus, label).ink
                                  : Ink{Ink::Accent}};
        evidence.opposing = {tr("Against"), {Ink::Soft}};
    }
    const double fromText =
        std::accumulate(parts.contributions.begin(), parts.contributions.end(), parts.spacing);
    evidence.sum = tr("Text %1 and bias %2 make %3 for %4.")
                       .arg(formatSigned(fromText, 3), formatSigned(parts.bias, 3),
                            formatSigned(parts.scores[parts.label], 3), label);
    evidence.words = strongestWords(evidence, reading.text);
    reading.evidence = std::move(evidence);
}

QString attributesOf(const Corpus& corpus, int document)
{
    QStringList parts;
    for (const Column& column : corpus.columns) {
        const bool speaksForItself = column.name == attribute::genre || column.name == attribute::set;
        if (column.has(document) && column.name != attribute::file)
            parts.append(speaksForItself ? column.valueOf(document)
                                         : column.name + ' ' + column.valueOf(document));
    }
    parts.append(counted(corpus.wordCounts[document], "%n word", "%n words"));
    return parts.join(" · ");
}

} // namespace

AnnotatedDocument annotateDocument(const Corpus& corpus, int document, const AnnotationRequest& request,
                                   const Job& job)
{
    AnnotatedDocument reading{corpus.text(document), corpus.key(document), attributesOf(corpus, document)};
    for (const Pattern& pattern : request.marked)
        std::ranges::copy(matchesIn(reading.text, pattern, job), std::back_inserter(reading.matches));
    std::ranges::sort(reading.matches, {}, &Span::begin);
    if (corpus.isMail()) {
        reading.quoted = quotedParts(reading.text);
        reading.signature = signatureBlock(reading.text);
    }
    if (request.run)
        reading.verdict = verdictOf(corpus, *request.run, document);
    if (request.run && request.wantsEvidence)
        addEvidence(reading, corpus, request, foldOf(request.run->task, document), job);
    return reading;
}

AnnotatedDocument annotateText(const Corpus& corpus, const QString& text, const AnnotationRequest& request)
{
    AnnotatedDocument reading{text};
    addEvidence(reading, corpus, request, 0, Job(1));
    if (!reading.evidence)
        return reading;
    const Run& run = *request.run;
    const QStringList& classes = run.models[0].get().classes();
    const auto& scores = reading.evidence->explanation.scores;
    if (run.task.kind == TaskKind::Closed) {
        reading.verdict = verdictOf(classes, scores);
        return reading;
    }
    const auto best =
        run.task.kind == TaskKind::Verification ? scores.begin() : std::ranges::max_element(scores);
    reading.verdict = tr("Score for %1: %2.").arg(classes[best - scores.begin()], formatSigned(*best, 2));
    // A calibrated threshold is a probability, which the model alone cannot give.
    if (std::isfinite(run.threshold) && !run.isCalibrated)
        reading.verdict += ' ' + (*best < run.threshold ? tr("That is below the threshold of %1: Someone else.")
                                                        : tr("That is above the threshold of %1."))
                                     .arg(formatSigned(run.threshold, 2));
    return reading;
}

Link similarTrainingLink(const Corpus& corpus, const Run& run, int document, const QString& text,
                         const Job& job)
{
    constexpr int count = 20;
    std::vector<Neighbour> nearest = similarTraining(corpus, run, foldOf(run.task, document), text, count, job);
    std::ranges::sort(nearest, {}, &Neighbour::document);
    Link link{.caption = tr("%1 · training documents most like %2")
                             .arg(run.task.name, document < 0 ? tr("the typed text") : corpus.key(document)),
              .system = run.system,
              .task = run.task.name,
              .measure = tr("cosine")};
    for (const Neighbour& neighbour : nearest) {
        link.documents.push_back(neighbour.document);
        link.measures.push_back(neighbour.similarity);
    }
    return link;
}

} // namespace ductus
