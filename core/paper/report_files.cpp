#include "core/paper/report_files.h"

#include "core/base/files.h"
#include "core/paper/figure_data.h"
#include "core/paper/latex_table.h"
#include "core/paper/report_formats.h"
#include "core/report/blocks/table_writers.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ductus {
namespace {

const QString numbersFile = QStringLiteral("numbers.tex");

OutputFiles filesOfReport(const Report& report, const DrawnFigures& figures, const Job& job)
{
    const LanguageScope scope(report.language);
    OutputFiles files;
    for (const Exhibit* exhibit : report.exhibits()) {
        job.throwIfCancelled();
        const QString& name = exhibit->name();
        if (exhibit->isFigure()) {
            files.push_back({"figures/" + name + ".pdf", figures[name].pdf});
            files.push_back({"figures/" + name + ".svg", figures[name].svg});
            files.push_back({"figures/" + name + ".png", figures[name].png});
            files.push_back(
                {"figures/" + name + ".tex", latexFigure(*exhibit, figures[name].size, report.style).toUtf8()});
            files.push_back({"data/" + name + ".csv", dataFileOf(std::get<Figure>(exhibit->block), job)});
        } else if (!exhibit->pin.isNumber()) {
            files.push_back(
                {"tables/" + name + ".csv", delimitedText(std::get<Table>(exhibit->block)).toUtf8()});
            files.push_back({"tables/" + name + ".tex", latexTable(*exhibit, report.style).toUtf8()});
            files.push_back({"tables/" + name + ".md", markdownTable(*exhibit).toUtf8()});
        }
    }
    if (const QString numbers = latexNumbers(report); !numbers.isEmpty())
        files.push_back({numbersFile, numbers.toUtf8()});
    files.push_back({"report.tex", latexReport(report).toUtf8()});
    files.push_back({"index.html", htmlReport(report, figures).toUtf8()});
    files.push_back({"manifest.json", QJsonDocument(report.manifest).toJson()});
    return files;
}

/// The report that a folder holds, as its manifest tells it.
class EarlierReport {
public:
    explicit EarlierReport(const QString& folder)
        : m_folder(folder), m_manifest(QJsonDocument::fromJson(bytesOf("manifest.json")).object())
    {
        if (m_manifest.value("program").toString() != "Ductus")
            m_manifest = {};
    }

    /// Copying a folder often leaves its hidden list of files behind.
    QStringList files() const
    {
        if (m_manifest.isEmpty())
            return {};
        QStringList names{"manifest.json"};
        if (bytesOf("report.tex").contains("% Written by Ductus."))
            names.append("report.tex");
        if (bytesOf("index.html").contains(R"(name="generator" content="Ductus")"))
            names.append("index.html");
        for (const QJsonObject& item : items())
            names += filesOf(item);
        return names;
    }

    /// Those of its pins, but for the ones that are named.
    QStringList filesOfPinsBut(const QStringList& kept) const
    {
        QStringList names;
        for (const QJsonObject& item : items()) {
            const QString name = item["name"].toString();
            if (item.contains("runs") && !kept.contains(name))
                names += filesOf(item);
        }
        return names;
    }

    QStringList changedIn(const Report& report, const OutputFiles& files) const
    {
        QStringList changed;
        for (const QJsonObject& item : items()) {
            const QString name = item["name"].toString();
            const QString data = filesOf(item).value(0);
            const auto written = std::ranges::find(files, data, &OutputFile::name);
            const auto hasOtherValue = [&](const Exhibit* each) {
                return each->name() == name && each->pin.isNumber() &&
                       each->numberText() != item["value"].toString();
            };
            if (data == numbersFile ? std::ranges::any_of(report.exhibits(), hasOtherValue)
                                    : written != files.end() && written->bytes != bytesOf(data))
                changed.append(name);
        }
        return changed;
    }

private:
    QByteArray bytesOf(const QString& name) const
    {
        return QFileInfo(m_folder, name).isFile() ? readBytes(m_folder.filePath(name)) : QByteArray();
    }

    std::vector<QJsonObject> items() const
    {
        std::vector<QJsonObject> all;
        for (const auto& item : m_manifest["items"].toArray())
            all.push_back(item.toObject());
        // A name that Ductus would not give could lead out of the folder.
        std::erase_if(all, [](const QJsonObject& item) {
            return fileNameFor(item["name"].toString(), {}) != item["name"].toString();
        });
        return all;
    }

    /// The one with its data first.
    static QStringList filesOf(const QJsonObject& item)
    {
        if (item["kind"] == "number")
            return {numbersFile};
        QStringList names =
            item["kind"] == "table"
                ? QStringList{"tables/%1.csv", "tables/%1.tex", "tables/%1.md"}
                : QStringList{"data/%1.csv", "figures/%1.pdf", "figures/%1.svg", "figures/%1.png"};
        // Before manifests had notes, a figure had no LaTeX of its own, so such a file is the user's.
        if (item["kind"] == "figure" && item.contains("note"))
            names.append("figures/%1.tex");
        return names.replaceInStrings("%1", item["name"].toString());
    }

    QDir m_folder;
    QJsonObject m_manifest;
};

} // namespace

WrittenReport writeReport(const Report& report, const DrawnFigures& figures, Destination folder, const Job& job)
{
    const EarlierReport earlier(folder.path);
    const OutputFiles files = filesOfReport(report, figures, job);
    WrittenReport written{.changed = earlier.changedIn(report, files)};
    folder.adopted = earlier.files();
    folder.obsolete = earlier.filesOfPinsBut(report.pinNames);
    // An overview leaves the macros of the pins that it passes by.
    if (!report.pinNames.filter(QRegularExpression("^num[A-Z]")).isEmpty())
        folder.obsolete.removeAll(numbersFile);
    folder.obsolete.removeDuplicates();

    for (const QString& name : folder.obsolete)
        written.removed.append(QDir(folder.path).filePath(name));
    written.removed.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    written.paths = writeOutput(folder, Purpose::Exhibits, files, job);
    written.removed.removeIf([](const QString& path) { return QFileInfo::exists(path); });
    return written;
}

QString describeChanges(const WrittenReport& written)
{
    QStringList sentences;
    if (!written.changed.isEmpty())
        sentences.append(
            tr("Changed since the last export to this folder: %1.").arg(listed(written.changed, 20)));
    if (!written.removed.isEmpty())
        sentences.append(tr("Removed %1 of pins that are gone.")
                             .arg(counted(written.removed.size(), "%n file", "%n files")));
    return sentences.join(' ');
}

} // namespace ductus
