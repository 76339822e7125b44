#include "core/base/wording.h"
#include "core/paper/pins.h"
#include "ui/session/workspace.h"

namespace ductus {

void Workspace::pin(std::vector<ShownBlock> blocks)
{
    m_waitingPins.push_back({std::move(blocks), m_study.runs});
    if (!m_translatingPins.isBusy())
        translateNextPins();
}

void Workspace::translateNextPins()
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

void Workspace::addWaitingPins(const Translations& translations)
{
    const WaitingPins waiting = std::move(m_waitingPins.front());
    m_waitingPins.pop_front();
    std::vector<Block> blocks;
    for (const ShownBlock& shown : waiting.blocks)
        blocks.push_back(shown.block);
    const std::vector<Edit> edits = editsToPin(m_study.annotations, waiting.runs, blocks, translations);
    annotate(edits);
    if (edits.empty())
        announce(tr("This is already on the Paper page."));
    else if (translations.empty())
        announce(tr("Pinned to the Paper page, but only in the language that it is shown in."));
    else
        announce(tr("Pinned to the Paper page, which now has %1.")
                     .arg(counted(pinKeys(m_study.annotations).size(), "%n item", "%n items")));
}

void Workspace::addPinsAsShown()
{
    m_translatingPins.drop();
    while (!m_waitingPins.empty())
        addWaitingPins({});
}

} // namespace ductus
