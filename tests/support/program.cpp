#include "tests/support/program.h"

#include <QJsonDocument>
#include <QProcess>

namespace ductus {

QJsonObject Finished::json() const
{
    const QJsonDocument document = QJsonDocument::fromJson(out.toUtf8());
    if (!document.isObject())
        throw std::runtime_error("Not a JSON object: " + (out + err).toStdString());
    return document.object();
}

Finished runDuctus(const TempFolder& folder, const QStringList& arguments)
{
    constexpr int patienceMs = 300'000;
    const QTemporaryDir settings;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("XDG_CONFIG_HOME", settings.path());

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(DUCTUS_PROGRAM, arguments);
    const bool exited = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QStringList eachOf(const QJsonValue& array, const QString& key)
{
    QStringList values;
    for (const auto& item : array.toArray())
        values.append(item.toObject().value(key).toVariant().toString());
    return values;
}

} // namespace ductus
