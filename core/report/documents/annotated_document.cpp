#include "core/report/documents/annotated_document.h"

#include "core/analysis/explain/similar.h"
#include "core/base/wording.h"
#include "core/corpus/layers.h"
#include "core/corpus/search.h"
#include "core/experiment/result.h"
#include "core/features/layer_choice.h"
#include "core/report/documents/evidence_wording.h"
#include "core/report/documents/rule_wording.h"
#include "core/report/results/rejection_tables.h"
#include "core/text/layout.h"

#include <functional>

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
        return positionIn(run.task.training(), document) >= 0 ? tr("The model was trained on this document.")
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
    return run.isTransductive ? verdict + ' ' + tr("The run is transductive.") : verdict;
}

QString strongestWords(const ShownEvidence& evidence, const QString& text)
{
    constexpr int shown = 4;
    const std::vector<WordContribution> words = contributionsByWord(evidence, text);
    QStringList lines;
    for (const int sign : {1, -1}) {
        QStringList strongest;
        for (int rank = 0; rank < std::min(shown, sizeOf(words)); ++rank) {
            const auto& [word, value] = words[sign > 0 ? rank : sizeOf(words) - 1 - rank];
            if (sign * value >= 0.0005)
                strongest.append(word.left(24) + u'\u00a0' +
                                 formatSigned(value, std::abs(value) < 0.1 ? 3 : 2));
        }
        if (!strongest.isEmpty())
            lines.append((sign > 0 ? evidence.favouring : evidence.opposing).name + ":  " +
                         strongest.join("   "));
    }
    return lines.join('\n');
}

/// Empty if the evidence adds up to what the run stored for the document.
QString changedScoreOf(const Run& run, int document, const Evidence& evidence, const QString& label)
{
    const int position = positionIn(run.documents, document);
    if (position < 0)
        return {};
    const double computed = evidence.scores[evidence.label];
    const double stored = run.scoresAt(position)[run.classes.indexOf(label)];
    return matchesStoredScore(computed, stored) ? QString() : changedScoreNotice(computed, stored);
}

/// What the run's model sees of a document, or with -1 of `text`.
Passage passageFor(const Scorer& scorer, const Corpus& corpus, int document, const QString& text)
{
    return document < 0 ? scorer.passage(text) : scorer.passage(corpus, document);
}

void showEvidence(AnnotatedDocument& annotated, const Corpus& corpus, const Run& run,
                  const QStringList& classes, ShownEvidence evidence)
{
    const QString& label = classes[evidence.label];
    if (classes.size() == 2 && run.task.kind != TaskKind::Verification) {
        const QString& other = classes[1 - evidence.label];
        evidence.favouring = {tr("For %1").arg(label), classSeries(corpus, label).ink};
        evidence.opposing = {tr("For %1").arg(other), classSeries(corpus, other).ink};
    } else {
        evidence.favouring = {label.size() > 12 ? tr("For") : tr("For %1").arg(label),
                              corpus.classes().values.size() <= maxDistinctClasses
                                  ? classSeries(corpus, label).ink
                                  : Ink{Ink::Accent}};
        evidence.opposing = {tr("Against"), {Ink::Soft}};
    }
    evidence.words = strongestWords(evidence, annotated.text);
    annotated.evidence = std::move(evidence);
}

void addEvidence(AnnotatedDocument& annotated, const Corpus& corpus, const AnnotationRequest& request,
                 int document, const Job& job)
{
    if (const Run& run = *request.run; run.models.empty()) {
        const auto [found, account] =
            outsideEvidence(corpus, run, document, annotated.text, request.label, job);
        if (found)
            showEvidence(annotated, corpus, run, run.classes, {*found, {}, {}, account});
        else
            annotated.whyNot = account;
        return;
    }
    const int fold = foldOf(request.run->task, document);
    const Scorer& scorer = request.run->models[fold].scorer(job);
    const QStringList& classes = scorer.classes();
    if (!request.label.isEmpty() && !classes.contains(request.label)) {
        annotated.whyNot = tr("The model was not trained on %1.").arg(request.label);
        return;
    }
    // In verification it is the known author's score that meets the threshold, whichever is higher.
    const int unasked = request.run->task.kind == TaskKind::Verification ? 0 : predictedLabel;
    ShownEvidence evidence;
    try {
        evidence = {evidenceFor(scorer, passageFor(scorer, corpus, document, annotated.text),
                                request.label.isEmpty() ? unasked : int(classes.indexOf(request.label)), job)};
    } catch (const MissingLayer& missing) {
        annotated.whyNot = missing.cause();
        return;
    }
    const QString changed = changedScoreOf(*request.run, document, evidence, classes[evidence.label]);
    const QString account = evidence.source == Evidence::Rules
                                ? decidingRuleText(corpus, *request.run, fold, evidence.rule, job)
                                : accountOf(evidence, classes);
    evidence.sum = QString(account + ' ' + changed).trimmed();
    if (std::ranges::any_of(scorer.vocabulary().blocks, [](const Vocabulary::Block& block) {
            return block.choice.family->name == documentVectorsFamilyName;
        }))
        evidence.sum += ' ' + tr("What the document’s vector adds cannot be traced to words.");
    showEvidence(annotated, corpus, *request.run, classes, std::move(evidence));
}

