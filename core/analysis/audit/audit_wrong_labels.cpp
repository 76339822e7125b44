#include "core/analysis/audit/audit_input.h"
#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/features/feature_matrix.h"
#include "core/learn/subsets.h"
#include "core/metrics/calibration.h"

namespace ductus {
namespace {

constexpr int fewestToJudgeLabels = 50;
constexpr int fewestInAClass = 5;
constexpr double confidentProbability = 0.8;

/// The labelled documents of classes that can be learned or, in a very large corpus, a sample of them.
Selection documentsToJudge(const Corpus& corpus, const Selection& documents)
{
    constexpr double mostInCorpus = 30'000;
    constexpr int mostClasses = 200;
    Selection sample =
        where(labelled(corpus, documents), [&](int document) { return corpus.wordCounts[document] > 0; });
    Random(defaultSeed).shuffle(sample);
    sample = firstOf(sample, int(std::ceil(sizeOf(sample) * std::min(1.0, mostInCorpus / corpus.size()))));
    std::ranges::sort(sample);
    std::vector<Selection> classes = groupedByKey(sample, corpus.classes().codes);
    std::erase_if(classes, [](const Selection& members) { return members.size() < fewestInAClass; });
    std::ranges::stable_sort(classes, std::greater(), &Selection::size);
    Selection judged;
    for (const Selection& members : firstOf(classes, mostClasses))
        judged = united(judged, members);
    return classes.size() < 2 || judged.size() < fewestToJudgeLabels ? Selection() : judged;
}

/// Per document, the scores of a model that saw neither it nor its group. Empty if its fold lacks a class.
std::vector<std::vector<float>> outOfFoldScores(const Corpus& corpus, const Selection& documents,
                                                const TrainingSet& all, const Job& job)
{
    LearnerChoice learner = LearnerChoice::withDefaults(learnerNamed("svm"));
    learner.options["tolerance"] = 1.0;
    const std::vector<Fold> folds = crossValidationFolds(corpus, corpus.classes(), documents);
    std::vector<std::vector<float>> scores(documents.size());
    job.forEach(sizeOf(folds), [&](int fold) {
        std::vector<int> rows;
        for (const int document : folds[fold].training)
            rows.push_back(positionIn(documents, document));
        const TrainingSet training = subsetOf(all, rows, {0, all.rows.columnCount}, job);
        const std::vector<int> sizes = classSizesOf(training);
        const auto classifier = learner.learner->fit(training, learner.options, defaultSeed, job);
        for (const int document : folds[fold].test) {
            if (const int row = positionIn(documents, document); sizes[all.labels[row]] > 1)
                scores[row] = classifier->scores(all.rows.row(row));
        }
    });
    return scores;
}

Finding wrongLabelsOf(const AuditInput& input, const AuditPart& part)
{
    const Corpus& corpus = input.corpus;
    const Selection documents = documentsToJudge(corpus, part.documents);
    if (documents.empty())
        return {};
    input.job.report(tr("Checking labels"));
    FamilyChoice words = FamilyChoice::withDefaults(familyNamed("word-ngrams"));
    words.options["max_n"] = 1;
    const QStringList classes = corpus.classes().valuesIn(documents);
    TrainingSet all{.rows = featureMatrix(corpus, documents, {words}, defaultSeed, input.job).rows,
                    .classCount = sizeOf(classes)};
    for (const int document : documents)
        all.labels.push_back(int(classes.indexOf(corpus.classes().valueOf(document))));
    const std::vector<std::vector<float>> scores = outOfFoldScores(corpus, documents, all, input.job);
    const std::vector<int> scored =
        where(indices(sizeOf(scores)), [&](int row) { return !scores[row].empty(); });
    std::vector<ScoredExample> examples;
    for (const int row : scored)
        examples.push_back({scores[row], all.labels[row]});
    const double temperature = likeliestTemperature(examples);

    const auto answerOf = [&](int row) {
        return int(std::ranges::max_element(scores[row]) - scores[row].begin());
    };
    const auto doubtOf = [&](int row) {
        return answerOf(row) == all.labels[row] ? 0 : probabilityOf(scores[row], answerOf(row), temperature);
    };
    std::vector<int> doubted = where(scored, [&](int row) { return doubtOf(row) >= confidentProbability; });
    Finding finding;
    for (const int row : doubted)
        finding.documents.push_back(documents[row]);
    std::ranges::stable_sort(doubted, std::greater(), doubtOf);
    for (const int row : doubted)
        finding.instances.emplace_back(input.textInstance({documents[row]})).detail = [&] {
            return tr("labelled %1; given to %2 with probability %3")
                .arg(classes[all.labels[row]], classes[answerOf(row)], formatNumber(doubtOf(row), 2));
        };
    finding.summary = [&] {
        return tr("%1 confidently given to another class in cross-validation, of %2 examined.")
            .arg(counted(sizeOf(doubted), "%n document is", "%n documents are"), formatCount(sizeOf(scored)));
    };
    return finding;
}

std::vector<Finding> findWrongLabels(const AuditInput& input)
{
    // Problems use the same names for different people.
    if (input.corpus.conventions.hasProblems || input.corpus.conventions.hasVerificationProblems())
        return {};
    return input.inEachPart([&](const AuditPart& part) { return wrongLabelsOf(input, part); });
}

} // namespace

Check wrongLabelCheck()
{
    return {"wrong-label",
            tr("A document that cross-validation within its set gives to another class with a calibrated "
               "probability of at least 0.8. Its label may be wrong, or it may be unusual: read it to tell."),
            0.1,
            findWrongLabels,
            tr("Text"),
            tr("Likely wrong labels")};
}

} // namespace ductus
