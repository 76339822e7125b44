#include "tests/bench/large_corpus.h"

#include "core/formats/readers/sample_corpora.h"
#include "tests/bench/invented_mail.h"
#include "tests/bench/large_window.h"
#include "tests/bench/timing.h"
#include "tests/bench/watched_window.h"

#include <QCoreApplication>
#include <QDir>
#include <QTableView>

namespace ductus {
namespace {

constexpr int enronSize = 500'000;

/// Files that are made when a measurement first asks for them.
class LargeFiles {
public:
    explicit LargeFiles(const QString& folder) : m_folder(folder) { m_folder.mkpath("."); }

    QString table(int messages) const
    {
        return made(QString("%1.jsonl").arg(messages),
                    [&](const QString& path) { writeInventedTable(path, messages); });
    }
    QString maildir() const
    {
        return made("maildir", [](const QString& path) { writeInventedMaildir(path, enronSize); });
    }
    QString study(int messages) const
    {
        return made(QString("%1.ductus").arg(messages), [&](const QString& path) {
            programTrial({DUCTUS_PROGRAM, "inspect", table(messages), "--study", path});
        });
    }
    /// A path with nothing at it.
    QString scratch() const
    {
        QFile::remove(m_folder.filePath("scratch.ductus"));
        return m_folder.filePath("scratch.ductus");
    }

private:
    QString made(const QString& name, const std::function<void(const QString&)>& make) const
    {
        QString path = m_folder.filePath(name);
        if (!QFileInfo::exists(path)) {
            make(path + ".new");
            QDir().rename(path + ".new", path);
        }
        return path;
    }

    QDir m_folder;
};

/// One trial, for what takes too long to repeat.
Timing timedOnce(const QStringList& arguments)
{
    const ProgramTrial trial = programTrial(QStringList{DUCTUS_PROGRAM} + arguments);
    return {trial.milliseconds, QString("peak %1 MiB, one trial").arg(trial.peakKib / 1024)};
}

Timing timeToFirstScreen(const QString& path)
{
    return median([&] {
        return Timing{
            programTrial({QCoreApplication::applicationFilePath(), "--first-screen", path}).milliseconds};
    });
}

Timing trainTenTimesAsMany(const LargeFiles& files)
{
    const auto train = [&](int messages) {
        return programTrial({DUCTUS_PROGRAM, "run", files.table(messages), "--recipe", "ngram-svm"});
    };
    const ProgramTrial few = medianTrial({train(10'000), train(10'000), train(10'000)});
    const ProgramTrial many = train(100'000);
    return {many.milliseconds,
            QString("peak %1 MiB, one trial; %2 times the time and %3 times the memory of 10,000")
                .arg(many.peakKib / 1024)
                .arg(many.milliseconds / few.milliseconds, 0, 'f', 1)
                .arg(double(many.peakKib) / double(few.peakKib), 0, 'f', 1)};
}

} // namespace

int measureLargeCorpus(const QString& folder, const QString& filter)
{
    const LargeFiles files(folder);
    const auto import = [&](const QString& source) {
        return timedOnce({"inspect", source, "--study", files.scratch()});
    };
    int measured = printMeasurements(
        {{"large: import JSON Lines", [&] { return import(files.table(enronSize)); }},
         {"large: import a maildir", [&] { return import(files.maildir()); }},
         {"large: start to the first rows", [&] { return timeToFirstScreen(files.study(enronSize)); }},
         {"start to the sample's results", [] { return timeToFirstScreen(samplePath("genres")); }},
         {"large: audit",
          [&] {
              return timedOnce({"audit", files.study(enronSize)});
          }},
         {"large: train on 100,000", [&] { return trainTenTimesAsMany(files); }}},
        filter);
    measured += measureBrowsing([&] { return files.study(enronSize); }, filter);
    measured += measureCancelling(
        {[&] { return files.table(enronSize); }, [&] { return files.study(100'000); }, files.scratch()},
        filter);
    files.scratch();
    return measured;
}

void showFirstScreen(const QString& path)
{
    WatchedWindow window;
    if (isStudyFile(path)) {
        window.workspace().open(path);
        window.waitUntil([&] { return window.workspace().isOpen(); });
        window.goTo("Documents");
        window.waitUntil([&] { return window.table("documents")->model()->rowCount() > 0; });
    } else {
        window.workspace().openWithResults(path);
        window.settle();
    }
    std::_Exit(0);
}

} // namespace ductus
