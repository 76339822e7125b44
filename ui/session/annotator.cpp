#include "ui/session/annotator.h"

#include "core/base/wording.h"
#include "ui/session/edit_command.h"
#include "ui/session/workspace.h"

namespace ductus {

Annotator::Annotator(Workspace& workspace, Study& study)
    : m_workspace(workspace), m_study(study), m_translatingPins(workspace.jobs())
{
    connect(&m_history, &QUndoStack::indexChanged, this, &Annotator::annotationsChanged);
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
}

void Annotator::annotate(const std::vector<Edit>& edits)
{
    if (!edits.empty())
        m_history.push(
            new EditCommand(edits, [this](const Edit& edit) { return m_study.annotations.apply(edit); }));
}

void Annotator::pin(std::vector<ShownBlock> blocks)
{
    m_waitingPins.push_back({std::move(blocks), m_study.runs});
    if (!m_translatingPins.isBusy())
        translateNextPins();
}

void Annotator::translateNextPins()
{
    if (m_waitingPins.empty())
        return;
    m_translatingPins.start(
        tr("Pinning in every language"),
        [blocks = m_waitingPins.front().blocks](const Job& job) {
            Translations translations;
            for (const ShownBlock& shown : blocks) {
                std::vector<Block>& others = translations.emplace_back();
                for (const Language language : allLanguages) {
                    if (language != languageOf(shown.block))
                        others.push_back(shown.in(language, job));
                }
            }
            return translations;
        },
        [this](const Translations& translations) {
            addWaitingPins(translations);
            translateNextPins();
        });
}

void Annotator::addWaitingPins(const Translations& translations)
{
    const WaitingPins waiting = std::move(m_waitingPins.front());
    m_waitingPins.pop_front();
    std::vector<Block> blocks;
    for (const ShownBlock& shown : waiting.blocks)
        blocks.push_back(shown.block);
    const std::vector<Edit> edits = editsToPin(m_study.annotations, waiting.runs, blocks, translations);
    annotate(edits);
    if (edits.empty())
        m_workspace.announce(tr("This is already on the Paper page."));
    else if (translations.empty())
        m_workspace.announce(tr("Pinned to the Paper page, but only in the language that it is shown in."));
    else
        m_workspace.announce(tr("Pinned to the Paper page, which now has %1.")
                                 .arg(counted(pinKeys(m_study.annotations).size(), "%n item", "%n items")));
}

void Annotator::addPinsAsShown()
{
    m_translatingPins.drop();
    while (!m_waitingPins.empty())
        addWaitingPins({});
}

} // namespace ductus
