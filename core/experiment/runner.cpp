#include "core/experiment/runner.h"

#include "core/base/memory.h"
#include "core/base/sha256.h"
#include "core/base/version.h"
#include "core/corpus/verification_problems.h"
#include "core/experiment/family_inputs.h"
#include "core/experiment/holdout.h"
#include "core/experiment/memory_plan.h"
#include "core/experiment/problem_runs.h"

#include <QScopeGuard>

#include <map>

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
    ScorerPtr scorer;
};

QString modelIdentity(const Corpus& corpus, const Trial& trial, const Fold& fold, Seed seed)
{
    Recipe recipe = trial.recipe;
    recipe.name.clear();
    recipe.description.clear();
    const Task& task = trial.task;
    Sha256 hash;
    // With other genres beside it, the tested one has weights of its own.
    const QString genre = task.setting == Setting::InGenre && !task.background.empty() ? task.genre : QString();
    hash.add(QStringList{version(), corpus.hash, recipe.toToml(), task.target, genre, QString::number(seed)}
                 .join('\n')
                 .toUtf8());
    for (const Selection& documents :
         {fold.training, task.background, recipe.isTransductive() ? fold.test : Selection()}) {
        hash.add(QByteArray::number(sizeOf(documents)) + ':');
        hash.add(bytesOf(documents));
    }
    for (const FamilyChoice& choice : recipe.features)
        hash.add(choice.learned.value(fileDigest));
    return hash.result().toHex();
}

/// The same for the models that differ only in the genre that they answer for.
QString learningIdentity(const Corpus& corpus, Trial trial, const Fold& fold, Seed seed)
{
    const Recipe& recipe = trial.recipe;
    if (trial.task.kind != TaskKind::Verification && recipe.training["other_genres"].toDouble() == 0 &&
        !recipe.isTransductive())
        trial.task.background.clear();
    return modelIdentity(corpus, trial, fold, seed);
}

Run blankRun(const Corpus& corpus, const Trial& trial, Seed seed)
{
    Run run{.system = trial.recipe.system(),
            .task = trial.task,
            .classes = classesLearned(corpus, trial.task, trial.task.training()),
            .documents = trial.task.test(),
            .isCalibrated = givesProbabilities(trial.recipe, trial.task),
            .recipe = trial.recipe.toToml(),
            .sourceRecipe = trial.recipe.source,
            .isTransductive = trial.recipe.isTransductive(),
            .seed = seed,
            .corpusHash = corpus.hash,
            .version = version()};
    run.predicted.assign(run.documents.size(), noAnswer);
    run.confidences.resize(run.documents.size());
    run.scores.assign(run.documents.size() * run.classes.size(), -std::numeric_limits<float>::infinity());
    return run;
}

/// Fills in the run's scores, confidences and predictions for the documents of `test`, which `fitted` has
/// scored.
void recordPredictions(Run& run, const Selection& test, const Fitted& fitted, const DecisionRule& rule)
{
    const Model model{fitted.scorer, rule};
    if (run.task.folds.size() == 1)
        run.threshold = rule.threshold;
    std::vector<int> runClassOf;
    for (const QString& label : fitted.scorer->classes())
        runClassOf.push_back(int(run.classes.indexOf(label)));
    for (const int document : test) {
        const std::span<const float> scores = fitted.scoresOf(document);
        const Prediction prediction = model.decide({scores.begin(), scores.end()});
        const std::size_t position = positionIn(run.documents, document);
        for (int label = 0; label < sizeOf(scores); ++label)
            run.scores[position * run.classes.size() + runClassOf[label]] = scores[label];
        run.confidences[position] = prediction.confidence;
        run.predicted[position] = prediction.answer < 0 ? prediction.answer : runClassOf[prediction.answer];
    }
}

Selection toScore(const Task& task, const Selection& test)
{
    return task.kind == TaskKind::Closed ? test : united(test, task.validation);
}

Selection documentsNeeded(const std::vector<Trial>& trials)
{
    Selection needed;
    for (const auto& [recipe, task] : trials)
        needed = united(needed, united(task.training(), toScore(task, task.test())));
    return needed;
}

/// Those of the trials that have the family. Its layer may lack the documents of the others.
Selection documentsNeededBy(const FamilyChoice& choice, std::vector<Trial> trials)
{
    std::erase_if(trials, [&](const Trial& trial) {
        return std::ranges::none_of(trial.recipe.features,
                                    [&](const FamilyChoice& own) { return own.extractsAs(choice); });
    });
    return documentsNeeded(trials);
}

