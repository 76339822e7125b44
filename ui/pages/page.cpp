#include "ui/pages/page.h"

namespace ductus {

Page::Page(Workspace& workspace) : m_workspace(workspace), m_worker(workspace.jobs())
{
    connect(&workspace, &Workspace::opened, this, [this] {
        reset();
        invalidate();
    });
    connect(&workspace, &Workspace::corpusChanged, this, &Page::followRevision);
    connect(&workspace.runActions(), &RunActions::runsChanged, this, &Page::invalidate);
    connect(&workspace.storage(), &Storage::saved, this, &Page::invalidate);
    // A visible page keeps its place while its documents are tagged.
    connect(&workspace.annotator(), &Annotator::annotationsChanged, this, [this] {
        if (!isVisible())
            invalidate();
    });
}

void Page::invalidate()
{
    m_worker.drop();
    m_stale = !isVisible() || !m_workspace.isOpen();
    if (!m_stale)
        refresh();
}

void Page::showEvent(QShowEvent*)
{
    if (m_stale)
        invalidate();
}

} // namespace ductus
