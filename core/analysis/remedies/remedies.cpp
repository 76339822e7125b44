#include "core/analysis/remedies/remedies.h"

#include "core/analysis/audit/audit.h"
#include "core/analysis/errors/skew.h"
#include "core/analysis/remedies/recentring.h"
#include "core/analysis/summary/corpus_parts.h"
#include "core/base/wording.h"
#include "core/corpus/verification_problems.h"
#include "core/experiment/run_history.h"
#include "core/experiment/runner.h"
#include "core/text/word_classes.h"

#include <map>

namespace ductus {
namespace {

/// From this ratio between the largest and the smallest, weighing makes a difference.
constexpr double unevenSizes = 1.25;

QString shareInWords(double part, double whole)
{
    return formatPercent(ratio(part, whole), 0) + '%';
}

class RemedyFinder {
public:
    RemedyFinder(const Corpus& corpus, const Result& result)
        : m_corpus(corpus), m_result(result), m_recipe(recipeOf(*result.run)),
          m_training(result.task().training())
    {
    }

    void weighClasses()
    {
        const auto sizes = std::span(m_result.trainingSizes).first(m_result.run->classes.size());
        const auto largest = int(std::ranges::max_element(sizes) - sizes.begin());
        const int smallest = std::ranges::min(sizes);
        if (m_recipe.training["class_weights"].toDouble() == 1 || sizes[largest] < unevenSizes * smallest)
            return;
        add({"class-weights",
             [] { return tr("Weigh all classes the same"); },
             [&] {
                 return tr("%1 has %2 in training, and the smallest class %3.")
                     .arg(m_result.labels[largest], countedDocuments(sizes[largest]), formatCount(smallest));
             },
             "with class weights",
             {{"class_weights", 1.0}}});
    }

    void evenOutGenres()
    {
        const Column* genres = m_corpus.findColumn(attribute::genre);
        if (genres == nullptr || genres->name == m_result.task().target)
            return;
        std::vector<Selection> members = genres->split(m_training);
        std::erase_if(members, [](const Selection& own) { return own.empty(); });
        std::ranges::stable_sort(members, std::greater(), &Selection::size);
        if (members.size() < 2 || sizeOf(members[0]) < unevenSizes * sizeOf(members.back()))
            return;
        const QString largest = genres->valueOf(members[0][0]);
        const LocalizedText reason = [&] {
            return tr("One genre, %1, makes up %2 of the training documents.")
                .arg(largest, shareInWords(sizeOf(members[0]), sizeOf(m_training)));
        };
        if (m_recipe.training["genre_weights"].toDouble() < 1)
            add({"genre-weights",
                 [] { return tr("Weigh all genres the same"); },
                 reason,
                 "with genre weights",
                 {{"genre_weights", 1.0}}});
        if (largest != m_result.task().genre)
            add({"without-genre",
                 [&] { return tr("Train without %1").arg(largest); },
                 reason,
                 "without " + largest,
                 {},
                 {.genres = {largest}}});
    }

    void leaveOutWords(const Shift& shift, const QString& label)
    {
        constexpr double worthTrying = 0.15; // Of the whole shift.
        const QStringList removable = removableWordClasses(m_corpus.languageOf(m_result.task()));
        const auto group = std::ranges::find_if(
            shift.groups, [&](const Shift::Group& each) { return removable.contains(each.name); });
        if (!m_recipe.omissions.wordClass.isEmpty() || group == shift.groups.end() || group->value < 0.005 ||
            group->value < worthTrying * std::abs(shift.total()))
            return;
        add({"without-words",
             [&] { return tr("Leave out %1").arg(inQuotes(translated(group->name))); },
             [&] {
                 return tr("From training to test they move the score for %1 by %2, of %3 in all.")
                     .arg(label, formatSigned(group->value, 2), formatSigned(shift.total(), 2));
             },
             "without " + group->name.toLower(),
             {},
             {.wordClass = group->name}});
    }

    void leaveOutFindings(const Job& job)
    {
        // A label flip is found with the test labels, and the other kinds are about whole sets or privacy.
        const QStringList mendable{"leak",  "conflict",       "duplicate",  "near-duplicate",
                                   "empty", "length-outlier", "wrong-label"};
        constexpr int mostOffered = 2;
        const Selection trained = trainingDocuments(m_corpus);
        QStringList kinds;
        QMap<QString, Selection> flagged;
        for (const Finding& finding : audit(m_corpus, job)) {
            if (!mendable.contains(finding.kind))
                continue;
            // The copy is trained on other tasks too, whose training documents differ.
            flagged[finding.kind] = united(flagged[finding.kind], intersected(finding.involved(), trained));
            if (!intersected(finding.involved(), m_training).empty())
                kinds.append(finding.kind);
        }
        kinds.removeDuplicates();
        for (const QString& kind : kinds.mid(0, mostOffered)) {
            Omissions omissions;
            for (const int document : flagged[kind])
                omissions.documents.append(m_corpus.key(document));
            add({"without-" + kind,
                 [&] { return tr("Train without the finding %1").arg(inQuotes(kind)); },
                 [&] {
                     return tr("The audit flags %1 of the training set.")
                         .arg(countedDocuments(sizeOf(intersected(flagged[kind], m_training))));
                 },
                 "without " + kind,
                 {},
                 omissions});
        }
    }

