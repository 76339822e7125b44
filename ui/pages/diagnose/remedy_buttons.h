#pragma once

#include "core/report/diagnose/diagnosis.h"
#include "ui/session/workspace.h"

#include <QWidget>

class QGridLayout;

namespace ductus {

/// A button for each remedy that fits a diagnosis.
class RemedyButtons : public QWidget {
    Q_OBJECT

public:
    explicit RemedyButtons(Workspace& workspace);

    void offerFor(const Diagnosis& diagnosis);
    void clear();

private:
    Workspace& m_workspace;
    Worker m_finding;
    QGridLayout* m_grid;
};

} // namespace ductus
