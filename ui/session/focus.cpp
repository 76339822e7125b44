#include "ui/session/focus.h"

#include "core/experiment/result.h"

namespace ductus {

Runs Focus::runs() const
{
    Runs chosen = m_study.runs;
    std::erase_if(chosen, [&](const RunPtr& run) {
        return run->system != m_system || (!m_task.isEmpty() && run->task.name != m_task);
    });
    return chosen;
}

void Focus::choose(const QString& system, const QString& task)
{
    m_system = system;
    m_task = findRun(m_study.runs, system, task) ? task : QString();
    emit choiceChanged();
}

void Focus::followRuns(const QString& system, bool keepingTask)
{
    m_system = system;
    if (keepingTask && findRun(m_study.runs, system, m_task))
        return;
    m_task.clear();
    // With many classes each task fills a page.
    if (const Results results = evaluateSystem(*m_study.corpus, m_study.runs, system);
        !results.empty() && results[0].hasManyClasses())
        m_task = results[0].task().name;
}

void Focus::setCurrentDocument(int document)
{
    if (std::exchange(m_currentDocument, document) != document)
        emit currentDocumentChanged();
}

} // namespace ductus
