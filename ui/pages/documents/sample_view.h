#pragma once

#include "ui/session/workspace.h"

#include <QWidget>

class QComboBox;
class QSpinBox;
class QTableWidget;

namespace ductus {

/// A seeded random sample of a selection, with a column for each genre or other value.
class SampleView : public QWidget {
    Q_OBJECT

public:
    explicit SampleView(Workspace& workspace);

    void setDocuments(Selection documents);

signals:
    void documentChosen(int document);

private:
    void offerAttributes();
    void draw();

    Workspace& m_workspace;
    Worker m_drawing;
    Selection m_documents;
    QComboBox* m_attribute;
    QSpinBox* m_count;
    QSpinBox* m_seed;
    QTableWidget* m_grid;
};

} // namespace ductus