    std::vector<Remedy> remedies;

private:
    void add(Remedy remedy);

    const Corpus& m_corpus;
    const Result& m_result;
    Recipe m_recipe;
    Selection m_training;
};

Recipe withRemedy(Recipe recipe, const Remedy& remedy)
{
    recipe.training.insert(remedy.training);
    if (recipe.followsTask)
        recipe.changes.training.insert(remedy.training);
    recipe.omissions.genres += remedy.omissions.genres;
    recipe.omissions.documents += remedy.omissions.documents;
    if (!remedy.omissions.wordClass.isEmpty())
        recipe.omissions.wordClass = remedy.omissions.wordClass;
    recipe.name += ' ' + remedy.suffix;
    return recipe;
}

Trial remediedTrial(const Corpus& corpus, const Run& run, const Remedy& remedy)
{
    Recipe recipe = withRemedy(recipeOf(run), remedy);
    if (!run.sourceRecipe.isEmpty())
        recipe.source = withRemedy(parseRecipe(run.sourceRecipe, run.system), remedy).toToml();
    return {recipe, corpus.task(run.task.name)};
}

void RemedyFinder::add(Remedy remedy)
{
    if (whyCannotRun(m_corpus, remediedTrial(m_corpus, *m_result.run, remedy)).isEmpty())
        remedies.push_back(std::move(remedy));
}

Remedy recentringRemedy(const Result& result, const Skew& skew)
{
    return {"recentre",
            [] { return tr("Re-centre on the test texts (transductive)"); },
            [&] {
                return tr("%1 is given %2 of the test documents, and has %3 of the training documents.")
                    .arg(result.labels[skew.label], shareInWords(skew.predictedShare.value, 1),
                         shareInWords(result.trainingSizes[skew.label], sizeOf(result.task().training())));
            },
            "re-centred",
            {{"recentre", true}}};
}

/// Without gold, the training shares are all there is to go by.
bool leansToAClass(const Result& result, const Skew& skew)
{
    return result.hasGold() ? skew.exceedsChance()
                            : skew.predictedShare.low >
                                  ratio(result.trainingSizes[skew.label], sizeOf(result.task().training()));
}

} // namespace

std::vector<Remedy> remediesFor(const Corpus& corpus, const Result& result, int label, const Shift* shift,
                                const Job& job)
{
    const Run& run = *result.run;
    std::vector<Remedy> remedies;
    // They all change one model's training, and each problem has its own.
    if (holdsProblems(corpus, run.task))
        return remedies;
    if (!run.recipe.isEmpty()) {
        RemedyFinder finder(corpus, result);
        finder.weighClasses();
        finder.evenOutGenres();
        if (shift != nullptr)
            finder.leaveOutWords(*shift, result.labels[label]);
        finder.leaveOutFindings(job);
        remedies = std::move(finder.remedies);
    }
    const bool mayRecentre = run.recipe.isEmpty() ? canRecentreScores(run) : run.task.kind == TaskKind::Closed;
    if (const Skew skew = largestSkew(result);
        mayRecentre && !run.isTransductive && leansToAClass(result, skew))
        remedies.push_back(recentringRemedy(result, skew));
    return remedies;
}

QString remediedSystem(const Run& run, const Remedy& remedy)
{
    return run.recipe.isEmpty() ? run.system + ' ' + remedy.suffix + transductiveMark
                                : withRemedy(recipeOf(run), remedy).system();
}

Runs applyRemedy(const Corpus& corpus, const Runs& runs, const Runs& older, const Run& run,
                 const Remedy& remedy, const Job& job)
{
    Runs remedied;
    // A system's current seed is trained last, so that the copy's is the same one.
    std::map<std::pair<bool, Seed>, std::vector<Trial>> bySeed;
    for (const Task& task : corpus.tasks) {
        const RunPtr current = findRun(runs, run.system, task.name);
        const bool isSibling = !task.genre.isEmpty() && task.setting == run.task.setting;
        if (!current || (task.name != run.task.name && !isSibling) ||
            current->recipe.isEmpty() != run.recipe.isEmpty())
            continue;
        Runs seeds = seedsOf(current, older);
        std::ranges::stable_partition(seeds, [&](const RunPtr& seed) { return seed != current; });
        for (const RunPtr& seed : seeds) {
            job.throwIfCancelled();
            if (seed->recipe.isEmpty() && canRecentreScores(*seed)) {
                Run copy = withScoresRecentred(corpus, *seed);
                copy.system = remediedSystem(run, remedy);
                remedied.push_back(std::make_shared<const Run>(std::move(copy)));
            } else if (!seed->recipe.isEmpty()) {
                if (Trial trial = remediedTrial(corpus, *seed, remedy); whyCannotRun(corpus, trial).isEmpty())
                    bySeed[{seed == current, seed->seed}].push_back(std::move(trial));
            }
        }
    }
    for (const auto& [key, trials] : bySeed)
        std::ranges::copy(runTrials(corpus, trials, {key.second}, job), std::back_inserter(remedied));
    return remedied;
}

} // namespace ductus
