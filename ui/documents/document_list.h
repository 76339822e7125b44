#pragma once

#include "ui/controls/plain_table.h"
#include "ui/documents/document_model.h"
#include "ui/session/jobs.h"

namespace ductus {

/// A sortable list of documents, of which one is current.
class DocumentList : public PlainTable {
    Q_OBJECT

public:
    /// No column but the last starts wider than `widestColumn` pixels.
    DocumentList(Jobs& jobs, int widestColumn);

    /// Keeps the user's order if the columns are the same, and makes the first row current. Given a document
    /// to `stayOn`, it makes that one current, or none if it is gone.
    void setDocuments(DocumentColumns columns, std::vector<int> documents, int stayOn = -1);
    /// Shows other cells in the same rows, and stays on the same document.
    void replaceColumns(DocumentColumns columns);
    /// As they are sorted.
    const std::vector<int>& documents() const { return m_model.documents(); }
    /// -1 if there is none.
    int currentDocument() const;

signals:
    void documentChosen(int document);
    void failed(const ductus::Error& error);

protected:
    void copySelection() override;

private:
    void sortAndShow();
    void fitAllColumns();
    void showRows(std::vector<int> documents);

    DocumentModel m_model;
    Worker m_sorting;
    Worker m_copying;
    int m_widestColumn;
    int m_stayOn = -1;
    DocumentColumns m_columns;
    std::vector<int> m_unsorted;
};

} // namespace ductus
