#pragma once

#include "core/report/diagnose/diagnosis.h"
#include "ui/session/workspace.h"

#include <QWidget>

class QProgressBar;
class QPushButton;
class QSpinBox;

namespace ductus {

/// Draws a sample of a run's errors, opens it for tagging, and shows how many are tagged. The study keeps the
/// sample as a saved filter.
class ReviewBar : public QWidget {
    Q_OBJECT

public:
    explicit ReviewBar(Workspace& workspace);

    void follow(const Diagnosis& diagnosis);
    void clear();
    ErrorSample sample() const;

signals:
    void sampleChanged();

private:
    QString filterName() const;
    void startReading();

    Workspace& m_workspace;
    Worker m_drawing;
    std::optional<Diagnosis> m_diagnosis;
    Link m_drawn;
    QSpinBox* m_size;
    QSpinBox* m_seed;
    QPushButton* m_read;
    QProgressBar* m_progress;
};

} // namespace ductus
