#pragma once

#include "core/report/blocks/link.h"
#include "core/report/documents/document_columns.h"
#include "ui/controls/card.h"
#include "ui/session/workspace.h"

#include <memory>

class QLabel;
class QToolButton;

namespace ductus {

class DocumentList;
class Reader;
class SelectionButton;

/// The documents behind the number that was last clicked, and a reader for them. It is closed while it has
/// none.
class DocumentPanel : public Bar {
    Q_OBJECT

public:
    /// What the panel shows, cheap to keep for later.
    struct Contents {
        /// Its documents are listed if it is set. Otherwise it only gives the run and what to mark.
        std::shared_ptr<const Link> link = std::make_shared<const Link>();
        int document = -1;
    };

    explicit DocumentPanel(Workspace& workspace);

    const Contents& contents() const { return m_contents; }
    void showContents(Contents contents);
    /// The reader with no list, for a page that has its own.
    void showAlone(int document, const Link& context);
    void clear() { showContents({}); }

signals:
    /// Whether a document is kept beside the open one, which needs more room.
    void comparingChanged(bool keeping);
    void closed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeListing();
    QLayout* makeReaders();
    DocumentColumns columns() const;
    void listDocuments();
    void fitList();
    void followChoice();
    void read(int document, int focus);
    void setComparing(bool keeping);

    Workspace& m_workspace;
    Contents m_contents;
    QWidget* m_listing;
    QLabel* m_count;
    QLabel* m_caption;
    QToolButton* m_why;
    QToolButton* m_sorting;
    DocumentList* m_list;
    SelectionButton* m_actions;
    Reader* m_reader;
    Reader* m_kept;
    QToolButton* m_closeAlone;
};

} // namespace ductus
