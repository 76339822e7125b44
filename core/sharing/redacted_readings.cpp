#include "core/sharing/redacted_readings.h"

#include "core/analysis/blind/blind_reading.h"
#include "core/corpus/revisions.h"
#include "core/paper/pins.h"
#include "core/text/ordering.h"

#include <QRegularExpression>

namespace ductus {

ReadingRedaction::ReadingRedaction(const Study& study, Redactor& redactor)
    : m_study(study), m_redactor(redactor)
{
    static const QRegularExpression joint("(?<=[a-z])(?=[A-Z])");
    std::vector<QString> readers;
    for (const BlindExperiment& experiment : storedBlindExperiments(*study.corpus, study.annotations))
        std::ranges::transform(experiment.readings, std::back_inserter(readers), &BlindReading::reader);
    // In alphabetical order, a list of the people would undo the pseudonyms. The copy does not have this hash.
    Random(originalOf(*study.corpus).hash.left(16).toULongLong(nullptr, 16)).shuffle(readers);
    for (const QString& reader : readers) {
        const QString key = reader.toCaseFolded();
        const QString pseudonym = m_pseudonyms.value(key, "reader" + QString::number(m_pseudonyms.size() + 1));
        m_pseudonyms.insert(key, pseudonym);
        redactor.replace(reader, pseudonym);
        // As it stands in the name of a pinned number.
        if (const QString macro = macroNameFor(reader, {}); macro != macroNameFor({}, {}))
            redactor.replace(QString(macro).replace(joint, " ").section(' ', 1), pseudonym);
    }
}

void ReadingRedaction::addTo(Annotations& copy) const
{
    const Corpus& corpus = *m_study.corpus;
    for (BlindExperiment experiment : storedBlindExperiments(corpus, m_study.annotations)) {
        BlindSample& sample = experiment.sample;
        const std::vector<Task>& tasks = originalOf(corpus).tasks;
        const auto task = std::ranges::find(tasks, sample.design.task, &Task::name);
        const QString target = task == tasks.end() ? corpus.target : task->target;
        sample.design.task = m_redactor.name(sample.design.task);
        QStringList names;
        for (const QString& label : sample.classes)
            names.append(label == outsiderClass ? label : m_redactor.value(target, label));
        // Their old order was that of the real names.
        sample.classes = naturallySorted(names);
        if (names.last() == outsiderClass)
            sample.classes.move(sample.classes.indexOf(outsiderClass), names.size() - 1);
        // A spreadsheet that numbers the classes would be misread in the other study.
        sample.numbers = opaqueNumbers(sizeOf(sample.numbers),
                                       std::reduce(sample.numbers.begin(), sample.numbers.end(), Seed()));
        copy.apply(editToStore(sample));
        for (BlindReading& reading : experiment.readings) {
            reading.reader = m_pseudonyms[reading.reader.toCaseFolded()];
            for (int& answer : reading.answers)
                answer = answer < 0 ? answer : int(sample.classes.indexOf(names[answer]));
            copy.apply(editToStore(sample, reading));
        }
    }
}

} // namespace ductus
