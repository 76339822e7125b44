#pragma once

#include "ui/documents/document_model.h"

#include <QStyledItemDelegate>

namespace ductus {

/// Draws the text column of a list of documents, with its match marked. In a compact list it also draws the
/// tags as chips, and the other columns as a second line.
class ExcerptDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    ExcerptDelegate(const DocumentModel& model, bool isCompact, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const DocumentModel& m_model;
    bool m_isCompact;
};

} // namespace ductus
