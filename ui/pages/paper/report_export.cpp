#include "ui/pages/paper/report_export.h"

#include "core/base/wording.h"
#include "core/paper/report_files.h"
#include "ui/figures/drawing.h"

#include <QImage>

namespace ductus {
namespace {

/// A drawn figure, but for the slow packing of its PNG, which any thread can do.
struct PaintedFigure {
    DrawnFigure files;
    QImage image;

    DrawnFigure packed() const { return {files.pdf, files.svg, toPng(image), files.size}; }
};

PaintedFigure paintExhibit(const Exhibit& exhibit, const PaperStyle& style, double heightCm)
{
    const Figure figure = printedFigure(exhibit, style);
    const std::unique_ptr<Canvas> canvas = drawForPrint(figure, printSizeOf(exhibit, style, heightCm));
    return {{toPdf(*canvas), toSvg(*canvas), {}, canvas->printedSize() / pointsPerCentimetre},
            toImage(*canvas)};
}

} // namespace

PrintSize printSizeOf(const PaperStyle& style, double heightCm)
{
    return {style.widthCm, heightCm, style.enlargement, style.serif, style.grey};
}

PrintSize printSizeOf(const Exhibit& exhibit, const PaperStyle& style, double heightCm)
{
    const double own = exhibit.pin.heightCm * style.enlargement;
    PrintSize size = printSizeOf(styleOf(exhibit, style), own > 0 ? own : heightCm);
    // New numbers may bring more rows than the pin's height was chosen for.
    size.mayGrow = own > 0;
    return size;
}

WrittenReport exportReport(const Report& report, const Destination& folder, double heightCm, const Job& job)
{
    DrawnFigures figures;
    const std::vector<const Exhibit*> exhibits = report.exhibits();
    for (int index = 0; index < sizeOf(exhibits); ++index) {
        job.report(tr("Drawing figures"), index, sizeOf(exhibits));
        if (std::holds_alternative<Figure>(exhibits[index]->block))
            figures[exhibits[index]->name()] = paintExhibit(*exhibits[index], report.style, heightCm).packed();
    }
    return writeReport(report, figures, folder, job);
}

ReportExport::ReportExport(Jobs& jobs) : m_worker(jobs)
{
    connect(&m_worker, &Worker::failed, this, &ReportExport::failed);
    connect(&m_worker, &Worker::cancelled, this, &ReportExport::cancel);
}

void ReportExport::start(const std::function<Report(const Job&)>& make, const Destination& folder)
{
    m_folder = folder;
    m_figures.clear();
    emit progressed(0, 0);
    m_worker.start(tr("Exporting"), make, [this](Report report) {
        m_report = std::make_shared<const Report>(std::move(report));
        drawFrom(0);
    });
}

void ReportExport::cancel()
{
    m_worker.drop();
    emit finished(tr("The export was cancelled."));
}

void ReportExport::drawFrom(int index)
{
    const std::vector<const Exhibit*> exhibits = m_report->exhibits();
    while (index < sizeOf(exhibits) && !std::holds_alternative<Figure>(exhibits[index]->block))
        ++index;
    emit progressed(index, sizeOf(exhibits));
    if (index == sizeOf(exhibits)) {
        m_worker.start(
            tr("Exporting"),
            [report = m_report, figures = std::exchange(m_figures, {}), folder = m_folder](const Job& job) {
                return writeReport(*report, figures, folder, job);
            },
            [this](const WrittenReport& written) {
                QStringList kept;
                for (const Exhibit* exhibit : m_report->exhibitsAndPanels()) {
                    if (exhibit->pin.isLive() ? !exhibit->whyNoAnswer.isEmpty() : !exhibit->changes.empty())
                        kept.append(exhibit->name());
                }
                const QStringList sentences{
                    tr("Wrote %1 to %2. Open index.html, or compile report.tex.")
                        .arg(counted(written.paths.size(), "%n file", "%n files"), m_folder.path),
                    kept.isEmpty() ? QString()
                                   : tr("These have earlier numbers than the study: %1.").arg(listed(kept)),
                    describeChanges(written), m_report->languageWarning()};
                emit finished(sentences.join(' ').simplified());
            });
        return;
    }
    try {
        m_worker.start(
            tr("Exporting"),
            [painted = paintExhibit(*exhibits[index], m_report->style, 0)](const Job&) {
                return painted.packed();
            },
            [this, index, name = exhibits[index]->name()](const DrawnFigure& figure) {
                m_figures[name] = figure;
                drawFrom(index + 1);
            });
    } catch (const std::exception& failure) {
        emit failed(asError(failure));
    }
}

} // namespace ductus
