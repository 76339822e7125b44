#pragma once

#include "core/report/documents/document_columns.h"

#include <QAbstractTableModel>
#include <QCache>

namespace ductus {

/// Documents in a given order. Text is read only for the rows that are on screen.
class DocumentModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(DocumentColumns columns, std::vector<int> documents);
    const DocumentColumns& columns() const { return m_columns; }
    const std::vector<int>& documents() const { return m_documents; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : sizeOf(m_documents);
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : sizeOf(m_columns);
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const QStringList& cellsOf(int document) const;

    DocumentColumns m_columns;
    std::vector<int> m_documents;
    mutable QCache<int, QStringList> m_cells{500};
};

} // namespace ductus
