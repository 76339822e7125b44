#include "core/experiment/runner.h"

#include "core/base/version.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace ductus {
namespace {

/// One model to fit, and the folds that it predicts.
struct Fit {
    struct Use {
        Run* run;
        const Fold* fold;
    };

    QString identity;
    const Column* target = nullptr;
    const Selection* training = nullptr;
    std::vector<Use> uses;
    ModelPtr model;
};

QString modelIdentity(const Corpus& corpus, Recipe recipe, const Task& task, const Fold& fold, Seed seed)
{
    recipe.name.clear();
    recipe.description.clear();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QStringList{version(), corpus.hash, recipe.toToml(), task.target, QString::number(seed), {}}
                     .join('\n')
                     .toUtf8());
    hash.addData(bytesOf(fold.training));
    return hash.result().toHex();
}

Run blankRun(const Corpus& corpus, const Recipe& recipe, const Task& task, Seed seed)
{
    Run run{.system = recipe.name,
            .task = task,
            .classes = corpus.column(task.target).valuesIn(task.training()),
            .documents = task.test(),
            .recipe = recipe.toToml(),
            .seed = seed,
            .corpusHash = corpus.hash,
            .version = version()};
    run.predicted.assign(run.documents.size(), noAnswer);
    run.scores.assign(run.documents.size() * run.classes.size(), -std::numeric_limits<float>::infinity());
    return run;
}

std::vector<int> positionsIn(const QStringList& list, const QStringList& wanted)
{
    std::vector<int> positions;
    for (const QString& item : wanted)
        positions.push_back(int(list.indexOf(item)));
    return positions;
}

void predict(const Classifier& classifier, const QStringList& classes, const CountWeigher& weigher,
             const Fit::Use& use, const Job& job)
{
    Run& run = *use.run;
    const Selection& test = use.fold->test;
    const std::vector<int> runClassOf = positionsIn(run.classes, classes);
    job.forEachRange(sizeOf(test), 128, [&](int begin, int end) {
        const SparseMatrix rows = weigher.matrix({test.begin() + begin, test.begin() + end});
        for (int row = 0; row < rows.rowCount(); ++row) {
            const std::vector<float> scores = classifier.scores(rows.row(row));
            const std::size_t position = positionIn(run.documents, test[begin + row]);
            run.predicted[position] = runClassOf[std::ranges::max_element(scores) - scores.begin()];
            for (int label = 0; label < sizeOf(scores); ++label)
                run.scores[position * run.classes.size() + runClassOf[label]] = scores[label];
        }
    });
}

ModelPtr fitAndPredict(const Fit& fit, const Recipe& recipe, const FeatureCounts& counts, Seed seed,
                       const Job& job)
{
    QStringList classes = fit.target->valuesIn(*fit.training);
    const std::vector<int> labelOfCode = positionsIn(classes, fit.target->values);
    CountWeigher weigher(counts, *fit.training);
    job.throwIfCancelled();

    TrainingSet training{weigher.matrix(*fit.training), {}, sizeOf(classes)};
    for (const int document : *fit.training)
        training.labels.push_back(labelOfCode[fit.target->codes[document]]);
    auto classifier = recipe.learner.learner->fit(training, recipe.learner.options, seed, job);
    training = {};

    for (const Fit::Use& use : fit.uses)
        predict(*classifier, classes, weigher, use, job);
    return std::make_shared<const Model>(std::move(classes), std::move(weigher).takeVocabulary(),
                                         std::move(classifier));
}

QStringList tasksMatching(const Corpus& corpus, const QStringList& globs)
{
    const QStringList names = corpus.taskNames();
    QStringList wanted = globs.isEmpty() ? names : QStringList();
    for (const QString& glob : globs) {
        const QStringList matches =
            names.contains(glob) ? QStringList{glob}
                                 : names.filter(QRegularExpression::fromWildcard(glob, Qt::CaseSensitive));
        if (matches.isEmpty())
            throw Error(tr("No task matches %1.").arg(inQuotes(glob)), suggest(glob, names));
        wanted += matches;
    }
    return wanted;
}

} // namespace

