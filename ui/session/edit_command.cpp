#include "ui/session/edit_command.h"

#include "core/base/numbers.h"
#include "core/base/wording.h"

namespace ductus {
namespace {

QString describeEdit(const Edit& edit)
{
    const QString documents = countedDocuments(sizeOf(edit.documents));
    switch (edit.kind) {
    case Edit::Tag:
        return tr("tagging %1 as %2").arg(documents, inQuotes(edit.name));
    case Edit::Untag:
        return tr("taking %1 off %2").arg(inQuotes(edit.name), documents);
    case Edit::SetNote:
        return tr("editing a note");
    case Edit::SetPaperEntry:
        return tr("a change to the paper");
    default:
        return (edit.text.isEmpty() ? tr("removing the filter %1") : tr("saving the filter %1"))
            .arg(inQuotes(edit.name));
    }
}

} // namespace

EditCommand::EditCommand(std::vector<Edit> edits, Apply apply)
    : QUndoCommand(edits.size() == 1 || edits[0].kind == Edit::SetPaperEntry ? describeEdit(edits[0])
                                                                             : tr("changing tags")),
      m_edits(std::move(edits)), m_apply(std::move(apply))
{
}

void EditCommand::redo()
{
    m_inverses.clear();
    for (const Edit& edit : m_edits)
        m_inverses.insert(m_inverses.begin(), m_apply(edit));
}

void EditCommand::undo()
{
    for (const Edit& inverse : m_inverses)
        m_apply(inverse);
}

bool EditCommand::mergeWith(const QUndoCommand* later)
{
    m_edits = static_cast<const EditCommand*>(later)->m_edits;
    return true;
}

} // namespace ductus
