#include "ui/pages/documents_page.h"

#include "core/base/wording.h"
#include "core/study/study_filter.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/document_list.h"
#include "ui/widgets/facet_list.h"
#include "ui/widgets/filter_bar.h"

#include <QShortcut>
#include <QShowEvent>
#include <QSplitter>

namespace ductus {

DocumentsPage::DocumentsPage(Workspace& workspace)
    : Page(workspace), m_filter(new FilterBar(workspace, tr("Filter"),
                                              tr("Filter: a word, \"a phrase\", words<10, -set:test …"))),
      m_facets(new FacetList), m_count(titleLabel()), m_list(new DocumentList(workspace.jobs(), 110))
{
    m_count->setObjectName("count");
    m_count->setWordWrap(false);
    m_list->setObjectName("documents");
    auto* splitter = new QSplitter;
    splitter->addWidget(m_facets);
    splitter->addWidget(m_list);
    splitter->setHandleWidth(12);
    splitter->setSizes({2700, 7300});
    QBoxLayout* layout = column({m_filter, row({m_count, Stretch()}), splitter}, 10);
    layout->setStretchFactor(splitter, 1);
    setLayout(layout);

    new QShortcut(QKeySequence::Find, this, this, [this] { m_filter->setFocus(); });
    connect(m_filter, &FilterBar::changed, this, &DocumentsPage::invalidate);
    connect(&workspace, &Workspace::choiceChanged, this, &DocumentsPage::invalidate);
    connect(m_facets, &FacetList::toggled, this, &DocumentsPage::toggle);
    connect(m_list, &DocumentList::documentChosen, this, [this](int document) {
        if (isVisible())
            emit documentChosen(document, m_shown, 0);
    });
    const auto sayStale = [this] {
        m_count->setText(tr("Not filtered yet: these are the %1 from before")
                             .arg(countedDocuments(sizeOf(m_shown.documents))));
    };
    connect(&worker(), &Worker::failed, m_filter, &FilterBar::showMistake);
    connect(&worker(), &Worker::failed, this, sayStale);
    connect(&worker(), &Worker::cancelled, this, sayStale);
}

void DocumentsPage::reset()
{
    m_shown = {};
    m_list->setDocuments({}, {});
    m_filter->setText({});
}

void DocumentsPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    if (!event->spontaneous())
        emit documentChosen(m_list->currentDocument(), m_shown, 0);
}

void DocumentsPage::toggle(const QString& field, const QString& value, const QStringList& chosen)
{
    try {
        m_filter->setText(withValueToggled(m_filter->text(), field, value, chosen));
    } catch (const Error& error) {
        m_filter->showMistake(error);
    }
}

void DocumentsPage::refresh()
{
    const QString text = m_filter->text();
    worker().start(
        tr("Filtering"),
        [study = study(), text, system = workspace().system()](const Job& job) {
            return filterStudy(study, text, job, system);
        },
        [this, text](const Filtered& filtered) {
            const Filter filter = parseFilter(text);
            const Runs runs = runsNamedBy(study(), filter, workspace().system());
            const RunPtr run = runs.size() == 1 ? runs[0] : nullptr;
            m_shown = {text.trimmed().isEmpty() ? tr("all documents") : text, filtered.documents,
                       run ? run->system : QString(), run ? run->task.name : QString(), soughtPatterns(filter)};
            m_count->setText(
                tr("%1 of %2")
                    .arg(formatCount(sizeOf(filtered.documents)), countedDocuments(study().corpus->size())));
            m_facets->showFacets(filtered.facets);
            m_list->setDocuments(fullColumns(study().corpus, run), filtered.documents);
        });
}

} // namespace ductus
