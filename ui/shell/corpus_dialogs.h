#pragma once

#include "ui/session/workspace.h"

class QDialog;
class QMenu;
class QWidget;

namespace ductus {

/// The Corpus menu: the ways to add to the open corpus, edit it and share it.
class CorpusDialogs : public QObject {
    Q_OBJECT

public:
    CorpusDialogs(Workspace& workspace, QWidget* window);

    void addActionsTo(QMenu* menu);
    /// Offers to add single texts and messages to the open corpus, and leaves all else to `otherwise`.
    void takeDropped(const QStringList& paths, const std::function<void()>& otherwise);
    void showAdding(const QStringList& paths, const QString& text = {});

private:
    void paste();
    void askToRename();
    void showOwned(QDialog* dialog);

    Workspace& m_workspace;
    QWidget* m_window;
    Worker m_probing;
    Worker m_exporting;
};

} // namespace ductus
