#include "ui/pages/page.h"

#include "core/questions/answers.h"

namespace ductus {

Page::Page(Workspace& workspace) : m_workspace(workspace), m_worker(workspace.jobs())
{
    connect(&workspace, &Workspace::opened, this, [this] {
        reset();
        invalidate();
    });
    connect(&workspace, &Workspace::corpusChanged, this, &Page::followRevision);
    connect(&workspace.runActions(), &RunActions::runsChanged, this, &Page::invalidate);
    connect(&workspace.annotator(), &Annotator::displayNamesChanged, this, &Page::invalidate);
    connect(&workspace.storage(), &Storage::saved, this, &Page::invalidate);
    // A visible page keeps its place while its documents are tagged.
    connect(&workspace.annotator(), &Annotator::annotationsChanged, this, [this] {
        if (!isVisible())
            invalidate();
    });
}

std::function<Sheet(const Job&)> Page::answering(const Question& question) const
{
    return [answers = Answers(study()), question, names = m_workspace.annotator().displayNames()](
               const Job& job) { return worded(answers.to(question, job), job, names, question); };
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
