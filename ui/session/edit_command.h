#pragma once

#include "core/corpus/annotations.h"

#include <QUndoCommand>

#include <functional>

namespace ductus {

/// Edits that are undone together. Successive changes to one note merge into one step.
class EditCommand : public QUndoCommand {
public:
    /// Makes an edit and returns the one that undoes it.
    using Apply = std::function<Edit(const Edit&)>;

    EditCommand(std::vector<Edit> edits, Apply apply);

    void redo() override;
    void undo() override;
    int id() const override { return m_edits[0].kind == Edit::SetNote ? m_edits[0].documents[0] : -1; }
    bool mergeWith(const QUndoCommand* later) override;

private:
    std::vector<Edit> m_edits;
    std::vector<Edit> m_inverses;
    Apply m_apply;
};

} // namespace ductus
