#include "core/analysis/blind/blind_scores.h"

#include "core/analysis/blind/blind_material.h"
#include "core/experiment/run_history.h"
#include "core/metrics/kappa.h"
#include "core/metrics/ranks.h"
#include "core/metrics/significance.h"

namespace ductus {
namespace {

class BlindScoring {
public:
    BlindScoring(const Corpus& corpus, const BlindExperiment& experiment)
        : m_corpus(corpus), m_sample(experiment.sample), m_task(corpus.task(m_sample.design.task)),
          m_names(presentClassesOf(corpus, m_sample)), m_scores{experiment, testedDocumentsOf(corpus, m_sample)}
    {
        // One that was excluded during a reading may have been brought back since.
        for (const BlindReading& reading : experiment.readings) {
            if (reading.state == BlindReading::Finished)
                std::erase_if(m_scores.documents,
                              [&](int document) { return answerOf(reading, document) == notYetRead; });
        }
        m_scores.labels = m_names;
        m_scores.labels.removeDuplicates();
        for (const int document : m_scores.documents)
            m_truth.push_back(labelOf(corpus.column(m_task.target).valueOf(document)));
    }

    void addReader(const BlindReading& reading)
    {
        Run run{reading.reader, m_task, m_names, m_scores.documents};
        run.classes.removeDuplicates();
        if (m_task.kind == TaskKind::Open)
            run.classes.removeLast();
        for (const int document : run.documents) {
            const int answer = answerOf(reading, document);
            const int label = answer < 0 ? noAnswer : int(run.classes.indexOf(m_names[answer]));
            run.predicted.push_back(answer >= 0 && label < 0 ? someoneElse : label);
        }
        run.corpusHash = m_corpus.hash;
        const RunPtr cut = runOn(run, run.documents);
        m_scores.systems.push_back({.name = reading.reader,
                                    .isReader = true,
                                    .run = cut,
                                    .seeds = {inSampleLabels(*cut)},
                                    .seen = intersected(reading.seen, run.documents)});
    }

    void addModel(const RunPtr& run, const Runs& older)
    {
        BlindScores::System system{run->system};
        Runs seeds = seedsOf(run, older);
        std::ranges::stable_partition(seeds, [&](const RunPtr& seed) { return seed == run; });
        for (const RunPtr& seed : seeds) {
            const RunPtr cut = runOn(*seed, m_scores.documents);
            if (cut->documents != m_scores.documents) {
                m_scores.incomplete.append(run->system);
                return;
            }
            if (seed == run)
                system.run = cut;
            system.seeds.push_back(inSampleLabels(*cut));
        }
        m_scores.systems.push_back(std::move(system));
    }

    bool hasDocuments() const { return !m_scores.documents.empty(); }

    BlindScores scores(const Job& job) &&
    {
        m_scores.byClass.resize(m_scores.labels.size());
        for (int position = 0; const int document : m_scores.documents) {
            job.throwIfCancelled();
            m_scores.byClass[m_truth[position++]].push_back(document);
            if (m_corpus.text(document).trimmed().size() > longestBlindText)
                m_scores.cutShort.push_back(document);
        }
        for (BlindScores::System& system : m_scores.systems)
            measure(system);
        rank();
        comparePairs(job);
        return std::move(m_scores);
    }

private:
    int answerOf(const BlindReading& reading, int document) const
    {
        return reading.answers[std::ranges::find(m_sample.documents, document) - m_sample.documents.begin()];
    }

    /// An edit may have brought a class that readers were not offered.
    int labelOf(const QString& name)
    {
        const QString label = classAmong(m_names, m_task, name);
        if (!m_scores.labels.contains(label))
            m_scores.labels.append(label);
        return int(m_scores.labels.indexOf(label));
    }

    /// As a closed task, in which all systems number the classes alike. measure() scores it.
    Result inSampleLabels(const Run& cut)
    {
        Run run{cut.system, cut.task, {}, cut.documents};
        run.task.kind = TaskKind::Closed;
        run.seed = cut.seed;
        for (int position = 0; position < sizeOf(cut.documents); ++position) {
            const int answer = cut.predicted[position];
            const bool rejects = answer == someoneElse && m_task.kind != TaskKind::Closed;
            run.predicted.push_back(answer >= 0 ? labelOf(cut.classes[answer])
                                    : rejects   ? labelOf(outsiderClass)
                                                : noAnswer);
        }
        run.classes = m_scores.labels;
        return {.run = std::make_shared<const Run>(std::move(run)),
                .truth = m_truth,
                .groups = m_corpus.groups.among(cut.documents)};
    }

