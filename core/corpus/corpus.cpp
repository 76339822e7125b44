#include "core/corpus/corpus.h"

#include "core/base/wording.h"

#include <QSet>

namespace ductus {

QString Corpus::shownNotice() const
{
    const QString sampleNotice = QT_TR_NOOP("Invented sample: its texts and labels are model-written.");
    QString shown = notice;
    for (const QString& sentence : {sampleNotice, redactionNotice, sharingNotice})
        shown.replace(sentence, translated(sentence));
    return shown;
}

QString Corpus::key(int document) const
{
    const Column& files = column(attribute::file);
    const bool needsGroup = idsRepeatInAFile.get([&] {
        QSet<std::pair<int, QString>> seen;
        for (int other = 0; other < size(); ++other)
            seen.insert({files.codes[other], ids[other]});
        return seen.size() < size();
    });
    QString group;
    for (const QString& name : {attribute::set, attribute::genre}) {
        if (const Column* part = needsGroup ? findColumn(name) : nullptr)
            group += part->valueOf(document) + '/';
    }
    return files.valueOf(document) + '#' + group + ids[document];
}

const Column* Corpus::findColumn(const QString& attributeName) const
{
    const auto found = std::ranges::find(columns, attributeName, &Column::name);
    return found == columns.end() ? nullptr : &*found;
}

const Column* Corpus::authors() const
{
    const Column* people = conventions.hasProblems ? findColumn(attribute::person) : nullptr;
    return people != nullptr ? people : findColumn(attribute::author);
}

QString Corpus::languageOf(const Task& task) const
{
    const Column* languages = language.isEmpty() ? findColumn(attribute::language) : nullptr;
    const QStringList found = languages != nullptr ? languages->valuesIn(task.test()) : QStringList();
    return found.size() == 1 ? found[0] : language;
}

const Column& Corpus::column(const QString& attributeName) const
{
    const Column* found = findColumn(attributeName);
    if (found == nullptr)
        throw Error(tr("The corpus has no attribute %1.").arg(inQuotes(attributeName)));
    return *found;
}

const Task& Corpus::task(const QString& taskName) const
{
    const auto found = std::ranges::find(tasks, taskName, &Task::name);
    if (found == tasks.end())
        throw Error(tr("The corpus has no task %1.").arg(inQuotes(taskName)), suggest(taskName, taskNames()));
    return *found;
}

QStringList Corpus::taskNames() const
{
    QStringList names;
    for (const Task& task : tasks)
        names.append(task.name);
    return names;
}

QString plainLanguageCode(const QString& language)
{
    return language.section('-', 0, 0).section('_', 0, 0).toLower();
}

} // namespace ductus
