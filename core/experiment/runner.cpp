#include "core/experiment/runner.h"

#include "core/base/version.h"
#include "core/experiment/deciding.h"

#include <QCryptographicHash>

namespace ductus {
namespace {

/// One model to fit, and the folds that it predicts.
struct Fit {
    struct Use {
        int trial = 0;
        int fold = 0;
    };

    QString identity;
    std::vector<Use> uses;
    ModelPtr model;
};

QString modelIdentity(const Corpus& corpus, const Trial& trial, const Fold& fold, Seed seed)
{
    Recipe recipe = trial.recipe;
    recipe.name.clear();
    recipe.description.clear();
    const Task& task = trial.task;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    // With other genres beside it, the tested one has weights of its own.
    const QString genre = task.setting == Setting::InGenre && !task.background.empty() ? task.genre : QString();
    hash.addData(QStringList{version(), corpus.hash, recipe.toToml(), task.target, genre, QString::number(seed)}
                     .join('\n')
                     .toUtf8());
    for (const Selection& documents :
         {fold.training, task.background, recipe.isTransductive() ? fold.test : Selection()}) {
        hash.addData(QByteArray::number(sizeOf(documents)) + ':');
        hash.addData(bytesOf(documents));
    }
    return hash.result().toHex();
}

Run blankRun(const Corpus& corpus, const Trial& trial, Seed seed)
{
    Run run{.system = trial.recipe.system(),
            .task = trial.task,
            .classes = classesLearned(corpus, trial.task, trial.task.training()),
            .documents = trial.task.test(),
            .isCalibrated = trial.recipe.training["calibrate"].toBool(),
            .recipe = trial.recipe.toToml(),
            .seed = seed,
            .corpusHash = corpus.hash,
            .version = version()};
    run.predicted.assign(run.documents.size(), noAnswer);
    run.confidences.resize(run.documents.size());
    run.scores.assign(run.documents.size() * run.classes.size(), -std::numeric_limits<float>::infinity());
    return run;
}

Selection toScore(const Task& task, const Selection& test)
{
    return task.kind == TaskKind::Closed ? test : united(test, task.validation);
}

/// The families that learn nothing, counted on every document that a trial needs.
FeatureCounts countShared(const Corpus& corpus, const std::vector<Trial>& trials, const Job& job)
{
    Selection needed;
    std::vector<FamilyChoice> choices;
    for (const auto& [recipe, task] : trials) {
        needed = united(needed, united(task.training(), toScore(task, task.test())));
        std::ranges::copy_if(recipe.features, std::back_inserter(choices),
                             [](const FamilyChoice& choice) { return !choice.family->learn; });
    }
    return countFeatures(corpus, needed, choices, job);
}

class Runner {
public:
    Runner(const Corpus& corpus, std::vector<Trial> trials, const RunSettings& settings)
        : m_corpus(corpus), m_trials(std::move(trials)), m_settings(settings)
    {
        QHash<QString, int> fitOfIdentity;
        for (int trial = 0; trial < sizeOf(m_trials); ++trial) {
            m_runs.push_back(blankRun(corpus, m_trials[trial], settings.seed));
            m_fitsOfTrial.emplace_back();
            for (int fold = 0; fold < sizeOf(m_trials[trial].task.folds); ++fold) {
                const QString identity =
                    modelIdentity(corpus, m_trials[trial], foldOf({trial, fold}), settings.seed);
                if (!fitOfIdentity.contains(identity)) {
                    fitOfIdentity[identity] = sizeOf(m_fits);
                    m_fits.push_back({identity});
                }
                m_fits[fitOfIdentity[identity]].uses.push_back({trial, fold});
                m_fitsOfTrial.back().push_back(fitOfIdentity[identity]);
            }
        }
    }

    Runs run(const Job& job) &&
    {
        const FeatureCounts counts = countShared(m_corpus, m_trials, job);
        // The largest first, so that no core is left alone with a long one at the end.
        const std::vector<int> order = descendingOrder(
            sizeOf(m_fits), [&](int fit) { return foldOf(m_fits[fit].uses[0]).training.size(); });
        std::atomic<int> done = 0;
        job.report(tr("Training"), 0, sizeOf(m_fits));
        job.forEach(sizeOf(m_fits), [&](int index) {
            fitAndPredict(m_fits[order[index]], counts, job);
            job.report(tr("Training"), ++done, sizeOf(m_fits));
        });

        Runs finished;
        for (int trial = 0; trial < sizeOf(m_runs); ++trial) {
            for (const int index : m_fitsOfTrial[trial]) {
                if (const Fit& fit = m_fits[index]; fit.model)
                    m_runs[trial].models.emplace_back(fit.identity, [model = fit.model] { return model; });
            }
            finished.push_back(std::make_shared<const Run>(std::move(m_runs[trial])));
        }
        return finished;
    }

private:
    const Fold& foldOf(Fit::Use use) const { return m_trials[use.trial].task.folds[use.fold]; }

    void fitAndPredict(Fit& fit, const FeatureCounts& counts, const Job& job)
    {
        const Trial& first = m_trials[fit.uses[0].trial];
        Fitting fitting{m_corpus, first.recipe, first.task, counts, m_settings.seed, foldOf(fit.uses[0])};
        bool rehearsing = false;
        for (const Fit::Use use : fit.uses) {
            const Task& task = m_trials[use.trial].task;
            fitting.scored = united(fitting.scored, toScore(task, foldOf(use).test));
            rehearsing = rehearsing || needsRehearsal(first.recipe, task);
        }
        const std::optional<Fitted> rehearsal = rehearsing ? rehearse(fitting, job) : std::nullopt;
        const Fitted fitted = fitAndScore(fitting, job);
        for (const Fit::Use use : fit.uses)
            decide(m_runs[use.trial], foldOf(use).test, m_corpus, fitted, rehearsal);
        if (m_settings.keepModels)
            fit.model = fitted.model;
    }

    const Corpus& m_corpus;
    std::vector<Trial> m_trials;
    RunSettings m_settings;
    std::vector<Run> m_runs; ///< One for each trial.
    std::vector<Fit> m_fits;
    std::vector<std::vector<int>> m_fitsOfTrial; ///< One for each fold.
};

} // namespace

Runs runTrials(const Corpus& corpus, std::vector<Trial> trials, const RunSettings& settings, const Job& job)
{
    for (Trial& trial : trials) {
        if (const QString obstacle = obstacleTo(corpus, trial); !obstacle.isEmpty())
            throw Error(tr("%1 cannot be run: %2.").arg(trial.task.name, obstacle));
        trial.recipe = recipeFor(trial.recipe, corpus, trial.task);
        trial.task = taskAsTrained(corpus, trial.recipe, std::move(trial.task));
    }
    return Runner(corpus, std::move(trials), settings).run(job);
}

Runs runRecipe(const Corpus& corpus, const Recipe& recipe, const std::vector<Task>& tasks,
               const RunSettings& settings, const Job& job)
{
    std::vector<Trial> trials;
    for (const Task& task : tasks)
        trials.push_back({recipe, task});
    return runTrials(corpus, std::move(trials), settings, job);
}

} // namespace ductus
