#pragma once

#include "core/study/study.h"

#include <QObject>

#include <deque>

namespace ductus {

class Workspace;
struct CorpusEdit;
struct Layer;

/// Edits the open study's corpus. An edit that comes during other work waits for it, and Edit › Undo takes it
/// back.
class CorpusEditor : public QObject {
    Q_OBJECT
public:
    /// Runs off the GUI thread, on the corpus as it is when the edit's turn comes.
    using MakeEdit = std::function<CorpusEdit(const Corpus&, std::vector<Warning>&, const Job&)>;

    explicit CorpusEditor(Workspace& workspace);

    /// `then` is called only if the edit was made.
    void edit(MakeEdit make, std::function<void()> then = {});
    void relabel(const Selection& documents, const QString& label);
    void renameClass(const QString& from, const QString& to);
    void setExcluded(const Selection& documents, bool areExcluded);
    void cutIntoSamples(const Selection& documents, int words);
    /// The latest edit that still holds, also one from an earlier sitting.
    void undo();
    void redo();

    using MakeLayer =
        std::function<std::shared_ptr<const Layer>(const Study&, std::vector<Warning>&, const Job&)>;
    /// These two do nothing during other work, and are no steps to undo.
    void addLayer(const MakeLayer& make, bool replaces);
    void removeLayer(const QString& name);

signals:
    void edited();

private:
    struct Waiting {
        MakeEdit make;
        std::function<void()> then;
    };

    void startNext();
    void finish(const std::vector<Warning>& warnings);

    Workspace& m_workspace;
    std::deque<Waiting> m_waiting;
};

} // namespace ductus
