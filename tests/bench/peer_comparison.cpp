#include "tests/bench/peer_comparison.h"

#include "core/base/error.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

namespace ductus {
namespace {

constexpr int memorySampleMs = 20;

/// Empty if the process has ended.
QString procFileOf(const QString& process, const QString& name)
{
    QFile file("/proc/" + process + '/' + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
}

/// The proportional set size (PSS) of a process and its descendants, so a page that they share counts once.
qint64 processTreeKib(const QString& process)
{
    static const QRegularExpression pss(R"(\nPss: +(\d+) kB)");
    qint64 total = pss.match(procFileOf(process, "smaps_rollup")).captured(1).toLongLong();
    // Each thread lists its own children, and Python's pool starts workers from two.
    for (const QString& thread :
         QDir("/proc/" + process + "/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QString& child :
             procFileOf(process, "task/" + thread + "/children").split(' ', Qt::SkipEmptyParts))
            total += processTreeKib(child);
    }
    return total;
}

/// Sampling takes processor time from the program, so this run is not a timed one.
qint64 sampledPeakKib(const QStringList& command)
{
    if (!QFile::exists("/proc/thread-self/children") || !QFile::exists("/proc/self/smaps_rollup"))
        throw Error(QString("The peer's memory cannot be measured: /proc lacks children or smaps_rollup."));
    QProcess process;
    process.start(command[0], command.mid(1));
    if (!process.waitForStarted(-1))
        throw Error(QString("%1 cannot be started: %2.").arg(command[0], process.errorString()));
    qint64 peak = 0;
    while (process.state() == QProcess::Running) {
        peak = std::max(peak, processTreeKib(QString::number(process.processId())));
        process.waitForFinished(memorySampleMs);
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(QString("%1 failed:\n%2").arg(command.join(' '), QString(process.readAllStandardError())));
    return peak;
}

QMap<QString, double> accuracyByTask(const ProgramTrial& trial)
{
    QMap<QString, double> accuracies;
    for (const QJsonArray results = QJsonDocument::fromJson(trial.output)["results"].toArray();
         const QJsonValue result : results)
        accuracies[result["task"].toString()] = result["accuracy"].toDouble();
    return accuracies;
}

QString sideBySideRow(const QString& name, double ours, double theirs, int decimals, const QString& remark = {})
{
    return QString("\n    %1 %2 %3%4")
        .arg(name.leftJustified(28), QString::number(ours, 'f', decimals).rightJustified(8),
             QString::number(theirs, 'f', decimals).rightJustified(8),
             remark.isEmpty() ? remark : "  " + remark);
}

QString accuracyRows(const ProgramTrial& ductus, const ProgramTrial& peer)
{
    const QMap<QString, double> ours = accuracyByTask(ductus);
    const QMap<QString, double> theirs = accuracyByTask(peer);
    if (ours.isEmpty() || ours.keys() != theirs.keys())
        throw Error(QString("Ductus and the peer did not run the same tasks."));
    QString rows;
    for (const auto& [task, accuracy] : ours.asKeyValueRange())
        rows += sideBySideRow("accuracy, " + task, accuracy, theirs[task], 3,
                              QString::asprintf("%+.1f points", 100 * (accuracy - theirs[task])));
    return rows;
}

Timing besidePeer(const QStringList& runArguments, const QStringList& peerArguments)
{
    const QStringList ductusCommand =
        QStringList{DUCTUS_PROGRAM, "run", "--recipe", "ngram-svm", "--json"} + runArguments;
    const QStringList peerCommand = QStringList{"/usr/bin/python3", DUCTUS_PEER} + peerArguments;
    const qint64 peerKib = sampledPeakKib(peerCommand);
    std::vector<ProgramTrial> ductusTrials;
    std::vector<ProgramTrial> peerTrials;
    for (int trial = 0; trial < trialsPerMedian; ++trial) {
        ductusTrials.push_back(programTrial(ductusCommand));
        peerTrials.push_back(programTrial(peerCommand));
    }
    const ProgramTrial ductus = medianTrial(ductusTrials);
    const ProgramTrial peer = medianTrial(peerTrials);
    const qint64 ductusKib = std::ranges::max(ductusTrials, {}, &ProgramTrial::peakKib).peakKib;

    QString note =
        QString("%1 times as fast as the peer").arg(peer.milliseconds / ductus.milliseconds, 0, 'f', 1);
    note += QString("\n%1 %2").arg("Ductus", 41).arg("peer", 8);
    note += sideBySideRow("median time, s", ductus.milliseconds / 1000, peer.milliseconds / 1000, 2);
    note += sideBySideRow(
        "peak memory, MiB", double(ductusKib) / 1024, double(peerKib) / 1024, 0,
        QString("peak RSS; the sum of its processes' PSS, sampled every %1 ms").arg(memorySampleMs));
    return {ductus.milliseconds, note + accuracyRows(ductus, peer)};
}

} // namespace

Timing gxgBesidePeer(const QString& gxg)
{
    return besidePeer({gxg}, {"gxg", gxg});
}

Timing largeTestBesidePeer(const QString& pan11)
{
    return besidePeer({pan11, "--task", "LargeTest"}, {"pan11", pan11});
}

} // namespace ductus