    void measure(BlindScores::System& system) const
    {
        for (Result& result : system.seeds) {
            result.labels = m_scores.labels;
            result.scores = score(result.truth, result.run->predicted, sizeOf(result.labels), result.groups);
        }
        const Result& current = system.seeds[0];
        system.accuracy = accuracyOverSeeds(system.seeds);
        system.right = rightInMostSeeds(system.seeds);
        system.unanswered = current.predictedAs(noAnswer);
        if (!system.unanswered.empty())
            system.accuracyWhenAnswered =
                current.share(system.right, without(m_scores.documents, system.unanswered));
    }

    void rank()
    {
        std::vector<BlindScores::System>& systems = m_scores.systems;
        std::ranges::stable_sort(systems, std::greater(),
                                 [](const BlindScores::System& system) { return system.accuracy.value; });
        std::vector<double> accuracies;
        for (const BlindScores::System& system : systems)
            accuracies.push_back(system.accuracy.value);
        for (int place = 0; const int rank : ranksOf(accuracies))
            systems[place++].rank = rank;
    }

    void comparePairs(const Job& job)
    {
        const std::vector<BlindScores::System>& systems = m_scores.systems;
        std::vector<std::vector<SeedResults>> seeds;
        for (int reader = 0; reader < sizeOf(systems); ++reader) {
            seeds.push_back({systems[reader].seeds});
            for (int other = 0; systems[reader].isReader && other < sizeOf(systems); ++other) {
                if (!systems[other].isReader || other > reader)
                    m_scores.pairs.push_back({reader, other});
            }
        }
        const MeasuredSystems measured(m_corpus, std::move(seeds), ScoreMeasure::Accuracy, job);
        job.forEach(sizeOf(m_scores.pairs), [&](int index) {
            job.throwIfCancelled();
            BlindScores::Pair& pair = m_scores.pairs[index];
            const MeasuredSystems::Difference difference = measured.difference(pair.reader, pair.other, {0});
            pair.difference = difference.estimate;
            pair.p = difference.p;
            const Result& result = systems[pair.reader].seeds[0];
            const std::vector<int>& first = result.run->predicted;
            const std::vector<int>& second = systems[pair.other].seeds[0].run->predicted;
            pair.kappa = cohensKappa(first, second, result.groups);
            pair.bothAnswered =
                result.documentsWhere([&](int at) { return first[at] >= 0 && second[at] >= 0; });
            pair.disagreements = intersected(
                pair.bothAnswered, result.documentsWhere([&](int at) { return first[at] != second[at]; }));
        });
        correctByHolm(m_scores.pairs, &BlindScores::Pair::p);
    }

    const Corpus& m_corpus;
    const BlindSample& m_sample;
    const Task& m_task;
    QStringList m_names;
    BlindScores m_scores;
    std::vector<int> m_truth;
};

} // namespace

double BlindScores::baseline() const
{
    return ratio(sizeOf(std::ranges::max(byClass, {}, &Selection::size)), sizeOf(documents));
}

const BlindScores::Pair* BlindScores::pairOf(int first, int second) const
{
    const auto found = std::ranges::find_if(pairs, [&](const Pair& pair) {
        return std::minmax(pair.reader, pair.other) == std::minmax(first, second);
    });
    return found == pairs.end() ? nullptr : &*found;
}

BlindScores blindScores(const Corpus& corpus, const BlindExperiment& experiment, const Runs& runs,
                        const Runs& older, const Job& job)
{
    BlindScoring scoring(corpus, experiment);
    if (experiment.readersWho(BlindReading::Finished).isEmpty() || !scoring.hasDocuments())
        return {experiment};
    for (const BlindReading& reading : experiment.readings) {
        if (reading.state == BlindReading::Finished)
            scoring.addReader(reading);
    }
    for (const Task& task : corpus.tasks) {
        if (!asksTheSame(corpus, task, corpus.task(experiment.sample.design.task)))
            continue;
        for (const RunPtr& run : runs) {
            if (run->task.name == task.name)
                scoring.addModel(run, older);
        }
    }
    return std::move(scoring).scores(job);
}

} // namespace ductus
