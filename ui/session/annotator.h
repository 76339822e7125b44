#pragma once

#include "core/paper/pin_answers.h"
#include "core/report/blocks/translation.h"
#include "core/study/study.h"
#include "ui/session/jobs.h"

#include <QUndoStack>

#include <deque>

namespace ductus {

class Workspace;

/// Changes the open study's tags, notes, filters and pins, with undo.
class Annotator : public QObject {
    Q_OBJECT
public:
    Annotator(Workspace& workspace, Study& study);
    ~Annotator() override;

    /// Makes the edits as one step that can be undone, unless they are a blind reading's.
    void annotate(const std::vector<Edit>& edits);
    /// Adds figures, tables and numbers to the paper, as annotate() does, once they are worded in every
    /// language.
    void pin(std::vector<PinRequest> requests);
    const DisplayNames& displayNames() const { return m_names; }
    QUndoStack& history() { return m_history; }
    /// For another study.
    void reset();

signals:
    void annotationsChanged();
    void displayNamesChanged();

private:
    struct WaitingPins {
        std::vector<PinRequest> requests;
        Runs runs; ///< The study's, when they were pinned.
    };

    void translateNextPins();
    void addWaitingPins(std::vector<NewPin> pins);
    /// So that no pin is lost when its translation cannot be waited for.
    void addPinsAsShown();

    Workspace& m_workspace;
    Study& m_study;
    QUndoStack m_history;
    DisplayNames m_names;
    Worker m_translatingPins;
    std::deque<WaitingPins> m_waitingPins;
};

} // namespace ductus
