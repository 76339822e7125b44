#include "core/experiment/fitting.h"

#include "core/base/large_arrays.h"
#include "core/corpus/task_design.h"
#include "core/corpus/verification_problems.h"
#include "core/experiment/family_inputs.h"
#include "core/features/feature_matrix.h"
#include "core/learn/across_genres.h"

#include <QSet>

namespace ductus {
namespace {

bool usesBackground(const Recipe& recipe, const Task& task)
{
    return task.kind == TaskKind::Verification || recipe.learner.learner->needsOtherGenres ||
           recipe.training["other_genres"].toDouble() > 0 || !recipe.genres.isEmpty();
}

Selection withoutOmissions(const Corpus& corpus, const Omissions& omissions, const Selection& training)
{
    const QSet<QString> keys(omissions.documents.begin(), omissions.documents.end());
    const Column* genres = omissions.genres.isEmpty() ? nullptr : corpus.findColumn(attribute::genre);
    return where(training, [&](int document) {
        return (genres == nullptr || !omissions.genres.contains(genres->valueOf(document))) &&
               (keys.isEmpty() || !keys.contains(corpus.key(document)));
    });
}

FeatureCounts countsFor(const Fitting& fitting, const Job& job)
{
    const Corpus& corpus = fitting.corpus;
    std::vector<FamilyChoice> choices;
    for (const FamilyChoice& choice : fitting.recipe.features)
        choices.push_back(
            fitting.sibling ? fitting.sibling->vocabulary().blocks[choices.size()].choice
                            : learnedFrom(corpus, textsToLearnFrom(choice, corpus, fitting.task, fitting.fold),
                                          {choice}, fitting.seed, job)[0]);
    return countFeatures(corpus, united(fitting.fold.training, fitting.scored), choices, job, fitting.counted);
}

/// Gives documents as the learner takes them.
using RowSource = std::function<SparseMatrix(const Selection& documents)>;

RowSource rowSourceFor(const Fitting& fitting, const CountWeigher& weigher, const Job& job)
{
    const LearnerChoice& learner = fitting.recipe.learner;
    if (!learner.learner->readsSequences)
        return [&](const Selection& documents) { return weigher.matrix(documents, job); };
    const auto reader = std::make_shared<const TextWeigher>(weigher.vocabulary());
    reader->prepare(fitting.corpus, united(fitting.fold.training, fitting.scored), job);
    return [&, reader, shape = SequenceShape::from(learner.options)](const Selection& documents) {
        return reader->sequences(fitting.corpus, documents, shape, job);
    };
}

void addGenres(TrainingSet& training, const Fitting& fitting)
{
    const QStringList genres = genresLearned(fitting.corpus, fitting.task, fitting.fold.training);
    if (genres.empty())
        return;
    const Column& column = fitting.corpus.column(attribute::genre);
    for (const int document : fitting.fold.training)
        training.genres.push_back(column.has(document) ? int(genres.indexOf(column.valueOf(document)))
                                                       : sizeOf(genres));
    training.testedGenre = int(genres.indexOf(fitting.task.genre));
}

TrainingSet trainingSetOf(const Fitting& fitting, SparseMatrix rows, const Vocabulary& vocabulary,
                          const QStringList& classes)
{
    const Selection& documents = fitting.fold.training;
    const Options& options = fitting.recipe.training;
    TrainingSet training{std::move(rows), labelsAmong(classes, fitting.corpus, fitting.task, documents),
                         sizeOf(classes), std::vector<float>(documents.size(), 1)};
    training.progress = fitting.progress;
    training.groups = fitting.corpus.groups.among(documents);
    training.familyStarts.clear();
    for (const Vocabulary::Block& block : vocabulary.blocks)
        training.familyStarts.push_back(block.firstColumn);
    addGenres(training, fitting);
    evenOut(training.weights, training.genres, options["genre_weights"].toDouble());
    evenOut(training.weights, training.labels, options["class_weights"].toDouble());
    if (const float share = options["other_genres"].toFloat(); share > 0 && training.testedGenre >= 0) {
        for (int row = 0; row < sizeOf(documents); ++row)
            training.weights[row] *= training.genres[row] == training.testedGenre ? 1 : share;
    }
    return training;
}

void dampReversals(TrainingSet& training, CountWeigher& weigher, const Job& job)
{
    const std::vector<float> scales = agreementOfGenres(training, job);
    weigher.scaleColumns(scales);
    job.forEachRange(training.rows.rowCount(), 1024, [&](int begin, int end) {
        SparseMatrix& rows = training.rows;
        for (std::size_t index = rows.rowStarts[begin]; index < rows.rowStarts[end]; ++index)
            rows.entries[index].value *= scales[rows.entries[index].column];
    });
}

std::vector<float> scoreAll(const Classifier& classifier, int classCount, const RowSource& rowsOf,
                            const Selection& documents, const Job& job)
{
    std::vector<float> scores(documents.size() * classCount);
    job.forEachRange(sizeOf(documents), 64, [&](int begin, int end) {
        const SparseMatrix rows = rowsOf({documents.begin() + begin, documents.begin() + end});
        for (int row = 0; row < rows.rowCount(); ++row) {
            job.throwIfCancelled();
            std::ranges::copy(classifier.scores(rows.row(row)), &scores[std::size_t(begin + row) * classCount]);
        }
    });
    return scores;
}

/// Adds the surest `share` of the test documents that each class was given, labelled as they were predicted.
void addSurestPredictions(TrainingSet& training, const SparseMatrix& tested, const std::vector<float>& scores,
                          double share, const Job& job)
{
    std::vector<std::vector<std::pair<float, int>>> byClass(training.classCount);
    for (int row = 0; row < tested.rowCount(); ++row) {
        const auto own = std::span(scores).subspan(std::size_t(row) * training.classCount, training.classCount);
        const auto best = std::ranges::max_element(own);
        byClass[best - own.begin()].emplace_back(-*best, row);
    }
    if (!training.genres.empty() && training.testedGenre < 0)
        training.testedGenre = std::ranges::max(training.genres) + 1;
    std::vector<Entry> entries = withCapacity<Entry>(training.rows.entries.size() + tested.entries.size());
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        job.throwIfCancelled();
        entries.insert(entries.end(), training.rows.row(row).begin(), training.rows.row(row).end());
    }
    training.rows.entries = std::move(entries);
    for (int label = 0; label < training.classCount; ++label) {
        job.throwIfCancelled();
        std::ranges::sort(byClass[label]);
        for (const auto& [doubt, row] : firstOf(byClass[label], int(share * sizeOf(byClass[label])))) {
            std::ranges::copy(tested.row(row), std::back_inserter(training.rows.entries));
            training.rows.endRow();
            training.labels.push_back(label);
            training.weights.push_back(1);
            training.groups.push_back(-1);
            if (!training.genres.empty())
                training.genres.push_back(training.testedGenre);
        }
    }
}

std::vector<float> meanScores(const std::vector<float>& scores, int classCount)
{
    std::vector<double> means(classCount);
    for (std::size_t index = 0; index < scores.size(); ++index)
        means[index % classCount] += double(scores[index]) * classCount / double(scores.size());
    return {means.begin(), means.end()};
}

} // namespace

