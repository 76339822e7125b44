#include "core/formats/predictions/submission_name.h"

#include "core/formats/predictions/submission_parts.h"
#include "core/formats/source/archive.h"
#include "core/text/decoding.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ductus {
namespace {

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

/// Undoes safeFileName().
QString nameBehind(const QString& fileName)
{
    static const QRegularExpression escape("%([0-7][0-9A-F])");
    QString name;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(fileName)) {
        name +=
            fileName.sliced(done, match.capturedStart() - done) + QChar(match.captured(1).toInt(nullptr, 16));
        done = match.capturedEnd();
    }
    return normalised(name + fileName.sliced(done));
}

/// Where `words` last stand by themselves in `name`, however they are separated. "LargeTest+" is not
/// "LargeTest".
QRegularExpressionMatch wordsInName(const QString& name, const QString& words)
{
    static const QRegularExpression separators(R"([\s_.-]+)");
    QStringList parts;
    for (const QString& part : words.split(separators, Qt::SkipEmptyParts))
        parts.append(QRegularExpression::escape(part));
    if (parts.isEmpty() || !name.contains(words.split(separators, Qt::SkipEmptyParts)[0], Qt::CaseInsensitive))
        return {};
    return anyCase(R"(^.*(?<![\p{L}\p{N}])()" + parts.join(separators.pattern()) + R"()(?![\p{L}\p{N}+]))")
        .match(name);
}

QString nameWithout(const QRegularExpressionMatch& match, const QString& name)
{
    static const QRegularExpression leading(R"(^[\s_.-]+)");
    static const QRegularExpression trailing(R"([\s_.-]+$)");
    const QString before = name.first(match.capturedStart(1)).remove(trailing);
    QString after = name.sliced(match.capturedEnd(1));
    return before.isEmpty() ? after.remove(leading) : before + after;
}

Setting settingCalled(const QString& word)
{
    return word.startsWith("in", Qt::CaseInsensitive) ? Setting::InGenre : Setting::CrossGenre;
}

QStringList tasksOfGenre(const Corpus& corpus, const QString& genreOrCode)
{
    QStringList names;
    for (const Task& task : corpus.tasks) {
        const QStringList spellings{task.genre, genreCode(corpus, task.genre)};
        if (!task.genre.isEmpty() && spellings.contains(genreOrCode, Qt::CaseInsensitive))
            names.append(task.name);
    }
    return names;
}

bool readGxgName(const Corpus& corpus, const QString& base, SubmissionName& name)
{
    static const QRegularExpression form = anyCase(R"(^(.+)[ _-](IN|OUT|CROSS)[ _-](.+?)(?:[ _-](\d+))?$)");
    const QRegularExpressionMatch match = form.match(base);
    const QStringList tasks = tasksOfGenre(corpus, match.captured(3));
    const bool isNumbered = !match.captured(4).isEmpty();
    if (tasks.isEmpty() && (match.captured(3).size() != 2 || !isNumbered))
        return false;
    name.system = match.captured(1) + (isNumbered ? '_' + match.captured(4) : QString());
    name.setting = settingCalled(match.captured(2));
    name.testSet = match.captured(3);
    name.tasks = tasks;
    return true;
}

/// Finds the task with the longest name, or else genre, and takes it out of the system's name.
void readTestSetName(const Corpus& corpus, SubmissionName& name)
{
    for (const auto field : {&Task::name, &Task::genre}) {
        const Task* named = nullptr;
        for (const Task& task : corpus.tasks) {
            if ((named == nullptr || (task.*field).size() > (named->*field).size()) &&
                wordsInName(name.system, task.*field).hasMatch())
                named = &task;
        }
        if (named == nullptr)
            continue;
        name.system = nameWithout(wordsInName(name.system, named->*field), name.system);
        name.testSet = testSetTitle(*named);
        name.tasks = named->genre.isEmpty() ? QStringList{named->name} : tasksOfGenre(corpus, named->genre);
        if (field == &Task::name && !named->genre.isEmpty())
            name.setting = named->setting;
        return;
    }
}

void readSettingName(const Corpus& corpus, SubmissionName& name)
{
    // A small "in" or "out" is too common a word to count, unless a genre stands with it.
    static const QRegularExpression alone(
        R"((?<![\pL\pN])(IN|OUT|(?i:cross|(?:in|cross)[_-]genre))(?![\pL\pN]))");
    static const QRegularExpression withGenre =
        anyCase(R"((?<![\pL\pN])(in|cross|out)(?:[_-]genre)?(?![\pL\pN]))");
    if (name.setting || std::ranges::count(corpus.tasks, Setting::CrossGenre, &Task::setting) == 0)
        return;
    if (const auto match = (name.tasks.isEmpty() ? alone : withGenre).match(name.system); match.hasMatch()) {
        name.setting = settingCalled(match.captured(1));
        name.system = nameWithout(match, name.system);
    }
}

} // namespace

SubmissionName submissionName(const Corpus& corpus, const QString& path)
{
    static const QRegularExpression ending = anyCase(R"(\.(tsv|csv|tab|txt|jsonl?|ndjson|xml|xlsx|out|pred)$)");
    static const QRegularExpression explaining = anyCase(R"((^|[\s_.-]+)(attributions?|spans)$)");
    static const QRegularExpression generic =
        anyCase("^(answers?|predictions?|preds?|((predict|test)_)?results?|submission|output)?$");
    const QFileInfo file(path);
    const QString base = nameBehind(withoutArchiveEnding(file.fileName())).remove(ending);
    const auto folderName = [&](int level) {
        return nameBehind(withoutArchiveEnding(file.absolutePath().section('/', -level, -level)));
    };
    SubmissionName name{.system = QString(base).remove(explaining), .folder = folderName(1)};
    const std::optional<Seed> folderSeed = takeSeedFrom(name.folder);
    if (folderSeed && name.folder.isEmpty())
        name.folder = folderName(2);
    name.seed = takeSeedFrom(name.system);
    if (!name.seed)
        name.seed = folderSeed;
    if (!readGxgName(corpus, QString(name.system), name)) {
        readTestSetName(corpus, name);
        readSettingName(corpus, name);
    }
    name.isGeneric = name.system.contains(generic);
    if (name.isGeneric && (name.system != base || folderSeed))
        name.system = name.folder;
    if (name.system.trimmed().isEmpty())
        name.system = file.fileName();
    return name;
}

QString testSetTitle(const Task& task)
{
    return task.genre.isEmpty() ? task.name : task.genre;
}

QString genreCode(const Corpus& corpus, const QString& genre)
{
    const auto codeOf = [](const QString& name) {
        return name.compare("youtube", Qt::CaseInsensitive) == 0 ? "YT" : name.left(2).toUpper();
    };
    const bool isShared = std::ranges::any_of(corpus.tasks, [&](const Task& task) {
        return task.genre != genre && codeOf(task.genre) == codeOf(genre);
    });
    return isShared ? genre : codeOf(genre);
}

} // namespace ductus
