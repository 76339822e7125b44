#pragma once

#include "ui/session/workspace.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace ductus {

/// The open document's tags and note. T and N go to them from any list, and 1 to 9 toggle a tag.
class TagBar : public QWidget {
    Q_OBJECT

public:
    explicit TagBar(Workspace& workspace);

    /// Drops the tags that are being typed. False if the cursor is elsewhere.
    bool stopTyping();

private:
    const Annotations& annotations() const { return m_workspace.study().annotations; }
    void goBack();
    void followDocument();
    void showAnnotations();
    void complete();
    void commitTags();
    void toggleTag(int position);
    void enter(QLineEdit* field);

    Workspace& m_workspace;
    int m_document = -1;
    QLineEdit* m_tags;
    QLineEdit* m_note;
    QLabel* m_keys;
    QPointer<QWidget> m_cameFrom;
};

} // namespace ductus
