#pragma once

#include "ui/controls/plain_table.h"
#include "ui/documents/document_model.h"
#include "ui/session/jobs.h"

class QMenu;

namespace ductus {

class ExcerptDelegate;

/// A sortable list of documents, of which one is current.
class DocumentList : public PlainTable {
    Q_OBJECT

public:
    /// A compact list has two lines for each document in place of columns.
    DocumentList(Jobs& jobs, bool isCompact);

    /// For the next documents: their rows show the first match of these.
    void setMarked(CorpusPtr corpus, std::vector<Pattern> marked)
    {
        m_model.setMarked(std::move(corpus), std::move(marked));
    }
    /// Offers the orders that a click on a heading gives.
    void fillSortMenu(QMenu* menu);

    /// Keeps the user's order if the columns are the same, and makes the first row current. Given a document
    /// to `stayOn`, it makes that one current, or none if it is gone.
    void setDocuments(DocumentColumns columns, std::vector<int> documents, int stayOn = -1);
    /// Shows other cells in the same rows, and stays on the same document.
    void replaceColumns(DocumentColumns columns);
    /// A click on a column that is partly in sight does not scroll sideways.
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    /// As they are sorted.
    const std::vector<int>& documents() const { return m_model.documents(); }
    /// -1 if there is none.
    int currentDocument() const;

signals:
    void documentChosen(int document);
    void failed(const ductus::Error& error);

protected:
    void copySelection() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void sortAndShow();
    void fitAllColumns();
    void fitTextColumn();
    void makeCurrent(int row);
    void showRows(std::vector<int> documents);

    DocumentModel m_model;
    Worker m_sorting;
    Worker m_copying;
    bool m_isCompact;
    ExcerptDelegate* m_excerpts;
    int m_stayOn = -1;
    DocumentColumns m_columns;
    std::vector<int> m_unsorted;
};

} // namespace ductus
