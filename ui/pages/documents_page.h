#pragma once

#include "ui/pages/page.h"

class QLabel;

namespace ductus {

class DocumentList;
class FacetList;
class FilterBar;

/// The whole corpus as a table, narrowed by a filter that can be typed or clicked together.
class DocumentsPage : public Page {
    Q_OBJECT

public:
    explicit DocumentsPage(Workspace& workspace);

signals:
    /// `context` holds the run and the words that the filter names.
    void documentChosen(int document, const ductus::Link& context, int focus);

protected:
    void reset() override;
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    void toggle(const QString& field, const QString& value, const QStringList& chosen);

    FilterBar* m_filter;
    FacetList* m_facets;
    QLabel* m_count;
    DocumentList* m_list;
    Link m_shown;
};

} // namespace ductus