/// What speaks for the prediction and not for the true class, and the reverse.
void contrastWithTruth(AnnotatedDocument& annotated, const Corpus& corpus, AnnotationRequest request,
                       int document, const Job& job)
{
    AnnotatedDocument ofTruth{annotated.text};
    request.label = annotated.truth;
    addEvidence(ofTruth, corpus, request, document, job);
    if (!annotated.evidence || !ofTruth.evidence || annotated.evidence->label == ofTruth.evidence->label ||
        annotated.evidence->tokens != ofTruth.evidence->tokens)
        return;
    ShownEvidence& evidence = *annotated.evidence;
    std::ranges::transform(evidence.contributions, ofTruth.evidence->contributions,
                           evidence.contributions.begin(), std::minus());
    if (corpus.classes().values.size() > maxDistinctClasses)
        evidence.favouring.ink = {Ink::Error};
    else
        evidence.opposing.ink = classSeries(corpus, annotated.truth).ink;
    evidence.favouring.name = tr("For the prediction");
    evidence.opposing.name = tr("For the true class");
    // Any other evidence keeps the account of where it comes from.
    if (evidence.source == Evidence::Weights && !request.run->models.empty())
        evidence.sum = tr("The prediction leads %1 by %2.")
                           .arg(annotated.truth, formatSigned(evidence.scores[evidence.label] -
                                                                  evidence.scores[ofTruth.evidence->label],
                                                              3));
    evidence.words = strongestWords(evidence, annotated.text);
}

/// A message goes by its subject. The line under the heading has the few short attributes that matter most.
void addHeader(AnnotatedDocument& annotated, const Corpus& corpus, int document)
{
    constexpr int maxBrief = 3;
    constexpr int longestBrief = 40;
    const Column* subjects = corpus.conventions.isRawMail ? corpus.findColumn("subject") : nullptr;
    annotated.heading =
        subjects != nullptr && subjects->has(document) ? subjects->valueOf(document) : corpus.key(document);
    annotated.truth = corpus.classes().valueOf(document);

    QStringList brief;
    QStringList all{tr("key: %1").arg(corpus.key(document))};
    for (const Column& column : corpus.columns) {
        if (!column.has(document))
            continue;
        const QString value = column.valueOf(document);
        all.append(column.name + ": " + excerpt(value, 300));
        if (column.name == attribute::file || column.name == corpus.target || value.size() > longestBrief ||
            corpus.conventions.minorAttributes.contains(column.name))
            continue;
        if (column.name == attribute::genre || column.name == attribute::set)
            brief.prepend(value);
        else
            brief.append(column.name + ' ' + value);
    }
    annotated.attributes =
        (brief.mid(0, maxBrief) << counted(corpus.wordCounts[document], "%n word", "%n words")).join(" · ");
    annotated.details = all.join('\n');
}

void addAnswer(AnnotatedDocument& annotated, const Corpus& corpus, const Run& run, int document)
{
    annotated.verdict = verdictOf(corpus, run, document);
    if (const int position = positionIn(run.documents, document); position >= 0) {
        annotated.called = run.shownPredictionAt(position);
        annotated.isWrong = !annotated.truth.isEmpty() && !isRightAbout(run, position, annotated.truth);
    }
}

constexpr int similarCount = 20;

Link withNeighbours(Link link, std::vector<Neighbour> nearest)
{
    std::ranges::sort(nearest, {}, &Neighbour::document);
    for (const Neighbour& neighbour : nearest) {
        link.documents.push_back(neighbour.document);
        link.measures.push_back(neighbour.measure);
    }
    return link;
}

} // namespace

QStringList AnnotatedDocument::annotationsAt(int offset) const
{
    QStringList lines;
    for (const LayerWord& word : words.words) {
        if (offset < word.span.begin || offset >= word.span.end)
            continue;
        QStringList values;
        for (int field = 0; field < wordFieldCount; ++field)
            values.append(words.value(word, WordField(field)));
        values.removeAll(QString());
        lines.append(values.join(" · "));
    }
    return lines;
}

