#pragma once

#include "core/paper/report.h"
#include "core/paper/report_files.h"
#include "ui/figures/export.h"
#include "ui/session/jobs.h"

namespace ductus {

PrintSize printSizeOf(const PaperStyle& style, double heightCm = 0);
/// The pin's own width and height come first.
PrintSize printSizeOf(const Exhibit& exhibit, const PaperStyle& style, double heightCm = 0);

/// Draws the report's figures and writes its files; see writeReport(). For the command line, since it draws on
/// the calling thread.
WrittenReport exportReport(const Report& report, const Destination& folder, double heightCm, const Job& job);

/// The same for the window. Qt draws only on the GUI thread, so figures are drawn there one at a time, between
/// jobs that do all else.
class ReportExport : public QObject {
    Q_OBJECT

public:
    explicit ReportExport(Jobs& jobs);

    /// `make` must own all that it reads.
    void start(const std::function<Report(const Job&)>& make, const Destination& folder);
    void cancel();

signals:
    void progressed(int done, int total);
    void finished(const QString& message);
    void failed(const ductus::Error& error);

private:
    void drawFrom(int index);

    Worker m_worker;
    Destination m_folder;
    std::shared_ptr<const Report> m_report;
    DrawnFigures m_figures;
};

} // namespace ductus
