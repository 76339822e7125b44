#pragma once

#include "ui/session/workspace.h"

#include <QWidget>

class QLabel;
class QSplitter;
class QToolButton;

namespace ductus {

class DocumentList;
class Reader;
class SelectionButton;

/// The documents behind the number that was last clicked, and a reader for them.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    /// What the panel shows, cheap to keep for later.
    struct Contents {
        /// Its documents are listed if it is set. Otherwise it only gives the run and what to mark.
        std::shared_ptr<const Link> link = std::make_shared<const Link>();
        int document = -1;
        int focus = 0;
    };

    explicit DocumentPanel(Workspace& workspace);

    const Contents& contents() const { return m_contents; }
    void showContents(Contents contents);

    /// The reader with no list, for a page that has its own.
    void showAlone(int document, const Link& context, int focus = 0);

signals:
    void diagnosisWanted(const QString& system, const QString& task);
    /// Whether a document is kept beside the open one, which needs more room.
    void comparingChanged(bool keeping);

private:
    void listDocuments();
    void showAdvice();
    void read(int document, int focus);
    void setComparing(bool keeping);

    Workspace& m_workspace;
    Contents m_contents;
    QLabel* m_advice;
    QSplitter* m_splitter;
    QWidget* m_listing;
    QLabel* m_count;
    QLabel* m_caption;
    QToolButton* m_why;
    DocumentList* m_list;
    SelectionButton* m_actions;
    Reader* m_reader;
    Reader* m_kept;
};

} // namespace ductus
