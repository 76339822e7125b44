#pragma once

#include "ui/session/workspace.h"

#include <QWidget>

namespace ductus {

/// A view of the study that is brought up to date only while it can be seen.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Puts the cursor where one would start typing, if the page has such a place.
    virtual void focusEntry() {}
    /// The one class or finding that the page has open, if any.
    virtual QString subject() const { return {}; }
    virtual void setSubject(const QString& /*subject*/) {}

signals:
    void subjectChanged();

protected:
    explicit Page(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }
    const Study& study() const { return m_workspace.study(); }
    /// What makes the sheet that answers `question`, on a job's thread.
    std::function<Sheet(const Job&)> answering(const Question& question) const;
    Worker& worker() { return m_worker; }

    /// Has refresh() called, now or when the page is next shown.
    void invalidate();
    virtual void refresh() = 0;
    /// Called when another corpus is opened, to forget what belonged to the last.
    virtual void reset() {}
    /// Called when the corpus is edited, before refresh(). Its documents keep their places.
    virtual void followRevision() { reset(); }
    void showEvent(QShowEvent* event) override;

private:
    Workspace& m_workspace;
    Worker m_worker;
    bool m_stale = true;
};

} // namespace ductus
