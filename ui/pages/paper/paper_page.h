#pragma once

#include "ui/pages/page.h"
#include "ui/pages/paper/exhibit_list.h"
#include "ui/pages/paper/report_export.h"

class QLabel;
class QPushButton;
class QToolButton;

namespace ductus {

class NamesEditor;
class PinEditor;
class PreviewPane;
class StyleForm;

/// The pins, or else the overview: a list, a preview, and what can be changed.
class PaperPage : public Page {
    Q_OBJECT

public:
    explicit PaperPage(Workspace& workspace);

protected:
    void refresh() override;
    void reset() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeListPane();
    QWidget* makeEditingPane();
    QLayout* makeExporting();

    /// Of the study as it is now, with all that was computed for it and still holds.
    const Answers& answers();
    std::function<Report(const Job&)> reportMaker(bool masked);
    void showReport(const ReportPtr& report);
    void showCurrent();
    /// Makes the edits that `editsFor` gives for the study's annotations, or reports why it cannot.
    void change(const std::function<std::vector<Edit>(const Annotations&)>& editsFor);
    /// Stores the pin with the numbers that the study gives it now.
    void takeSnapshot(const Pin& pin);

    ExhibitList* m_list;
    QLabel* m_headline;
    QWidget* m_listPane = nullptr;
    QWidget* m_arranging = nullptr;
    QToolButton* m_join = nullptr;
    QPushButton* m_pinAll = nullptr;
    PinEditor* m_editor;
    QLabel* m_unpinned;
    StyleForm* m_style;
    NamesEditor* m_names;
    ReportExport m_export;
    PreviewPane* m_preview;
    Worker m_snapshots;

    std::optional<Answers> m_answers;
    ReportPtr m_report;
    bool m_isEcho = false;            ///< Whether the report to come is the outcome of typing in the editor.
    QMap<QString, QString> m_entries; ///< The study's, when the page was last refreshed.
};

} // namespace ductus
