#include "core/paper/report_files.h"

#include "core/base/files.h"
#include "core/base/wording.h"
#include "core/paper/figure_data.h"
#include "core/paper/latex_table.h"
#include "core/paper/report_formats.h"
#include "core/report/blocks/table_writers.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace ductus {
namespace {

/// Paths within the folder, and their bytes.
using ReportFiles = std::vector<std::pair<QString, QByteArray>>;

ReportFiles filesOfReport(const Report& report, const DrawnFigures& figures, const Job& job)
{
    const LanguageScope scope(report.language);
    ReportFiles files;
    for (const Exhibit* exhibit : report.exhibits()) {
        job.throwIfCancelled();
        const QString& name = exhibit->name;
        if (const auto* table = std::get_if<Table>(&exhibit->block)) {
            files.emplace_back("tables/" + name + ".csv", delimitedText(*table).toUtf8());
            files.emplace_back("tables/" + name + ".tex", latexTable(*exhibit, report.style).toUtf8());
            files.emplace_back("tables/" + name + ".md", markdownTable(*exhibit).toUtf8());
            continue;
        }
        files.emplace_back("figures/" + name + ".pdf", figures[name].pdf);
        files.emplace_back("figures/" + name + ".svg", figures[name].svg);
        files.emplace_back("figures/" + name + ".png", figures[name].png);
        files.emplace_back("data/" + name + ".csv",
                           delimitedText(dataOf(std::get<Figure>(exhibit->block))).toUtf8());
    }
    files.emplace_back("report.tex", latexReport(report, figures).toUtf8());
    files.emplace_back("index.html", htmlReport(report, figures).toUtf8());
    files.emplace_back("manifest.json", QJsonDocument(report.manifest).toJson());
    return files;
}

/// The names are common ones, and the folder may be that of the user's own paper.
void refuseForeignFiles(const QDir& folder)
{
    const QMap<QString, QByteArray> marks{{"report.tex", "% Written by Ductus."},
                                          {"index.html", R"(name="generator" content="Ductus")"},
                                          {"manifest.json", R"("program": "Ductus")"}};
    for (const auto& [name, mark] : marks.asKeyValueRange()) {
        if (const QString path = folder.filePath(name);
            QFileInfo(path).isFile() && !readBytes(path).contains(mark))
            throw Error({path}, tr("Ductus did not write this file, and a report would replace it."),
                        tr("Move it, or choose another folder."));
    }
}

/// Renames that are undone unless they are kept.
class Renames {
public:
    ~Renames()
    {
        std::ranges::reverse(m_done);
        for (const auto& [from, to] : m_done)
            QDir().rename(to, from);
    }

    bool make(const QString& from, const QString& to)
    {
        if (!QDir().rename(from, to))
            return false;
        m_done.emplace_back(from, to);
        return true;
    }

    void keep() { m_done.clear(); }

private:
    std::vector<std::pair<QString, QString>> m_done;
};

} // namespace

QStringList writeReport(const Report& report, const DrawnFigures& figures, const QString& folder,
                        const Job& job)
{
    const QDir destination(folder);
    refuseForeignFiles(destination);
    const ReportFiles files = filesOfReport(report, figures, job);

    // All files are complete, on the same disk, before the first takes its place.
    makeFolder(folder);
    const QTemporaryDir drafts(destination.absoluteFilePath(".report-XXXXXX"));
    if (!drafts.isValid())
        throw Error({folder}, tr("The folder cannot be written: %1.").arg(drafts.errorString()));
    QStringList paths;
    for (const auto& [name, bytes] : files) {
        job.throwIfCancelled();
        job.report(tr("Writing the report"), sizeOf(paths), sizeOf(files));
        QFile draft(drafts.filePath(QString::number(paths.size())));
        paths.append(destination.filePath(name));
        if (!draft.open(QIODevice::WriteOnly) || draft.write(bytes) != bytes.size() || !draft.flush())
            throw Error({paths.last()}, tr("The file cannot be written: %1.").arg(draft.errorString()),
                        tr("The earlier files are as they were."));
    }
    job.throwIfCancelled();

    Renames renames;
    for (int index = 0; index < paths.size(); ++index) {
        const QString draft = drafts.filePath(QString::number(index));
        const QFileInfo earlier(paths[index]);
        makeFolder(earlier.path());
        if (earlier.isDir() || (earlier.exists() && !renames.make(paths[index], draft + ".old")) ||
            !renames.make(draft, paths[index]))
            throw Error({paths[index]}, tr("The file cannot be written."),
                        tr("Check the path and its permissions. The earlier files are as they were."));
    }
    renames.keep();
    return paths;
}

} // namespace ductus
