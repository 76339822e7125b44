#pragma once

#include "core/report/documents/document_columns.h"
#include "ui/pages/page.h"

class QLabel;
class QStackedWidget;

namespace ductus {

class DocumentList;
class FacetList;
class FilterBar;
class SampleView;
class SelectionButton;
class SheetView;

/// The whole corpus, narrowed by a filter that can be typed or clicked together: as a table, as a random
/// sample, or as counts of its tags.
class DocumentsPage : public Page {
    Q_OBJECT

public:
    explicit DocumentsPage(Workspace& workspace);

    void focusEntry() override;

signals:
    /// `context` holds the run and the words that the filter names.
    void documentChosen(int document, const ductus::Link& context);

protected:
    void reset() override;
    void followRevision() override {} // The filter stays, so that its list can be worked through.
    void refresh() override;

private:
    enum View : std::uint8_t { TableTab, SampleTab, TagsTab };

    void toggle(const QString& field, const QString& value, const QStringList& chosen);
    void chooseDocument(int document);
    DocumentColumns columns() const;
    void fillView();
    void followAnnotations();

    FilterBar* m_filter;
    FacetList* m_facets;
    QLabel* m_count;
    SelectionButton* m_actions;
    DocumentList* m_list;
    SampleView* m_sample;
    SheetView* m_tags;
    QStackedWidget* m_views;
    Worker m_recounting;
    Worker m_countingTags;
    Link m_shown;
    Runs m_runs; ///< Those whose predictions are shown.
    QString m_shownFilter;
};

} // namespace ductus
