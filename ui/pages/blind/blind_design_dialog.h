#pragma once

#include "core/analysis/blind/blind_sample.h"
#include "ui/session/workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace ductus {

/// Asks which sample is to be read, and by whom. It deletes itself when it closes.
class BlindDesignDialog : public QDialog {
    Q_OBJECT

public:
    BlindDesignDialog(Workspace& workspace, const BlindDesign& usual, const QStringList& readers,
                      QWidget* parent);

signals:
    void readingWanted(const ductus::BlindDesign& design, const QString& reader);
    void spreadsheetWanted(const ductus::BlindDesign& design);

private:
    BlindDesign design() const;
    void describeSample();
    void start();

    Workspace& m_workspace;
    Worker m_drawing;
    QComboBox* m_task;
    QSpinBox* m_size;
    QSpinBox* m_seed;
    QComboBox* m_reader;
    QLabel* m_description;
};

} // namespace ductus
