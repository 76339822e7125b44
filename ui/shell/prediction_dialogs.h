#pragma once

#include "core/corpus/contact_mask.h"
#include "ui/session/workspace.h"

class QMenu;
class QWidget;

namespace ductus {

/// The ways in which predictions enter and leave the window.
class PredictionDialogs : public QObject {
    Q_OBJECT

public:
    PredictionDialogs(Workspace& workspace, QWidget* window);

    void addActionsTo(QMenu* menu);

    /// Offers to import `paths` if they hold predictions, and calls `otherwise` if not.
    void takeDropped(const QStringList& paths, const std::function<void()>& otherwise);

private:
    using Writer = std::function<OutputFiles(const Corpus&, const Runs&, const ContactMask&)>;

    void showImport(const QStringList& paths);
    void askWhereToWrite(const Writer& write);

    Workspace& m_workspace;
    QWidget* m_window;
    Worker m_probing;
    Worker m_writing;
};

} // namespace ductus