Runs runsOnTasks(const Corpus& corpus, Runs runs, const QStringList& globs)
{
    const QStringList wanted = tasksMatching(corpus, globs);
    std::erase_if(runs, [&](const RunPtr& run) { return !wanted.contains(run->task.name); });
    return runs;
}

QString obstacleTo(const Corpus& corpus, const Task& task)
{
    if (task.kind != TaskKind::Closed)
        return tr("only closed tasks can be trained, not open attribution or verification");
    const Column& target = corpus.column(task.target);
    for (const Fold& fold : task.folds) {
        if (target.valuesIn(fold.training).size() < 2)
            return tr("training needs documents of at least two classes");
    }
    return {};
}

std::vector<Task> chooseTasks(const Corpus& corpus, const QStringList& globs, std::vector<Warning>& warnings)
{
    if (corpus.tasks.empty())
        throw Error(tr("The corpus has no task."),
                    tr("Training needs labelled documents of at least two classes."));
    const QStringList wanted = tasksMatching(corpus, globs);

    std::vector<Task> chosen;
    QMap<QString, QStringList> leftOut;
    for (const Task& task : corpus.tasks) {
        if (!wanted.contains(task.name))
            continue;
        if (const QString obstacle = obstacleTo(corpus, task); obstacle.isEmpty())
            chosen.push_back(task);
        else
            leftOut[obstacle].append(task.name);
    }
    for (const auto& [obstacle, tasks] : leftOut.asKeyValueRange()) {
        const QString message = tr("%1 cannot be run: %2.").arg(listed(tasks, 12), obstacle);
        if (chosen.empty())
            throw Error(message);
        warnings.push_back({{}, message});
    }
    return chosen;
}

Runs runRecipe(const Corpus& corpus, const Recipe& recipe, const std::vector<Task>& tasks,
               const RunSettings& settings, const Job& job)
{
    std::vector<Run> runs;
    Selection needed;
    for (const Task& task : tasks) {
        if (const QString obstacle = obstacleTo(corpus, task); !obstacle.isEmpty())
            throw Error(tr("%1 cannot be run: %2.").arg(task.name, obstacle));
        runs.push_back(blankRun(corpus, recipe, task, settings.seed));
        needed = united(needed, united(task.training(), task.test()));
    }

    std::vector<Fit> fits;
    const auto fitFor = [&](const Run& run, const Fold& fold) -> Fit& {
        const QString identity = modelIdentity(corpus, recipe, run.task, fold, settings.seed);
        const auto found = std::ranges::find(fits, identity, &Fit::identity);
        return found != fits.end()
                   ? *found
                   : fits.emplace_back(Fit{identity, &corpus.column(run.task.target), &fold.training});
    };
    for (Run& run : runs) {
        for (const Fold& fold : run.task.folds)
            fitFor(run, fold).uses.push_back({&run, &fold});
    }
    // The largest first, so that no core is left alone with a long one at the end.
    std::ranges::stable_sort(fits, std::greater(), [](const Fit& fit) { return fit.training->size(); });

    const FeatureCounts counts = countFeatures(corpus, needed, recipe.features, job);
    std::atomic<int> done = 0;
    job.report(tr("Training"), 0, sizeOf(fits));
    job.forEach(sizeOf(fits), [&](int index) {
        ModelPtr model = fitAndPredict(fits[index], recipe, counts, settings.seed, job);
        if (settings.keepModels)
            fits[index].model = std::move(model);
        job.report(tr("Training"), ++done, sizeOf(fits));
    });

    Runs finished;
    for (Run& run : runs) {
        for (const Fold& fold : run.task.folds) {
            if (const Fit& fit = fitFor(run, fold); fit.model)
                run.models.emplace_back(fit.identity, [model = fit.model] { return model; });
        }
        finished.push_back(std::make_shared<const Run>(std::move(run)));
    }
    return finished;
}

} // namespace ductus