void evenOut(std::vector<float>& weights, const std::vector<int>& groups, double exponent)
{
    if (exponent == 0 || groups.empty())
        return;
    std::vector<double> sizes(std::ranges::max(groups) + 1);
    for (int row = 0; row < sizeOf(groups); ++row)
        sizes[groups[row]] += weights[row];
    double before = 0;
    double after = 0;
    for (const double size : sizes) {
        before += size;
        after += size > 0 ? std::pow(size, 1 - exponent) : 0;
    }
    for (int row = 0; row < sizeOf(groups); ++row)
        weights[row] *= float(std::pow(sizes[groups[row]], -exponent) * before / after);
}

Task taskAsTrained(const Corpus& corpus, const Recipe& recipe, Task task)
{
    if (!usesBackground(recipe, task))
        task.background.clear();
    for (Fold& fold : task.folds) {
        fold.training = withoutOmissions(corpus, recipe.omissions, united(fold.training, task.background));
        if (recipe.genres.isEmpty())
            continue;
        const Column& genres = corpus.column(attribute::genre);
        fold.training = where(fold.training,
                              [&](int document) { return recipe.genres.contains(genres.valueOf(document)); });
    }
    task = withGroupsApart(corpus, std::move(task));
    task.background = intersected(task.background, task.training());
    return task;
}

