#include "ui/session/corpus_editor.h"

#include "core/base/wording.h"
#include "core/corpus/editing.h"
#include "core/formats/readers/added_documents.h"
#include "core/report/overview/layers_table.h"
#include "core/study/study_layers.h"
#include "ui/session/workspace.h"

#include <QUndoCommand>

namespace ductus {
namespace {

/// Puts an edit that has been made among the steps of Edit › Undo.
class RevisionCommand : public QUndoCommand {
public:
    RevisionCommand(CorpusEditor& editor, const Study& study)
        : m_editor(editor), m_place(sizeOf(editLogOf(*study.corpus)) - 1)
    {
        setText(inQuotes(describeEdit(editLogOf(*study.corpus), m_place)));
    }

    void undo() override { m_editor.edit(stepOf(CorpusEdit::Undo)); }
    void redo() override
    {
        if (!std::exchange(m_isNew, false))
            m_editor.edit(stepOf(CorpusEdit::Redo));
    }

private:
    /// The log may have taken the step already, and another edit must not be taken for this one.
    CorpusEditor::MakeEdit stepOf(CorpusEdit::Kind kind) const
    {
        return [kind, place = m_place](const Corpus& corpus, std::vector<Warning>&, const Job&) {
            const EditStacks stacks = editStacksOf(corpus);
            const std::vector<int>& next = kind == CorpusEdit::Undo ? stacks.done : stacks.undone;
            if (next.empty() || next.back() != place)
                throw Error(tr("This edit has been undone or redone in the log since."),
                            tr("See Corpus › Log of edits."));
            return CorpusEdit{kind};
        };
    }

    CorpusEditor& m_editor;
    int m_place;
    bool m_isNew = true;
};

} // namespace

CorpusEditor::CorpusEditor(Workspace& workspace) : m_workspace(workspace)
{
    // Queued, so that the work that has ended hands over its result first.
    connect(&workspace.storage(), &Storage::changingChanged, this, &CorpusEditor::startNext,
            Qt::QueuedConnection);
    connect(&workspace, &Workspace::opened, this, [this] { m_waiting.clear(); });
}

void CorpusEditor::edit(MakeEdit make, std::function<void()> then)
{
    m_waiting.push_back({std::move(make), std::move(then)});
    if (m_workspace.storage().isChanging())
        m_workspace.announce(tr("The edit will be made when the work in progress has ended."));
    startNext();
}

void CorpusEditor::startNext()
{
    if (m_waiting.empty() || m_workspace.storage().isChanging())
        return;
    const Waiting next = std::move(m_waiting.front());
    m_waiting.pop_front();
    m_workspace.storage().change(
        tr("Editing the corpus"),
        [corpus = m_workspace.study().corpus, make = next.make](std::vector<Warning>& warnings,
                                                                const Job& job) -> Storage::Change {
            return [revised = withEdit(corpus, make(*corpus, warnings, job), warnings, job)](
                       Study study, std::vector<Warning>&, const Job& storing) {
                return storeRevision(std::move(study), revised, storing);
            };
        },
        [this, then = next.then](const std::vector<Warning>& warnings) {
            finish(warnings);
            if (then)
                then();
        });
}

void CorpusEditor::finish(const std::vector<Warning>& warnings)
{
    const Study& study = m_workspace.study();
    emit edited();
    if (const CorpusEdit::Kind kind = editLogOf(*study.corpus).back().kind;
        kind != CorpusEdit::Undo && kind != CorpusEdit::Redo)
        m_workspace.annotator().history().push(new RevisionCommand(*this, study));
    QStringList said{describeLatestEdit(*study.corpus)};
    for (const Warning& warning : firstOf(warnings, 2))
        said.append(warning.message);
    m_workspace.announce(said.join(' '));
}

void CorpusEditor::relabel(const Selection& documents, const QString& label)
{
    edit([documents, label](const Corpus& corpus, std::vector<Warning>&, const Job&) {
        return editToRelabel(corpus, documents, label);
    });
}

void CorpusEditor::renameClass(const QString& from, const QString& to)
{
    edit([from, to](const Corpus& corpus, std::vector<Warning>&, const Job&) {
        return editToRename(corpus, from, to);
    });
}

void CorpusEditor::setExcluded(const Selection& documents, bool areExcluded)
{
    edit([documents, areExcluded](const Corpus& corpus, std::vector<Warning>&, const Job&) {
        return areExcluded ? editToExclude(corpus, documents) : editToInclude(corpus, documents);
    });
}

void CorpusEditor::cutIntoSamples(const Selection& documents, int words)
{
    edit([documents, words](const Corpus& corpus, std::vector<Warning>&, const Job& job) {
        return editToCut(corpus, documents, words, job);
    });
}

void CorpusEditor::undo()
{
    edit([](const Corpus&, std::vector<Warning>&, const Job&) { return CorpusEdit{CorpusEdit::Undo}; });
}

void CorpusEditor::redo()
{
    edit([](const Corpus&, std::vector<Warning>&, const Job&) { return CorpusEdit{CorpusEdit::Redo}; });
}

void CorpusEditor::addLayer(const MakeLayer& make, bool replaces)
{
    if (m_workspace.storage().isChanging())
        return;
    const auto name = std::make_shared<QString>();
    m_workspace.storage().change(
        tr("Adding a layer"),
        [before = m_workspace.study(), make, replaces, name](std::vector<Warning>& warnings,
                                                             const Job& job) -> Storage::Change {
            const LayerPtr layer = make(before, warnings, job);
            *name = layer->name;
            return [layer, replaces](Study study, std::vector<Warning>&, const Job& storing) {
                return storeLayer(std::move(study), layer, !replaces, storing);
            };
        },
        [this, name](const std::vector<Warning>& warnings) {
            emit edited();
            const Corpus& corpus = *m_workspace.study().corpus;
            m_workspace.announce(describeLayer(corpus, *findLayer(corpus, *name)) +
                                 (warnings.empty() ? QString() : QString(' ' + warnings[0].message)));
        });
}

void CorpusEditor::removeLayer(const QString& name)
{
    if (m_workspace.storage().isChanging())
        return;
    m_workspace.storage().change(
        tr("Removing a layer"),
        [name](std::vector<Warning>&, const Job&) -> Storage::Change {
            return [name](Study study, std::vector<Warning>&, const Job& job) {
                return deleteLayer(std::move(study), name, job);
            };
        },
        [this](const std::vector<Warning>&) { emit edited(); });
}

} // namespace ductus
