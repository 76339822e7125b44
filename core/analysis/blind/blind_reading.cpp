#include "core/analysis/blind/blind_reading.h"

#include "core/base/wording.h"
#include "core/corpus/editing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {
namespace {

// Each reading has its own entry, so that two windows can each store theirs.
const QString blindSamplePrefix = QStringLiteral("blind/sample/");
const QString blindReadingPrefix = QStringLiteral("blind/reading/");
const QStringList readingStates{"unfinished", "finished", "discarded"};

QString designKey(const BlindDesign& design)
{
    return QString("%1/%2/%3")
        .arg(QString::number(design.size), QString::number(design.seed),
             QString::fromLatin1(design.task.toUtf8().toPercentEncoding()));
}

QString readingEntryName(const BlindSample& sample, const QString& reader)
{
    return blindReadingPrefix + designKey(sample.design) + '/' + reader.toCaseFolded();
}

QJsonArray integersJson(const std::vector<int>& integers)
{
    QJsonArray array;
    std::ranges::copy(integers, std::back_inserter(array));
    return array;
}

std::vector<int> integersFrom(const QJsonValue& json)
{
    std::vector<int> integers;
    for (const auto& item : json.toArray())
        integers.push_back(item.toInt());
    return integers;
}

bool allWithin(const std::vector<int>& integers, int lowest, int end)
{
    return std::ranges::all_of(integers, [&](int value) { return value >= lowest && value < end; });
}

Edit editToSetEntry(const QString& name, const QJsonObject& json)
{
    return {
        Edit::SetPaperEntry, name, {}, QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact))};
}

std::vector<QJsonObject> entriesUnder(const Annotations& annotations, const QString& prefix)
{
    std::vector<QJsonObject> entries;
    for (auto entry = annotations.paper.lowerBound(prefix);
         entry != annotations.paper.end() && entry.key().startsWith(prefix); ++entry)
        entries.push_back(QJsonDocument::fromJson(entry->toUtf8()).object());
    return entries;
}

bool fitsCorpus(const BlindSample& sample, const Corpus& corpus)
{
    return sample.revision >= 0 && sample.revision <= sizeOf(editLogOf(corpus)) && sample.classes.size() > 1 &&
           sample.numbers.size() == sample.documents.size() && allWithin(sample.documents, 0, corpus.size()) &&
           allWithin(sample.examples, 0, corpus.size());
}

std::vector<BlindReading> storedReadingsOf(const Annotations& annotations, const BlindSample& sample)
{
    std::vector<BlindReading> readings;
    for (const QJsonObject& json : entriesUnder(annotations, readingEntryName(sample, {}))) {
        const auto state = readingStates.indexOf(json["state"].toString());
        const std::vector<int> answers = integersFrom(json["answers"]);
        if (state >= 0 && answers.size() == sample.documents.size() &&
            allWithin(answers, notYetRead, sizeOf(sample.classes)))
            readings.push_back(
                {json["reader"].toString(), answers, BlindReading::State(state), integersFrom(json["seen"])});
    }
    return readings;
}

/// Null if there is none.
const BlindReading* readingBy(const BlindExperiment& experiment, const QString& reader)
{
    const auto found = std::ranges::find_if(experiment.readings, [&](const BlindReading& reading) {
        return reading.reader.toCaseFolded() == labelFrom(reader).toCaseFolded();
    });
    return found == experiment.readings.end() ? nullptr : &*found;
}

} // namespace

QStringList BlindExperiment::readersWho(BlindReading::State state) const
{
    QStringList readers;
    for (const BlindReading& reading : readings) {
        if (reading.state == state)
            readers.append(reading.reader);
    }
    return readers;
}

bool isBlindEntry(const QString& name)
{
    return name.startsWith(blindSamplePrefix) || name.startsWith(blindReadingPrefix);
}

bool haveSameReadings(const Annotations& first, const Annotations& second)
{
    return entriesUnder(first, blindReadingPrefix) == entriesUnder(second, blindReadingPrefix);
}

std::vector<BlindExperiment> storedBlindExperiments(const Corpus& corpus, const Annotations& annotations)
{
    std::vector<BlindExperiment> experiments;
    for (const QJsonObject& json : entriesUnder(annotations, blindSamplePrefix)) {
        const BlindSample sample{
            {json["task"].toString(), json["size"].toInt(), Seed(json["seed"].toInteger())},
            json["revision"].toInt(),
            json["classes"].toVariant().toStringList(),
            integersFrom(json["documents"]),
            integersFrom(json["numbers"]),
            integersFrom(json["examples"])};
        if (fitsCorpus(sample, corpus))
            experiments.push_back({sample, storedReadingsOf(annotations, sample)});
    }
    std::ranges::sort(experiments, {}, [tasks = corpus.taskNames()](const BlindExperiment& each) {
        const BlindDesign& design = each.sample.design;
        return std::tuple(tasks.indexOf(design.task), design.size, design.seed);
    });
    return experiments;
}

