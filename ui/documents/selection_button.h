#pragma once

#include "ui/session/workspace.h"

#include <QToolButton>

namespace ductus {

/// A menu of what can be done with all of a list's documents.
class SelectionButton : public QToolButton {
    Q_OBJECT

public:
    explicit SelectionButton(Workspace& workspace);

    /// Exports have the predictions of the link's run, or else those of `runs`.
    void setSelection(const Link& link, const Runs& runs = {});

private:
    void askForTag(Edit::Kind kind);

    Workspace& m_workspace;
    Worker m_exporting;
    Link m_link;
    Runs m_runs;
};

} // namespace ductus
