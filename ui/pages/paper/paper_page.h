#pragma once

#include "ui/pages/page.h"
#include "ui/pages/paper/report_export.h"

class QLabel;
class QLineEdit;
class QListWidget;

class QPushButton;
class QScrollArea;

namespace ductus {

class StyleBar;

/// The pinned figures and tables, or else the overview: to arrange, preview and export.
class PaperPage : public Page {
    Q_OBJECT

public:
    explicit PaperPage(Workspace& workspace);

protected:
    void refresh() override;
    void reset() override;

private:
    QLayout* makeArranging();
    QLayout* makeExporting();
    std::function<Report(const Job&)> reportMaker(bool masked) const;
    /// Null if there is none.
    const Exhibit* current() const;
    void showReport(Report report);
    void showCurrent();
    void showPreview(const Exhibit& exhibit);
    void handInCaption();
    void pinOverview();

    StyleBar* m_style;
    QLabel* m_headline;
    QListWidget* m_list;
    QPushButton* m_up = nullptr;
    QPushButton* m_down = nullptr;
    QPushButton* m_remove = nullptr;
    QPushButton* m_pinAll = nullptr;
    QLineEdit* m_caption;
    QScrollArea* m_preview;
    QLabel* m_size;
    ReportExport m_export;
    Report m_report;
    CorpusPtr m_reportCorpus;         ///< Which its overview points into.
    QString m_captioned;              ///< The pin whose caption is being edited.
    QMap<QString, QString> m_entries; ///< The study's, when the page was last refreshed.
};

} // namespace ductus