QStringList classesLearned(const Corpus& corpus, const Task& task, const Selection& training)
{
    const Column& target = corpus.column(task.target);
    if (task.kind != TaskKind::Verification)
        return target.valuesIn(training);
    QStringList classes = target.valuesIn(without(training, task.background));
    if (holdsProblems(corpus, task) || !intersected(training, task.background).empty())
        classes.append(outsiderClass);
    return classes;
}

QStringList genresLearned(const Corpus& corpus, const Task& task, const Selection& training)
{
    const Column* column = corpus.findColumn(attribute::genre);
    if (column == nullptr || task.target == attribute::genre)
        return {};
    const QStringList genres = column->valuesIn(training);
    return genres.size() < 2 ? QStringList() : genres;
}

std::vector<int> labelsAmong(const QStringList& classes, const Corpus& corpus, const Task& task,
                             const Selection& documents)
{
    const Column& target = corpus.column(task.target);
    std::vector<int> labelOfCode;
    for (const QString& value : target.values)
        labelOfCode.push_back(task.kind == TaskKind::Verification ? int(value != classes[0])
                                                                  : int(classes.indexOf(value)));
    std::vector<int> labels;
    labels.reserve(documents.size());
    for (const int document : documents)
        labels.push_back(target.has(document) ? labelOfCode[target.codes[document]] : -1);
    return labels;
}

Fitted fitAndScore(const Fitting& fitting, const Job& job)
{
    const Recipe& recipe = fitting.recipe;
    const Fold& fold = fitting.fold;
    QStringList classes = classesLearned(fitting.corpus, fitting.task, fold.training);
    CountWeigher weigher(countsFor(fitting, job), fold.training, job);

    const RowSource rowsOf = rowSourceFor(fitting, weigher, job);
    TrainingSet training = trainingSetOf(fitting, rowsOf(fold.training), weigher.vocabulary(), classes);
    const bool hasGenres = !training.genres.empty();
    if (hasGenres && recipe.training["damp_reversals"].toBool())
        dampReversals(training, weigher, job);
    const auto learn = [&] {
        return recipe.learner.learner->fit(training, recipe.learner.options, fitting.seed, job);
    };
    std::unique_ptr<Classifier> classifier =
        fitting.sibling ? fitting.sibling->classifier().forGenre(training.testedGenre) : learn();
    const auto scoresOf = [&](const Selection& documents) {
        return scoreAll(*classifier, sizeOf(classes), rowsOf, documents, job);
    };
    if (const double share = recipe.training["self_training"].toDouble(); share > 0) {
        addSurestPredictions(training, rowsOf(fold.test), scoresOf(fold.test), share, job);
        classifier = learn();
    }
    std::vector<float> offsets;
    if (hasGenres && recipe.training["centre_genres"].toBool())
        offsets = offsetsCentringGenres(training, *classifier, job);
    training = {};

    std::vector<float> scores = scoresOf(fitting.scored);
    if (recipe.training["recentre"].toBool()) {
        const std::vector<float> trained = meanScores(scoresOf(fold.training), sizeOf(classes));
        const std::vector<float> tested = meanScores(scoresOf(fold.test), sizeOf(classes));
        offsets.resize(classes.size());
        for (int label = 0; label < sizeOf(classes); ++label)
            offsets[label] += trained[label] - tested[label];
    }
    for (std::size_t index = 0; !offsets.empty() && index < scores.size(); ++index)
        scores[index] += offsets[index % offsets.size()];
    return {std::make_shared<const Scorer>(std::move(classes), std::move(weigher).takeVocabulary(),
                                           std::move(classifier), std::move(offsets)),
            fitting.scored, std::move(scores)};
}

} // namespace ductus
