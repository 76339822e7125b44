#include "ui/pages/documents/documents_page.h"

#include "core/base/wording.h"
#include "core/study/study_filter.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/documents/document_list.h"
#include "ui/documents/filter_bar.h"
#include "ui/documents/selection_button.h"
#include "ui/pages/documents/facet_list.h"
#include "ui/pages/documents/sample_view.h"
#include "ui/sheets/sheet_view.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace ductus {

DocumentsPage::DocumentsPage(Workspace& workspace)
    : Page(workspace),
      m_filter(new FilterBar(workspace, tr("Filter"),
                             tr("Filter: a word, \"a phrase\", /regex/, words<10, -set:test …"))),
      m_facets(new FacetList), m_count(titleLabel()), m_actions(new SelectionButton(workspace)),
      m_list(new DocumentList(workspace.jobs(), false)), m_sample(new SampleView(workspace)),
      m_tags(new SheetView(workspace)), m_views(new QStackedWidget), m_recounting(workspace.jobs()),
      m_countingTags(workspace.jobs())
{
    m_count->setObjectName("count");
    m_count->setWordWrap(false);
    m_list->setObjectName("documents");
    auto* splitter = new QSplitter;
    splitter->addWidget(new Card(column({m_facets})));
    splitter->addWidget(new Card(column({m_list})));
    splitter->setHandleWidth(cardGap);
    splitter->setContentsMargins(pageMargin, cardGap, pageMargin, cardGap);
    m_sample->setContentsMargins(pageMargin, cardGap, pageMargin, cardGap);
    rememberShare(splitter, "facets", 0.23);
    for (QWidget* view : std::initializer_list<QWidget*>{splitter, m_sample, m_tags})
        m_views->addWidget(view);
    QTabBar* tabs = tabBar({tr("Table"), tr("Sample"), tr("Tags")}, this, [] {});
    connect(tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_views->setCurrentIndex(index);
        fillView();
    });
    m_filter->offerSaving();
    QBoxLayout* controls = column({row({tabs, Stretch(), m_count, m_actions}), m_filter});
    controls->setContentsMargins(pageMargin, 10, pageMargin, 0);
    QBoxLayout* layout = column({controls, m_views}, 0, 0);
    layout->setStretchFactor(m_views, 1);
    setLayout(layout);

    connect(m_filter, &FilterBar::changed, this, &DocumentsPage::invalidate);
    connect(&workspace.focus(), &Focus::choiceChanged, this, &DocumentsPage::invalidate);
    connect(m_facets, &FacetList::toggled, this, &DocumentsPage::toggle);
    connect(&workspace.annotator(), &Annotator::annotationsChanged, this, &DocumentsPage::followAnnotations);
    // The reader opens for a click or a key, and from then on follows the list.
    connect(m_list, &DocumentList::documentChosen, this, [this](int document) {
        if (m_list->isVisible() && (this->workspace().focus().currentDocument() >= 0 || m_list->hasFocus()))
            chooseDocument(document);
    });
    const auto open = [this] { chooseDocument(m_list->currentDocument()); };
    connect(m_list, &DocumentList::clicked, this, open);
    connect(m_list, &DocumentList::activated, this, open);
    connect(m_sample, &SampleView::documentChosen, this, &DocumentsPage::chooseDocument);
    connect(m_list, &DocumentList::failed, &workspace, &Workspace::report);
    const auto sayStale = [this] {
        m_count->setText(tr("Not filtered yet: these are the %1 from before")
                             .arg(countedDocuments(sizeOf(m_shown.documents))));
    };
    connect(&worker(), &Worker::failed, m_filter, &FilterBar::showMistake);
    connect(&worker(), &Worker::failed, this, sayStale);
    connect(&worker(), &Worker::cancelled, this, sayStale);
}

void DocumentsPage::focusEntry()
{
    m_filter->setFocus(Qt::ShortcutFocusReason);
}

void DocumentsPage::reset()
{
    m_recounting.drop();
    m_countingTags.drop();
    m_tags->showAdvice({});
    m_shown = {};
    m_runs.clear();
    m_shownFilter.clear();
    m_list->setMarked({}, {});
    m_list->setDocuments({}, {});
    m_filter->setText({});
}

void DocumentsPage::toggle(const QString& field, const QString& value, const QStringList& chosen)
{
    try {
        m_filter->setText(withValueToggled(m_filter->text(), field, value, chosen));
    } catch (const Error& error) {
        m_filter->showMistake(error);
    }
}

void DocumentsPage::chooseDocument(int document)
{
    Link context = m_shown.withoutDocuments();
    if (const RunPtr run = runPredicting(m_runs, document)) {
        context.system = run->system;
        context.task = run->task.name;
    }
    emit documentChosen(document, context);
}

DocumentColumns DocumentsPage::columns() const
{
    return fullColumns(study().corpus, m_runs, study().annotations, m_shown.documents);
}

void DocumentsPage::fillView()
{
    if (m_views->currentIndex() == SampleTab)
        m_sample->setDocuments(m_shown.documents);
    if (m_views->currentIndex() != TagsTab)
        return;
    m_countingTags.start(tr("Counting tags"),
                         answering({"tags",
                                    m_shown.system.isEmpty() ? workspace().focus().system() : m_shown.system,
                                    {},
                                    {{"filter", m_shownFilter}}}),
                         [this](Sheet sheet) { m_tags->showSheet(std::move(sheet)); });
}

void DocumentsPage::followAnnotations()
{
    if (!isVisible())
        return;
    // The rows stay as they are: a list that changed under each new tag could not be worked through.
    m_list->replaceColumns(columns());
    fillView();
    m_recounting.start(
        tr("Filtering"),
        [study = study(), text = m_shownFilter, system = workspace().focus().system()](const Job& job) {
            return filterStudy(study, text, job, system).facets;
        },
        [this](const std::vector<Facet>& facets) { m_facets->showFacets(facets); });
}

void DocumentsPage::refresh()
{
    m_recounting.drop();
    const QString text = m_filter->text();
    m_count->setText(tr("Filtering…"));
    worker().start(
        tr("Filtering"),
        [study = study(), text, system = workspace().focus().system()](const Job& job) {
            return filterStudy(study, text, job, system);
        },
        [this, text](const Filtered& filtered) {
            const Filter filter = parseFilter(text);
            m_runs = unlessOverlapping(runsNamedBy(study(), filter, workspace().focus().system()));
            const RunPtr run = m_runs.size() == 1 ? m_runs[0] : nullptr;
            m_shown = {text.trimmed().isEmpty() ? tr("all documents") : text, filtered.documents,
                       run ? run->system : QString(), run ? run->task.name : QString(), soughtPatterns(filter)};
            m_count->setText(tr("%1 of %2")
                                 .arg(formatCount(sizeOf(filtered.documents)),
                                      countedDocuments(study().corpus->includedCount())));
            m_facets->showFacets(filtered.facets);
            // A job that ends must not move the reader, where a note may be half typed.
            const bool sameFilter = std::exchange(m_shownFilter, text) == text;
            m_actions->setSelection(m_shown, m_runs);
            m_list->setMarked(study().corpus, m_shown.marked);
            m_list->setDocuments(columns(), filtered.documents, sameFilter ? m_list->currentDocument() : -1);
            fillView();
        });
}

} // namespace ductus
