#pragma once

#include "core/report/documents/annotated_document.h"
#include "ui/session/workspace.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace ductus {

class EvidenceLegend;
class EvidenceHighlighter;

/// Scores and tints text as it is typed.
class ScratchPad : public QWidget {
    Q_OBJECT

public:
    explicit ScratchPad(Workspace& workspace);

    /// An empty `label` follows the predicted class.
    void setRun(const RunPtr& run, const QString& label);
    void clear();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void score();
    void display(AnnotatedDocument annotated);
    void copyOpenDocument();
    void findSimilar();

    Workspace& m_workspace;
    Worker m_scoring;
    Worker m_comparing;
    AnnotationRequest m_request;
    QString m_scoredText;
    AnnotatedDocument m_annotated;
    QLabel* m_verdict;
    QPlainTextEdit* m_editor;
    EvidenceHighlighter* m_highlighter;
    EvidenceLegend* m_legend;
    QPushButton* m_similar;
};

} // namespace ductus
