#pragma once

#include "core/report/blocks/question.h"
#include "core/study/study.h"

#include <QObject>

namespace ductus {

/// What every page is about: the chosen system and task, and the document in the reader.
class Focus : public QObject {
    Q_OBJECT
public:
    explicit Focus(const Study& study) : m_study(study) {}

    const QString& system() const { return m_system; }
    /// Empty for all tasks.
    const QString& task() const { return m_task; }
    /// The chosen system's runs on the chosen tasks.
    Runs runs() const;
    /// About the chosen system and task.
    Question question(const QString& kind, const QJsonObject& options = {}) const
    {
        return {kind, m_system, m_task.isEmpty() ? QStringList() : QStringList{m_task}, options};
    }
    void choose(const QString& system, const QString& task);
    /// Turns to a system whose runs are new, without a signal: the pages refresh for the runs.
    void followRuns(const QString& system, bool keepingTask);

    /// -1 if there is none.
    int currentDocument() const { return m_currentDocument; }
    void setCurrentDocument(int document);

signals:
    void choiceChanged();
    void currentDocumentChanged();

private:
    const Study& m_study;
    QString m_system;
    QString m_task;
    int m_currentDocument = -1;
};

} // namespace ductus