/// Of the families that learn nothing, so that all trials can share them.
FeatureCounts sharedCounts(const Corpus& corpus, const std::vector<Trial>& trials, const Job& job)
{
    const Selection all = documentsNeeded(trials);
    std::vector<FamilyChoice> distinct;
    std::map<Selection, std::vector<FamilyChoice>> byDocuments;
    for (const Trial& trial : trials) {
        for (const FamilyChoice& choice : trial.recipe.features) {
            const auto isTwin = [&](const FamilyChoice& other) { return other.extractsAs(choice); };
            if (choice.family->learn || std::ranges::any_of(distinct, isTwin))
                continue;
            distinct.push_back(choice);
            byDocuments[choice.family->settle ? documentsNeededBy(choice, trials) : all].push_back(choice);
        }
    }
    FeatureCounts counts;
    for (const auto& [documents, choices] : byDocuments)
        std::ranges::move(countFeatures(corpus, documents, choices, job), std::back_inserter(counts));
    return counts;
}

class Runner {
public:
    Runner(const Corpus& corpus, std::vector<Trial> trials, const RunSettings& settings)
        : m_corpus(corpus), m_trials(std::move(trials)), m_settings(settings)
    {
        QHash<QString, int> fitOfIdentity;
        for (int trial = 0; trial < sizeOf(m_trials); ++trial) {
            m_fitsOfTrial.emplace_back();
            m_rules.emplace_back(m_trials[trial].task.folds.size());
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

    MemoryPlan plan(const Job& job) const
    {
        std::vector<PlannedModel> models;
        for (const Fit& fit : m_fits) {
            const Trial& first = m_trials[fit.uses[0].trial];
            models.push_back({first.recipe, first.task, foldOf(fit.uses[0]).training, sizeOf(scoredBy(fit))});
        }
        return planMemory(m_corpus, documentsNeeded(m_trials), models, m_settings, job);
    }

    Runs run(const Job& job) &&
    {
        const MemoryPlan memory = plan(job);
        requireMemory(memory.peak(1), tr("Training"), memory.remedy);
        const int modelsAtOnce = memory.modelsAtOnce(availableMemory());
        for (const Trial& trial : m_trials)
            m_runs.push_back(blankRun(m_corpus, trial, m_settings.seed));
        for (Run& run : m_runs)
            run.curves.resize(run.task.folds.size());
        fitAll(sharedCounts(m_corpus, m_trials, job), modelsAtOnce, job);

        Runs finished;
        for (int trial = 0; trial < sizeOf(m_runs); ++trial) {
            for (int fold = 0; fold < sizeOf(m_fitsOfTrial[trial]); ++fold) {
                if (const Fit& fit = m_fits[m_fitsOfTrial[trial][fold]]; fit.scorer)
                    m_runs[trial].models.emplace_back(
                        fit.identity, [scorer = fit.scorer](const Job&) { return scorer; },
                        m_rules[trial][fold]);
            }
            if (m_runs[trial].curves[0].empty())
                m_runs[trial].curves.clear();
            finished.push_back(std::make_shared<const Run>(std::move(m_runs[trial])));
        }
        return finished;
    }

private:
    const Fold& foldOf(Fit::Use use) const { return m_trials[use.trial].task.folds[use.fold]; }

    Selection scoredBy(const Fit& fit) const
    {
        Selection scored;
        for (const Fit::Use use : fit.uses)
            scored = united(scored, toScore(m_trials[use.trial].task, foldOf(use).test));
        return scored;
    }

    /// The fits in lists, in each of which only the first has to learn. The largest come first, so that no core
    /// is left alone with a long one at the end.
    std::vector<std::vector<int>> fitsInOrder() const
    {
        std::vector<std::vector<int>> lists;
        QHash<QString, int> listOfIdentity;
        for (const int fit : descendingOrder(
                 sizeOf(m_fits), [&](int each) { return foldOf(m_fits[each].uses[0]).training.size(); })) {
            const Fit::Use use = m_fits[fit].uses[0];
            const QString identity =
                m_trials[use.trial].recipe.learner.learner->servesEveryGenre
                    ? learningIdentity(m_corpus, m_trials[use.trial], foldOf(use), m_settings.seed)
                    : m_fits[fit].identity;
            if (!listOfIdentity.contains(identity)) {
                listOfIdentity[identity] = sizeOf(lists);
                lists.emplace_back();
            }
            lists[listOfIdentity[identity]].push_back(fit);
        }
        return lists;
    }

    /// Threads beyond `modelsAtOnce` help within a model.
    void fitAll(const FeatureCounts& counts, int modelsAtOnce, const Job& job)
    {
        const std::vector<std::vector<int>> lists = fitsInOrder();
        const int count = sizeOf(lists);
        std::atomic<int> next = 0;
        std::atomic<int> done = 0;
        job.report(tr("Training"), 0, sizeOf(m_fits));
        job.forEach(modelsAtOnce, [&](int /*worker*/) {
            const auto stopOthers = qScopeGuard([&] { next = count; });
            for (int index = next++; index < count; index = next++) {
                ScorerPtr sibling;
                for (const int fit : lists[index]) {
                    sibling = fitAndPredict(m_fits[fit], counts, sibling, job);
                    job.report(tr("Training"), ++done, sizeOf(m_fits));
                }
            }
        });
    }

    ScorerPtr fitAndPredict(Fit& fit, const FeatureCounts& counts, const ScorerPtr& sibling, const Job& job)
    {
        const Trial& first = m_trials[fit.uses[0].trial];
        Fitting fitting{m_corpus,        first.recipe,        first.task,   counts,
                        m_settings.seed, foldOf(fit.uses[0]), scoredBy(fit)};
        fitting.sibling = sibling;
        // Several models are counted as they finish; one alone is followed through its classes.
        if (m_fits.size() == 1)
            fitting.progress = [&](int done, int total) { job.report(tr("Training"), done, total); };
        const bool usesHoldout = std::ranges::any_of(
            fit.uses, [&](Fit::Use use) { return needsHoldout(first.recipe, m_trials[use.trial].task); });
        std::optional<Fitted> holdout = usesHoldout ? fitOnHoldout(fitting, job) : std::nullopt;
        const Fitted fitted = fitAndScore(fitting, job);
        if (!usesHoldout)
            holdout = learnersHoldout(fitted, fitting.fold.training);
        for (const Fit::Use use : fit.uses) {
            DecisionRule& rule = m_rules[use.trial][use.fold];
            rule = fitDecisionRule(m_corpus, first.recipe, m_trials[use.trial].task, fitted, holdout);
            recordPredictions(m_runs[use.trial], foldOf(use).test, fitted, rule);
            m_runs[use.trial].curves[use.fold] = learningCurvesOf(*fitted.scorer, fitting.fold.training);
        }
        if (m_settings.keepModels)
            fit.scorer = fitted.scorer;
        return fitted.scorer;
    }

    const Corpus& m_corpus;
    std::vector<Trial> m_trials;
    RunSettings m_settings;
    std::vector<Run> m_runs; ///< One for each trial.
    std::vector<Fit> m_fits;
    std::vector<std::vector<int>> m_fitsOfTrial;    ///< One for each fold.
    std::vector<std::vector<DecisionRule>> m_rules; ///< Likewise.
};

std::vector<Trial> asTrained(const Corpus& corpus, std::vector<Trial> trials, const Job& job)
{
    for (Trial& trial : trials) {
        job.throwIfCancelled();
        if (const QString whyNot = whyCannotRun(corpus, trial); !whyNot.isEmpty())
            throw Error(tr("No model can be trained for %1: %2.").arg(trial.task.name, whyNot));
        trial.recipe = recipeFor(trial.recipe, corpus, trial.task);
        trial.task = taskAsTrained(corpus, trial.recipe, std::move(trial.task));
    }
    readFamilyFiles(corpus, trials, job);
    return trials;
}

} // namespace

MemoryPlan memoryFor(const Corpus& corpus, std::vector<Trial> trials, const RunSettings& settings,
                     const Job& job)
{
    // Problems are answered one at a time, and keep no models.
    std::erase_if(trials, [&](const Trial& trial) { return holdsProblems(corpus, trial.task); });
    return trials.empty() ? MemoryPlan()
                          : Runner(corpus, asTrained(corpus, std::move(trials), job), settings).plan(job);
}

Runs runTrials(const Corpus& corpus, std::vector<Trial> trials, const RunSettings& settings, const Job& job)
{
    trials = asTrained(corpus, std::move(trials), job);
    // The tasks of a corpus are all collections of problems, or none is.
    if (trials.empty() || !holdsProblems(corpus, trials[0].task))
        return Runner(corpus, std::move(trials), settings).run(job);
    Runs runs;
    for (const Trial& trial : trials)
        runs.push_back(std::make_shared<const Run>(
            answerProblems(corpus, trial, blankRun(corpus, trial, settings.seed), job)));
    return runs;
}

Runs runSeeds(const Corpus& corpus, const std::vector<Trial>& trials, RunSettings settings, int count,
              const Job& job)
{
    Runs all;
    for (int seed = 0; seed < count; ++seed, ++settings.seed) {
        const Runs runs = runTrials(corpus, trials, settings, job);
        all.insert(all.begin(), runs.begin(), runs.end());
    }
    return all;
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
