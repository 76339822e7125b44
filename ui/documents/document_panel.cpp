#include "ui/documents/document_panel.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"
#include "ui/documents/document_list.h"
#include "ui/documents/reader.h"
#include "ui/documents/selection_button.h"
#include "ui/documents/tag_bar.h"

#include <QSplitter>

namespace ductus {

DocumentPanel::DocumentPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_advice(noteLabel(tr("Click any cell, mark or row\nto read the documents behind it."))),
      m_splitter(new QSplitter(Qt::Vertical)), m_listing(new QWidget), m_count(titleLabel({}, 1.15)),
      m_caption(noteLabel()),
      m_why(flatButton(tr("Diagnose this run"), this,
                       [this] { emit diagnosisWanted(m_contents.link->system, m_contents.link->task); })),
      m_list(new DocumentList(workspace.jobs(), 90)), m_actions(new SelectionButton(workspace)),
      m_reader(new Reader(workspace)), m_kept(new Reader(workspace))
{
    setMinimumWidth(330);
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setMargin(2 * pageMargin);
    m_count->setObjectName("panelCount");
    m_count->setWordWrap(false);
    m_caption->setObjectName("panelCaption");
    m_list->setObjectName("panelList");
    QBoxLayout* origin = row({m_caption, m_why}, 0, 0);
    origin->setStretch(0, 1);
    m_listing->setLayout(column({row({m_count, Stretch(), m_actions}, 0, 0), origin, m_list}, 0, 2));
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(10);
    m_splitter->addWidget(m_listing);
    QToolButton* keep = flatButton(tr("Keep beside"), this, [this] { setComparing(true); });
    keep->setToolTip(tr("Keep this document on screen, to compare it with the next ones"));
    m_reader->addButton(keep);
    m_kept->addButton(flatButton(tr("Close"), this, [this] { setComparing(false); }));
    m_kept->setObjectName("kept");
    m_kept->hide();
    QBoxLayout* open = column({m_reader, new TagBar(workspace)});
    open->setStretch(0, 1);
    QBoxLayout* both = row({m_kept, open}, 0, 12);
    both->setStretch(0, 1);
    both->setStretch(1, 1);
    auto* readers = new QWidget;
    readers->setLayout(both);
    m_splitter->addWidget(readers);
    rememberShare(m_splitter, "listing", 0.29);
    setLayout(column({m_advice, m_splitter}, 10));

    connect(&workspace.requests(), &Requests::linkOpened, this,
            [this](const Link& link) { showContents({std::make_shared<const Link>(link)}); });
    connect(&workspace, &Workspace::opened, this, &DocumentPanel::showAdvice);
    connect(&workspace, &Workspace::opened, this, [this] { setComparing(false); });
    connect(m_list, &DocumentList::failed, &workspace, &Workspace::report);
    connect(&workspace.runActions(), &RunActions::runsChanged, this, [this] {
        // Its documents were chosen by predictions that may be gone.
        if (!m_contents.link->system.isEmpty() && !m_listing->isHidden())
            showAdvice();
    });
    connect(m_list, &DocumentList::documentChosen, this, [this](int document) {
        // A list that was still being sorted when it was hidden has no say.
        if (!m_listing->isHidden())
            read(document, m_contents.link->documents.size() == 1 ? m_contents.link->focus : 0);
    });
    showAdvice();
}

void DocumentPanel::showAdvice()
{
    showContents({});
    m_list->setDocuments({}, {});
}

void DocumentPanel::showContents(Contents contents)
{
    m_contents = std::move(contents);
    const bool isListed = m_contents.link->isSet();
    m_advice->setVisible(!isListed && m_contents.document < 0);
    m_splitter->setVisible(isListed || m_contents.document >= 0);
    m_listing->setVisible(isListed);
    if (isListed)
        listDocuments();
    else
        read(m_contents.document, m_contents.focus);
}

void DocumentPanel::listDocuments()
{
    const Link& link = *m_contents.link;
    m_count->setText(countedDocuments(sizeOf(link.documents)));
    m_caption->setText(link.caption);
    m_actions->setSelection(link);
    const RunPtr run = findRun(m_workspace.study().runs, link.system, link.task);
    m_why->setVisible(run != nullptr && run == link.runAmong(m_workspace.study().runs));
    m_list->setDocuments(briefColumns(m_workspace.study().corpus, link.run ? link.run : run, link),
                         link.ranked(), m_contents.document);
}

void DocumentPanel::showAlone(int document, const Link& context, int focus)
{

    showContents({std::make_shared<const Link>(context.withoutDocuments()), document, focus});
}

void DocumentPanel::read(int document, int focus)
{
    m_contents.document = document;
    m_workspace.focus().setCurrentDocument(document);
    m_reader->read(document, *m_contents.link, focus);
}

void DocumentPanel::setComparing(bool keeping)
{
    if (keeping)
        m_kept->showSameAs(*m_reader);
    if (m_kept->isHidden() == keeping) {
        m_kept->setVisible(keeping);
        emit comparingChanged(keeping);
    }
}

} // namespace ductus
