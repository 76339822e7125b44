#include "core/analysis/blind/blind_sample.h"

#include "core/base/wording.h"
#include "core/corpus/revisions.h"
#include "core/corpus/task_design.h"
#include "core/corpus/verification_problems.h"
#include "core/experiment/fitting.h"
#include "core/experiment/revised_runs.h"

#include <QHash>
#include <QSet>

namespace ductus {
namespace {

// Each draw has its own random numbers, so that a larger sample extends a smaller one.
enum BlindStream : std::uint8_t { TestStream, ClassStream, OrderStream, ExampleStream };

QStringList offeredClasses(const Corpus& corpus, const Task& task)
{
    if (task.kind == TaskKind::Closed)
        return corpus.column(task.target).valuesIn(united(task.training(), task.test()));
    QStringList classes = classesLearned(corpus, task, task.training());
    classes.removeAll(outsiderClass);
    return classes << outsiderClass;
}

/// Each class's documents in the order in which to take them: at random, but one of every group before a
/// second of any. Empty texts and further copies of a text are left out.
std::vector<std::vector<int>> queuesByClass(const Corpus& corpus, const Task& task, const QStringList& classes,
                                            std::vector<int> documents, Random random)
{
    const Column& target = corpus.column(task.target);
    std::vector<int> classOfCode;
    for (const QString& value : target.values)
        classOfCode.push_back(int(classes.indexOf(classAmong(classes, task, value))));
    const std::vector<int>& originals = corpus.groups.originals;
    QSet<int> copied;
    QHash<std::pair<int, int>, int> taken;
    std::vector<int> turnOf(corpus.size());
    std::vector<std::vector<int>> queues(classes.size());
    random.shuffle(documents);
    for (const int document : documents) {
        const int original = originals.empty() || originals[document] < 0 ? document : originals[document];
        if (corpus.tokenCounts[document] == 0 || copied.contains(original))
            continue;
        copied.insert(original);
        const int label = classOfCode[target.codes[document]];
        turnOf[document] = taken[{label, corpus.groups.of(document)}]++;
        queues[label].push_back(document);
    }
    for (std::vector<int>& queue : queues)
        std::ranges::stable_sort(queue, {}, [&](int document) { return turnOf[document]; });
    return queues;
}

/// Whole rounds of one document from each class, while most classes have one left: a rare class must not keep
/// the sample tiny, nor a large one fill it.
std::vector<int> takenInRounds(const std::vector<std::vector<int>>& queues, int size)
{
    std::vector<int> drawn;
    for (int round = 0;; ++round) {
        std::vector<int> next;
        for (const std::vector<int>& queue : queues) {
            if (round < sizeOf(queue))
                next.push_back(queue[round]);
        }
        if (sizeOf(drawn) + sizeOf(next) > size)
            return round == 0 ? firstOf(next, size) : drawn;
        if (2 * next.size() <= queues.size())
            return drawn;
        drawn.insert(drawn.end(), next.begin(), next.end());
    }
}

/// They differ between samples, so that a filled spreadsheet tells which one it is of.
Seed seedOfNumbers(const Corpus& corpus, const BlindSample& sample)
{
    Seed seed = scramble(sample.design.seed) + sample.design.size;
    for (const int document : sample.documents)
        seed = scramble(scramble(seed + document) + corpus.tokenCounts[document]);
    return seed;
}

Selection examplesFor(const Corpus& corpus, const Task& task, const BlindSample& sample)
{
    constexpr int perClass = 3;
    if (holdsProblems(corpus, task))
        return {}; // Each problem has its own known texts.
    const Selection drawn = sample.selection();
    // In cross-validation the sample lies among the training documents.
    const Selection training = without(labelled(corpus, without(task.training(), task.background)), drawn);
    Selection examples;
    for (const std::vector<int>& queue : queuesByClass(
             corpus, task, sample.classes, without(training, corpus.groups.relativesOf(training, drawn)),
             Random(sample.design.seed, ExampleStream)))
        std::ranges::copy(firstOf(queue, perClass), std::back_inserter(examples));
    std::ranges::sort(examples);
    return examples;
}

} // namespace

Selection BlindSample::selection() const
{
    Selection sorted = documents;
    std::ranges::sort(sorted);
    return sorted;
}

QString classAmong(const QStringList& classes, const Task& task, const QString& label)
{
    return task.kind == TaskKind::Closed || classes.contains(label) ? label : outsiderClass;
}

std::vector<int> opaqueNumbers(int count, Seed seed)
{
    constexpr int lowest = 100'000;
    Random random(seed);
    std::vector<int> numbers;
    while (sizeOf(numbers) < count) {
        if (const int number = lowest + random.below(9 * lowest); std::ranges::count(numbers, number) == 0)
            numbers.push_back(number);
    }
    return numbers;
}

QStringList tasksToRead(const Corpus& corpus)
{
    QStringList names = corpus.taskNames();
    names.removeAll(unlabelledTask);
    return names;
}

BlindSample drawBlindSample(const Corpus& corpus, const BlindDesign& design)
{
    const Task& task = corpus.task(design.task);
    const Selection test = task.test();
    const Column& target = corpus.column(task.target);
    if (!std::ranges::all_of(test, [&](int document) { return target.has(document); }))
        throw Error(tr("Some test documents of %1 have no label, so a reader could not be scored.")
                        .arg(inQuotes(task.name)),
                    tr("Choose a task that has gold."));
    BlindSample sample{design, sizeOf(editLogOf(corpus)), offeredClasses(corpus, task)};
    std::vector<std::vector<int>> queues =
        queuesByClass(corpus, task, sample.classes, test, Random(design.seed, TestStream));
    std::erase_if(queues, [](const std::vector<int>& queue) { return queue.empty(); });
    if (queues.size() < 2)
        throw Error(tr("The test texts of %1 are not of two classes or more.").arg(inQuotes(task.name)),
                    tr("Choose another task."));
    Random(design.seed, ClassStream).shuffle(queues);
    sample.documents = takenInRounds(queues, design.size);
    Random(design.seed, OrderStream).shuffle(sample.documents);
    sample.numbers = opaqueNumbers(sizeOf(sample.documents), seedOfNumbers(corpus, sample));
    sample.examples = examplesFor(corpus, task, sample);
    return sample;
}

bool asksTheSame(const Corpus& corpus, const Task& first, const Task& second)
{
    return first.name == second.name ||
           (!first.genre.isEmpty() && first.genre == second.genre && first.kind == second.kind &&
            first.test() == second.test() && offeredClasses(corpus, first) == offeredClasses(corpus, second));
}

QStringList presentClassesOf(const Corpus& corpus, const BlindSample& sample)
{
    if (!corpus.revisions)
        return sample.classes;
    const QString hash =
        sample.revision == 0 ? originalOf(corpus).hash : editLogOf(corpus)[sample.revision - 1].hash;
    return presentNamesOf(
        corpus, {.task = corpus.task(sample.design.task), .classes = sample.classes, .corpusHash = hash});
}

Selection testedDocumentsOf(const Corpus& corpus, const BlindSample& sample)
{
    return labelled(corpus, intersected(sample.selection(), corpus.task(sample.design.task).test()));
}

} // namespace ductus
