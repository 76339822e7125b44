#include "core/paper/report_files.h"

#include "core/base/files.h"
#include "core/paper/figure_data.h"
#include "core/paper/latex_table.h"
#include "core/paper/report_formats.h"
#include "core/report/blocks/table_writers.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {
namespace {

OutputFiles filesOfReport(const Report& report, const DrawnFigures& figures, const Job& job)
{
    const LanguageScope scope(report.language);
    OutputFiles files;
    for (const Exhibit* exhibit : report.exhibits()) {
        job.throwIfCancelled();
        const QString& name = exhibit->name;
        if (const auto* table = std::get_if<Table>(&exhibit->block)) {
            files.push_back({"tables/" + name + ".csv", delimitedText(*table).toUtf8()});
            files.push_back({"tables/" + name + ".tex", latexTable(*exhibit, report.style).toUtf8()});
            files.push_back({"tables/" + name + ".md", markdownTable(*exhibit).toUtf8()});
            continue;
        }
        files.push_back({"figures/" + name + ".pdf", figures[name].pdf});
        files.push_back({"figures/" + name + ".svg", figures[name].svg});
        files.push_back({"figures/" + name + ".png", figures[name].png});
        files.push_back(
            {"data/" + name + ".csv", delimitedText(dataOf(std::get<Figure>(exhibit->block))).toUtf8()});
    }
    files.push_back({"report.tex", latexReport(report, figures).toUtf8()});
    files.push_back({"index.html", htmlReport(report, figures).toUtf8()});
    files.push_back({"manifest.json", QJsonDocument(report.manifest).toJson()});
    return files;
}

/// The files of the report whose manifest is in the folder. Copying a folder often leaves its hidden list
/// behind.
QStringList filesOfManifestIn(const QDir& folder)
{
    const auto bytesOf = [&](const QString& name) {
        return QFileInfo(folder, name).isFile() ? readBytes(folder.filePath(name)) : QByteArray();
    };
    const QJsonObject manifest = QJsonDocument::fromJson(bytesOf("manifest.json")).object();
    if (manifest["program"].toString() != "Ductus")
        return {};
    QStringList names{"manifest.json"};
    if (bytesOf("report.tex").contains("% Written by Ductus."))
        names.append("report.tex");
    if (bytesOf("index.html").contains(R"(name="generator" content="Ductus")"))
        names.append("index.html");
    for (const auto& item : manifest["items"].toArray()) {
        const bool isTable = item.toObject().value("kind").toString() == "table";
        for (const QString& form :
             isTable ? QStringList{"tables/%1.csv", "tables/%1.tex", "tables/%1.md"}
                     : QStringList{"figures/%1.pdf", "figures/%1.svg", "figures/%1.png", "data/%1.csv"})
            names.append(form.arg(item.toObject().value("name").toString()));
    }
    return names;
}

} // namespace

QStringList writeReport(const Report& report, const DrawnFigures& figures, Destination folder, const Job& job)
{
    folder.adopted = filesOfManifestIn(folder.path);
    return writeOutput(folder, Purpose::Exhibits, filesOfReport(report, figures, job), job);
}

} // namespace ductus