AnnotatedDocument annotateDocument(const Corpus& corpus, int document, const AnnotationRequest& request,
                                   const Job& job)
{
    AnnotatedDocument annotated{corpus.text(document)};
    addHeader(annotated, corpus, document);
    annotated.wrappingBreaks = wrappingBreaks(annotated.text);
    annotated.hasVector = vectorLayerOf(corpus, document) != nullptr;
    const Layers layers = layersByPreference(corpus);
    const auto hasWords = [&](const LayerPtr& layer) {
        return layer->dimensions == 0 && layer->covers(document);
    };
    if (const auto layer = std::ranges::find_if(layers, hasWords); layer != layers.end())
        annotated.words = (*layer)->wordsOf(document, job);
    for (const Pattern& pattern : request.marked)
        std::ranges::copy(matchesIn(corpus, document, pattern, job), std::back_inserter(annotated.matches));
    std::ranges::sort(annotated.matches, {}, &Span::begin);
    if (corpus.conventions.hasMessages) {
        annotated.quoted = quotedParts(annotated.text);
        annotated.signature = signatureBlock(annotated.text);
    }
    if (request.run)
        addAnswer(annotated, corpus, *request.run, document);
    if (!request.run || !request.wantsEvidence)
        return annotated;

    AnnotationRequest asked = request;
    if (request.subject == AnnotationRequest::Truth)
        asked.label = annotated.truth;
    if (request.subject != AnnotationRequest::Label && annotated.truth.isEmpty())
        annotated.whyNot = tr("This document has no true class.");
    else
        addEvidence(annotated, corpus, asked, document, job);
    if (request.subject == AnnotationRequest::PredictedAgainstTruth)
        contrastWithTruth(annotated, corpus, request, document, job);
    return annotated;
}

AnnotatedDocument annotateText(const Corpus& corpus, const QString& text, const AnnotationRequest& request,
                               const Job& job)
{
    AnnotatedDocument annotated{text};
    addEvidence(annotated, corpus, request, -1, job);
    if (!annotated.evidence)
        return annotated;
    const Run& run = *request.run;
    if (run.models.empty()) {
        annotated.verdict = surrogateVerdict(*annotated.evidence, run);
        return annotated;
    }
    const Model model = run.models[0].get(job);
    const QStringList& classes = model.scorer->classes();
    const Prediction prediction = model.decide(annotated.evidence->scores);
    if (run.task.kind == TaskKind::Closed && prediction.answer >= 0) {
        annotated.verdict = verdictOf(classes, prediction.scores);
        if (run.isCalibrated)
            annotated.verdict +=
                ' ' + confidenceTitle(run) + ' ' + confidenceText(run, prediction.confidence) + '.';
        return annotated;
    }
    annotated.verdict = tr("%1 for %2: %3")
                            .arg(confidenceTitle(run), classes[model.rule.proposal(prediction.scores)],
                                 confidenceText(run, prediction.confidence)) +
                        '.';
    if (std::isfinite(model.rule.threshold))
        annotated.verdict += ' ' + (prediction.confidence < model.rule.threshold
                                        ? tr("That is below the threshold of %1: Someone else.")
                                        : tr("That is above the threshold of %1."))
                                       .arg(confidenceText(run, model.rule.threshold));
    return annotated;
}

Link similarTrainingLink(const Corpus& corpus, const Run& run, int document, const QString& text,
                         const Job& job)
{
    const int fold = foldOf(run.task, document);
    const Passage passage = passageFor(run.models[fold].scorer(job), corpus, document, text);
    std::vector<Neighbour> nearest = similarTraining(corpus, run, fold, passage, similarCount, job);
    const QString distance = run.models[fold].scorer(job).classifier().distanceName();
    Link link{.caption = tr("%1 · training documents most like %2")
                             .arg(run.task.name, document < 0 ? tr("the typed text") : corpus.key(document)),
              .system = run.system,
              .task = run.task.name,
              .measure = distance.isEmpty() ? tr("cosine") : distance,
              .isSmallestFirst = !distance.isEmpty()};
    return withNeighbours(std::move(link), std::move(nearest));
}

Link similarVectorsLink(const Corpus& corpus, int document, const Job& job)
{
    const LayerPtr layer = vectorLayerOf(corpus, document);
    if (!layer)
        throw MissingLayer(tr("This document has no vector."));
    return withNeighbours({.caption = tr("%1 · documents most like %2").arg(layer->name, corpus.key(document)),
                           .measure = tr("cosine")},
                          similarVectors(corpus, *layer, document, similarCount, job));
}

} // namespace ductus
