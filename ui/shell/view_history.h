#pragma once

#include "ui/documents/document_panel.h"

#include <QAction>
#include <QTimer>

namespace ductus {

class Navigation;
class Page;

/// Back and Forward through what was looked at: the page, the system, the task and the panel's documents.
class ViewHistory : public QObject {
    Q_OBJECT

public:
    /// The navigation must have all its pages.
    ViewHistory(Workspace& workspace, Navigation* navigation, DocumentPanel* panel, QObject* parent);

    QAction* back() { return &m_back; }
    QAction* forward() { return &m_forward; }

protected:
    /// Takes the mouse's Back and Forward buttons, anywhere in the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct View {
        Page* page = nullptr;
        QString system;
        QString task;
        QString subject;
        DocumentPanel::Contents contents;

        bool hasSameChoices(const View& other) const;
        bool isSamePlace(const View& other) const;
        /// Whether this only adjusts `earlier`, and so is no step of its own.
        bool continues(const View& earlier) const;
    };

    View present() const;
    void record();
    void step(std::vector<View>& from, std::vector<View>& to);
    void restore(const View& view);
    void forgetOldPredictions();
    void offerSteps();

    Workspace& m_workspace;
    Navigation* m_navigation;
    DocumentPanel* m_panel;
    QAction m_back;
    QAction m_forward;
    QTimer m_recording; ///< One click can change several things, which make one step.
    View m_current;     ///< Has no page until the first view of a corpus is recorded.
    std::vector<View> m_earlier;
    std::vector<View> m_later;
};

} // namespace ductus
