#include "ui/documents/document_panel.h"

#include "core/base/wording.h"
#include "core/report/blocks/sheet.h"
#include "ui/controls/controls.h"
#include "ui/documents/document_list.h"
#include "ui/documents/edit_actions.h"
#include "ui/documents/reader.h"
#include "ui/documents/selection_button.h"
#include "ui/documents/tag_bar.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace ductus {

DocumentPanel::DocumentPanel(Workspace& workspace)
    : Bar(Qt::LeftEdge), m_workspace(workspace), m_listing(new Bar(Qt::BottomEdge)),
      m_count(titleLabel({}, type_scale::heading)), m_caption(noteLabel({}, type_scale::small)),
      m_why(iconButton("troubleshoot", tr("Diagnose this run"), this,
                       [this] {
                           emit m_workspace.requests().stepWanted(
                               {.target = Step::Diagnosis, .link = m_contents.link->withoutDocuments()});
                       })),
      m_sorting(iconButton("sort", tr("Sort"), this, [] {})), m_list(new DocumentList(workspace.jobs(), true)),
      m_actions(new SelectionButton(workspace)), m_reader(new Reader(workspace)), m_kept(new Reader(workspace)),
      m_closeAlone(iconButton("close", tr("Close"), this, [this] { clear(); }))
{
    setMinimumWidth(330);
    m_listing->setLayout(makeListing());
    QBoxLayout* layout = column({m_listing, makeReaders()}, 0, 8);
    layout->setContentsMargins(cardPadding, 10, cardPadding - 4, 10);
    layout->setStretch(1, 1);
    setLayout(layout);

    new QShortcut(Qt::Key_Escape, this, this, [this] {
        if (!findChild<TagBar*>()->stopTyping())
            clear();
    });
    connect(&workspace.requests(), &Requests::linkOpened, this,
            [this](const Link& link) { showContents({std::make_shared<const Link>(link)}); });
    connect(&workspace.requests(), &Requests::listFocusWanted, m_list, qOverload<>(&QWidget::setFocus));
    connect(&workspace, &Workspace::opened, this, &DocumentPanel::clear);
    connect(&workspace, &Workspace::corpusChanged, this, [this] {
        if (m_contents.link->isSet()) {
            m_list->setMarked(m_workspace.study().corpus, m_contents.link->marked);
            m_list->replaceColumns(columns());
        }
    });
    connect(&workspace.focus(), &Focus::choiceChanged, this, &DocumentPanel::followChoice);
    connect(m_list, &DocumentList::failed, &workspace, &Workspace::report);
    connect(&workspace.runActions(), &RunActions::runsChanged, this, [this] {
        // Its documents were chosen by predictions that may be gone.
        if (!m_contents.link->system.isEmpty())
            clear();
    });
    connect(&workspace.annotator(), &Annotator::annotationsChanged, this, [this] {
        if (m_contents.link->isSet())
            m_list->replaceColumns(columns());
    });
    connect(m_list, &DocumentList::documentChosen, this, [this](int document) {
        // A list that was still being sorted when it was hidden has no say.
        if (m_contents.link->isSet())
            read(document, m_contents.link->documents.size() == 1 ? m_contents.link->focus : 0);
    });
    hide();
}

QLayout* DocumentPanel::makeListing()
{
    m_count->setObjectName("panelCount");
    m_count->setWordWrap(false);
    m_caption->setObjectName("panelCaption");
    m_list->setObjectName("panelList");
    connect(m_list, &PlainTable::textSizeChanged, this, &DocumentPanel::fitList);
    m_sorting->setPopupMode(QToolButton::InstantPopup);
    m_sorting->setMenu(new QMenu(m_sorting));
    connect(m_sorting->menu(), &QMenu::aboutToShow, this, [this] { m_list->fillSortMenu(m_sorting->menu()); });
    QToolButton* close = iconButton("close", tr("Close"), this, [this] { clear(); });
    QBoxLayout* listing =
        column({row({m_count, Stretch(), m_actions, m_why, m_sorting, close}, 0, 0), m_caption, m_list}, 0, 3);
    listing->setContentsMargins(0, 0, 0, 7);
    return listing;
}

QLayout* DocumentPanel::makeReaders()
{
    QToolButton* keep = iconButton("vertical_split", tr("Keep beside"), this, [this] { setComparing(true); });
    keep->setToolTip(tr("Keep this document on screen, to compare it with the next ones"));
    QToolButton* edit = iconButton("edit", tr("Relabel or exclude this document"), this, [] {});
    edit->setPopupMode(QToolButton::InstantPopup);
    edit->setMenu(new QMenu(edit));
    addEditActions(edit->menu(), m_workspace, [this] {
        const int document = m_workspace.focus().currentDocument();
        return document < 0 ? Selection() : Selection{document};
    });
    m_reader->addButton(edit);
    m_reader->addButton(keep);
    m_reader->addButton(m_closeAlone);
    m_kept->addButton(iconButton("close", tr("Stop comparing"), this, [this] { setComparing(false); }));
    m_kept->setObjectName("kept");
    m_kept->hide();
    QBoxLayout* open = column({m_reader, new TagBar(m_workspace)});
    open->setStretch(0, 1);
    QBoxLayout* both = row({m_kept, open}, 0, cardGap);
    both->setStretch(0, 1);
    both->setStretch(1, 1);
    return both;
}

void DocumentPanel::showContents(Contents contents)
{
    m_contents = std::move(contents);
    const bool isListed = m_contents.link->isSet();
    const bool wasOpen = !isHidden();
    m_listing->setVisible(isListed);
    m_closeAlone->setVisible(!isListed);
    setVisible(isListed || m_contents.document >= 0);
    if (isListed) {
        listDocuments();
        return;
    }
    m_list->setMarked({}, {});
    m_list->setDocuments({}, {});
    read(m_contents.document, 0);
    if (wasOpen && isHidden()) {
        setComparing(false);
        emit closed();
    }
}

DocumentColumns DocumentPanel::columns() const
{
    const Study& study = m_workspace.study();
    return briefColumns(study.corpus, m_contents.link->runAmong(study.runs), *m_contents.link,
                        study.annotations);
}

void DocumentPanel::listDocuments()
{
    const Link& link = *m_contents.link;
    m_count->setText(countedDocuments(sizeOf(link.documents)));
    m_caption->setText(link.caption);
    m_actions->setSelection(link);
    const RunPtr run = findRun(m_workspace.study().runs, link.system, link.task);
    m_why->setVisible(run != nullptr && run == link.runAmong(m_workspace.study().runs));
    m_sorting->setVisible(link.documents.size() > 1);
    fitList();
    m_list->setMarked(m_workspace.study().corpus, link.marked);
    m_list->setDocuments(columns(), link.ranked(), m_contents.document);
}

void DocumentPanel::resizeEvent(QResizeEvent*)
{
    fitList();
}

void DocumentPanel::fitList()
{
    // The list takes what its rows need, up to a quarter, and the text has the rest.
    const int row = m_list->verticalHeader()->defaultSectionSize();
    const int rows = std::min(sizeOf(m_contents.link->documents), std::max(3, height() / 4 / row));
    m_list->setFixedHeight(rows * row);
}

void DocumentPanel::followChoice()
{
    const Link& link = *m_contents.link;
    const Focus& focus = m_workspace.focus();
    if (!link.system.isEmpty() &&
        (link.system != focus.system() || (!focus.task().isEmpty() && link.task != focus.task())))
        clear();
}

void DocumentPanel::showAlone(int document, const Link& context)
{
    showContents({std::make_shared<const Link>(context.withoutDocuments()), document});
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