std::vector<BlindExperiment> blindExperiments(const Corpus& corpus, const Annotations& annotations)
{
    std::vector<BlindExperiment> experiments = storedBlindExperiments(corpus, annotations);
    std::erase_if(experiments, [&](const BlindExperiment& each) {
        return !corpus.taskNames().contains(each.sample.design.task);
    });
    return experiments;
}

std::optional<BlindExperiment> findBlindExperiment(const Corpus& corpus, const Annotations& annotations,
                                                   const BlindDesign& design)
{
    const Task& task = corpus.task(design.task);
    std::optional<BlindExperiment> found;
    for (const BlindExperiment& experiment : blindExperiments(corpus, annotations)) {
        const BlindDesign& own = experiment.sample.design;
        if (own == design || (!found && own.size == design.size && own.seed == design.seed &&
                              asksTheSame(corpus, corpus.task(own.task), task)))
            found = experiment;
    }
    return found;
}

BlindExperiment blindExperimentFor(const Corpus& corpus, const Annotations& annotations,
                                   const BlindDesign& design)
{
    const std::optional<BlindExperiment> stored = findBlindExperiment(corpus, annotations, design);
    return stored ? *stored : BlindExperiment{drawBlindSample(corpus, design)};
}

BlindReading readingToContinue(const Corpus& corpus, const BlindExperiment& experiment, const QString& reader,
                               bool replaces)
{
    // A shared copy replaces the name wherever it stands, so it must not pass for a number or a class.
    constexpr int longestName = 40;
    const QString name = labelFrom(reader);
    if (name.size() < 2 || name.size() > longestName ||
        std::ranges::none_of(name, [](QChar letter) { return letter.isLetter(); }))
        throw Error(tr("The reader needs a name of 2 to %1 characters, with a letter in it.")
                        .arg(formatCount(longestName)));
    if (corpus.classes().values.contains(name))
        throw Error(tr("%1 is the name of a class.").arg(inQuotes(name)), tr("Give the reader another name."));

    const BlindReading* earlier = readingBy(experiment, name);
    if (earlier != nullptr && earlier->state == BlindReading::Unfinished)
        return *earlier;
    if (earlier != nullptr && earlier->state == BlindReading::Finished && !replaces)
        throw Error(Place(), tr("%1 has already read this sample.").arg(inQuotes(earlier->reader)),
                    tr("Give another name, or let the new answers take the place of those."),
                    {ReadingOption::Replace});
    BlindReading reading{name, std::vector<int>(experiment.sample.documents.size(), notYetRead)};
    if (earlier != nullptr)
        reading.seen = experiment.sample.selection();
    return reading;
}

int unreadCount(const Corpus& corpus, const BlindSample& sample, const BlindReading& reading)
{
    const Selection tested = testedDocumentsOf(corpus, sample);
    return int(std::ranges::count_if(indices(sizeOf(sample.documents)), [&](int place) {
        return reading.answers[place] == notYetRead && positionIn(tested, sample.documents[place]) >= 0;
    }));
}

BlindReading finishedReading(const Corpus& corpus, const Annotations& annotations, const BlindSample& sample,
                             BlindReading reading)
{
    for (const BlindExperiment& other : storedBlindExperiments(corpus, annotations)) {
        const BlindReading* own = readingBy(other, reading.reader);
        if (own == nullptr)
            continue;
        const Selection known = own->state == BlindReading::Unfinished
                                    ? other.sample.examples
                                    : united(other.sample.examples, other.sample.selection());
        reading.seen = united(reading.seen, intersected(known, sample.selection()));
    }
    reading.state = BlindReading::Finished;
    return reading;
}

Edit editToStore(const BlindSample& sample)
{
    return editToSetEntry(blindSamplePrefix + designKey(sample.design),
                          {{"task", sample.design.task},
                           {"size", sample.design.size},
                           {"seed", qint64(sample.design.seed)},
                           {"revision", sample.revision},
                           {"classes", QJsonArray::fromStringList(sample.classes)},
                           {"documents", integersJson(sample.documents)},
                           {"numbers", integersJson(sample.numbers)},
                           {"examples", integersJson(sample.examples)}});
}

Edit editToStore(const BlindSample& sample, const BlindReading& reading)
{
    return editToSetEntry(readingEntryName(sample, reading.reader), {{"reader", reading.reader},
                                                                     {"state", readingStates[reading.state]},
                                                                     {"answers", integersJson(reading.answers)},
                                                                     {"seen", integersJson(reading.seen)}});
}

Edit editToDiscard(const BlindExperiment& experiment, const QString& reader)
{
    const BlindReading* reading = readingBy(experiment, reader);
    if (reading == nullptr || reading->state == BlindReading::Discarded)
        throw Error(tr("%1 has no reading of this sample.").arg(inQuotes(reader)),
                    suggest(reader, experiment.readersWho(BlindReading::Finished) +
                                        experiment.readersWho(BlindReading::Unfinished)));
    if (reading->state == BlindReading::Unfinished && reading->seen.empty())
        return {Edit::SetPaperEntry, readingEntryName(experiment.sample, reading->reader)};
    return editToStore(
        experiment.sample,
        {reading->reader, std::vector<int>(reading->answers.size(), notYetRead), BlindReading::Discarded});
}

} // namespace ductus
