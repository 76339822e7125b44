#include "ui/session/annotator.h"

#include "core/analysis/blind/blind_reading.h"
#include "core/base/wording.h"
#include "ui/session/edit_command.h"
#include "ui/session/workspace.h"

namespace ductus {

Annotator::Annotator(Workspace& workspace, Study& study)
    : m_workspace(workspace), m_study(study), m_translatingPins(workspace.jobs())
{
    connect(&m_history, &QUndoStack::indexChanged, this, [this] {
        const DisplayNames before = std::exchange(m_names, displayNamesOf(m_study.annotations));
        emit annotationsChanged();
        if (before != m_names)
            emit displayNamesChanged();
    });
    connect(&m_translatingPins, &Worker::failed, this, &Annotator::addPinsAsShown);
    connect(&m_translatingPins, &Worker::cancelled, this, &Annotator::addPinsAsShown);
    connect(&workspace, &Workspace::aboutToLeave, this, &Annotator::addPinsAsShown);
}

Annotator::~Annotator()
{
    m_history.disconnect(); // It signals as it empties itself.
}

void Annotator::reset()
{
    const QSignalBlocker notAnEdit(this);
    m_history.clear();
    m_names = displayNamesOf(m_study.annotations);
}

void Annotator::annotate(const std::vector<Edit>& edits)
{
    const auto apply = [this](const Edit& edit) { return m_study.annotations.apply(edit); };
    if (edits.empty())
        return;
    if (edits[0].kind != Edit::SetPaperEntry || !isBlindEntry(edits[0].name)) {
        m_history.push(new EditCommand(edits, apply));
        return;
    }
    // Undoing would reopen a reading whose reader has seen the labels.
    for (const Edit& edit : edits)
        apply(edit);
    emit annotationsChanged();
}

void Annotator::pin(std::vector<PinRequest> requests)
{
    m_waitingPins.push_back({std::move(requests), m_study.runs});
    if (!m_translatingPins.isBusy())
        translateNextPins();
}

void Annotator::translateNextPins()
{
    if (m_waitingPins.empty())
        return;
    m_translatingPins.start(
        tr("Pinning in every language"),
        [requests = m_waitingPins.front().requests](const Job& job) {
            std::vector<NewPin> pins;
            for (const PinRequest& request : requests)
                pins.push_back(newPin(request, job));
            return pins;
        },
        [this](std::vector<NewPin> pins) {
            addWaitingPins(std::move(pins));
            translateNextPins();
        });
}

void Annotator::addWaitingPins(std::vector<NewPin> pins)
{
    const Runs runs = m_waitingPins.front().runs;
    m_waitingPins.pop_front();
    try {
        const std::vector<Edit> edits = editsToPin(m_study.annotations, runs, std::move(pins));
        annotate(edits);
        m_workspace.announce(
            edits.empty() ? tr("This is already on the Paper page.")
                          : tr("Pinned to the Paper page, which now has %1.")
                                .arg(counted(pinKeys(m_study.annotations).size(), "%n item", "%n items")));
    } catch (const Error& error) {
        m_workspace.report(error);
    }
}

void Annotator::addPinsAsShown()
{
    m_translatingPins.drop();
    while (!m_waitingPins.empty()) {
        std::vector<NewPin> pins;
        std::ranges::transform(m_waitingPins.front().requests, std::back_inserter(pins), newPinAsShown);
        addWaitingPins(std::move(pins));
    }
}

} // namespace ductus
