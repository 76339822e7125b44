#pragma once

#include "core/analysis/blind/blind_reading.h"
#include "ui/pages/sheet_page.h"

#include <QPointer>

class QMenu;

namespace ductus {

/// People label a sample, here or in a spreadsheet, and are held against the models and each other.
class BlindPage : public SheetPage {
    Q_OBJECT

public:
    explicit BlindPage(Workspace& workspace);

protected:
    void refresh() override;
    void reset() override;
    void followRevision() override;

private:
    void choose(const BlindDesign& design);
    void followTask();
    void adviseReading(const BlindExperiment& experiment);
    void fillReadingsMenu(QMenu* menu);

    void askForDesign();
    void read(const BlindDesign& design, const QString& reader);
    void writeSpreadsheet(const BlindDesign& design, const QString& path);
    void askForSpreadsheet();
    void readSpreadsheet(const QString& path, const QString& reader);
    void askToDiscard(const BlindExperiment& experiment, const QString& reader);
    QStringList knownReaders() const;

    QComboBox* m_sample;
    QToolButton* m_readings;
    QWidget* m_controls = nullptr;
    Worker m_preparing;
    std::vector<BlindExperiment> m_experiments; ///< As they are listed.
    BlindDesign m_design;                       ///< Of the chosen one.
    bool m_showsResultsAnyway = false;          ///< Although a reading is unfinished.
    QPointer<QWidget> m_openReading;
};

} // namespace ductus
