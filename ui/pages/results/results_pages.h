#pragma once

#include "ui/pages/sheet_page.h"

namespace ductus {

/// A sheet about the chosen system's runs on the chosen task, or on all.
class ResultsPage : public SheetPage {
    Q_OBJECT

protected:
    using ResultsSheet = std::function<Sheet(const Corpus&, const Results&)>;

    explicit ResultsPage(Workspace& workspace);

    /// Adds one of the page's own controls after the system and the task.
    void addControl(QWidget* control);
    virtual ResultsSheet sheetMaker() = 0;
    void refresh() override;

private:
    void choose();

    QComboBox* m_system;
    QComboBox* m_task;
    QWidget* m_choices;
};

class ConfusionPage : public ResultsPage {
    Q_OBJECT

public:
    explicit ConfusionPage(Workspace& workspace);

protected:
    ResultsSheet sheetMaker() override;

private:
    QComboBox* m_measure;
    QComboBox* m_order;
};

class ClassesPage : public ResultsPage {
    Q_OBJECT

public:
    explicit ClassesPage(Workspace& workspace) : ResultsPage(workspace) {}

protected:
    ResultsSheet sheetMaker() override;
};

} // namespace ductus
