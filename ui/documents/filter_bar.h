#pragma once

#include "ui/session/workspace.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QBoxLayout;
class QLineEdit;
class QMenu;

namespace ductus {

/// A line for a filter, with completion, and under it the place for what is wrong with it.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar(Workspace& workspace, const QString& name, const QString& placeholder);

    QLineEdit* edit() const { return m_edit; }
    QString text() const;
    /// Clears any mistake that was pointed at, and signals the change.
    void setText(const QString& text);
    void showMistake(const Error& error);
    /// Adds a button that saves the filter under a name, and recalls or removes saved ones.
    void offerSaving();

signals:
    /// After Enter or a pause in typing.
    void changed();

private:
    void complete();
    void fillSavedMenu(QMenu* menu);
    void announceChange();

    Workspace& m_workspace;
    QLineEdit* m_edit;
    QBoxLayout* m_line;
    QLabel* m_mistake;
    QTimer m_pause;
    Worker m_completing;
};

} // namespace ductus
