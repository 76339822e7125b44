#pragma once

#include "core/report/documents/annotated_document.h"
#include "ui/session/workspace.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QToolButton;

namespace ductus {

class EvidenceLegend;
class TextView;

/// One document: what it is, what a run made of it, and its text.
class Reader : public QWidget {
    Q_OBJECT

public:
    explicit Reader(Workspace& workspace);

    /// `context` gives the run and what to mark. A document of -1 empties the reader.
    void read(int document, const Link& context, int focus = 0);
    /// Shows what `other` shows.
    void showSameAs(const Reader& other) { read(other.m_document, other.m_context, other.m_focus); }
    /// Beside the heading.
    void addButton(QWidget* button);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Opens the view of the class that it names.
    QToolButton* classChip(QString AnnotatedDocument::*name);
    void fitChips();
    RunPtr run() const;
    void offerClasses();
    void load();
    void display(AnnotatedDocument annotated);
    void showPartNumber();
    void findSimilar();
    void findSimilarVectors();

    Workspace& m_workspace;
    Worker m_loading;
    Worker m_comparing;
    int m_document = -1;
    int m_focus = 0;
    Link m_context;

    QLabel* m_heading;
    QBoxLayout* m_headingRow;
    QLabel* m_attributes;
    QLabel* m_details;
    QToolButton* m_truth;
    QToolButton* m_called;
    QBoxLayout* m_chips = nullptr;
    QLabel* m_verdict;
    QWidget* m_runRow;
    QComboBox* m_evidence;
    TextView* m_text;
    QWidget* m_partRow;
    QLabel* m_partNumber;
    EvidenceLegend* m_legend;
    QToolButton* m_reflow;
};

} // namespace ductus
